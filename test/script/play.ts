import type { HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { readExpectations } from "../../host/script/expectation.js";
import { playScript } from "../../host/script/player.js";
import { parseDiceScript } from "./dice-script.js";

/** Ann has rolled 1 1 5 2 3 4. It takes four lines. */
export const ROLLED = "seed 7\nplayers Ann Bob\ndice 1 1 5 2 3 4\ntap Roll\n";

/** Plays a script at once. */
export async function play(source: string | Uint8Array) {
  const script = parseDiceScript(source);
  const expectations = readExpectations(script);
  const snaps: Record<string, Uint8Array> = {};
  const unmet: string[] = [];
  let last: HostedMachine | undefined;
  for await (const { device: machine, ms, line, check } of playScript(script)) {
    machine.advance(ms);
    last = machine;
    if (check?.kind === "snap") snaps[check.name] = machine.frame;
    const difference = check && expectations.get(line)?.(machine);
    if (difference) unmet.push(difference);
  }
  if (!last) throw new Error("the player gave no cue");
  return { machine: last, snaps, unmet };
}
