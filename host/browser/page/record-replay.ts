// Plays a match record out on the handheld, in place of the player's game.
import { createHostedMachine } from "../../machine/dice/hosted-machine.js";
import { openRecord } from "../../machine/dice/record.js";
import { readRecord } from "../../machine/dice/record-text.js";
import type { Preferences } from "../../machine/dice/types.js";
import type { Replay } from "./replay.js";
import { gameSession, palm } from "./stage.js";

/** Its last screen stays up until `stop`. `replaced` is called if another game takes its place first. */
export async function startRecordReplay(
  record: string,
  { speed, sound }: Preferences,
  replaced: () => void,
): Promise<Replay> {
  const machine = await createHostedMachine({ preferences: { speed, sound } });
  openRecord(machine.core, readRecord(record), 0);
  const finished = new Promise<void>((resolve) => {
    machine.watchers.add(
      () => machine.core.wasm.rollsToShow() || (machine.game().winners.length && resolve()),
    );
  });
  await palm().ready;
  const session = gameSession();
  await session.host(machine, (runner) => {
    // A cue keeps a person's input from the device, and this one never holds its clock.
    runner.cue = { at: Infinity, reached: (): void => {} };
    runner.onReplaced.add(replaced);
  });
  const stop = async (): Promise<void> => {
    await session.pending;
    if (session.runner?.device === machine) await session.host();
  };
  return { finished, stop };
}
