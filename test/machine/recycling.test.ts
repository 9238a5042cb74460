// A recycled dice core is a fresh one. An instance's state is its memory, its globals and its table.
import { readFileSync } from "node:fs";
import binaryen from "assemblyscript/binaryen";
import { describe, expect, it } from "vitest";
import { HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { startCore } from "../../host/machine/dice/start.js";
import { recycling } from "../../host/node/recycling.js";
import { imageOf } from "../support/compile-core.js";

const EXPERTS = { players: [{ computer: "expert" }, { computer: "expert" }] };

/** Plays a game, with the solver, the voice and a save, and gives all that a host can see. */
async function playGame(image, options) {
  const machine = new HostedMachine(await startCore({ ...EXPERTS, ...options }, image));
  machine.advance(5000);
  const samples = Buffer.from(machine.takeSamples().buffer).toString("base64");
  machine.settle();
  const seen = [samples, machine.frame, machine.controls(), machine.takeTones(), machine.save(), machine.now];
  return { machine, seen };
}

describe.each(["release", "debug"])("the %s core", (build) => {
  const wasm = readFileSync(`host/machine/dice/generated/${build}.wasm`);
  const text = binaryen.readBinary(wasm).emitText();
  const namesAfter = (code: string, pattern: string) =>
    [...code.matchAll(new RegExp(`\\((?:${pattern}) (\\$[^\\s)]+)`, "g"))].map(([, name]) => name);
  const [heading, ...functions] = text.split(/^ (?=\(func )/m);
  const bodies = new Map(functions.map((body) => [namesAfter(body, "func")[0], body]));

  it("writes no table after start-up, and no global but the count of a call's arguments", () => {
    const tabled = heading.match(/\(elem \S+ .*/g).flatMap((line) => line.match(/\$\d+/g).slice(1));
    // The fatal alert allocates. Only an element shows it, and no element recycles.
    const exported = namesAfter(heading, 'export "(?!showFatalAlert")\\w+" \\(func');
    const reached = new Set([...exported, ...tabled]);
    for (const name of reached) {
      for (const callee of namesAfter(bodies.get(name) ?? "", "call|return_call")) reached.add(callee);
    }
    const code = [...reached].map((name) => bodies.get(name)).join("");
    expect(reached.size).toBeGreaterThan(bodies.size * 0.9);
    expect(code.match(/\((table\.|data\.drop|elem\.drop|memory\.grow)/g)).toBeNull();
    // AssemblyScript sets that one just before each call that reads it, so no value of it outlives a call.
    const written = namesAfter(code, "global\\.set");
    const asCounts = code.match(/\(global\.set \S+\s+\(i32\.const \d\)/g);
    expect([new Set(written).size, asCounts.length]).toEqual([1, written.length]);
  });

  it.each(["classic", "expert"])("has a fresh one's memory after a game of %s players", async (computer) => {
    const image = recycling(imageOf(wasm));
    const { machine } = await playGame(image, { seed: 1, players: [{ computer }, { computer }] });
    expect(Boolean(machine.core.wasm.hasBegunSolving())).toBe(computer === "expert");
    machine.discard();
    expect(Buffer.compare((await image.start()).bytes, (await imageOf(wasm).start()).bytes)).toBe(0);
  });

  it("has a fresh one's memory, and plays as one, whatever was left in it", async () => {
    const module = binaryen.readBinary(wasm);
    const counter = /\(global\.set (\S+)\s+\(i32\.const \d\)/.exec(text)[1];
    module.addGlobalExport(counter.slice(1), "argumentCount");
    const fresh = imageOf(wasm);
    const image = recycling(imageOf(module.emitBinary()));
    let last: HostedMachine;
    for (const [seed, app] of ["sam5000", "5000", "sam5000"].entries()) {
      const { machine, seen } = await playGame(image, { seed, app });
      expect(seen).toEqual((await playGame(fresh, { seed, app })).seen);
      expect(machine.core.wasm === (last ?? machine).core.wasm).toBe(true);
      machine.core.bytes.fill(0xa5);
      machine.core.wasm.argumentCount.value = 99;
      machine.discard();
      last = machine;
    }
    const again = await image.start();
    expect(Buffer.compare(again.bytes, (await fresh.start()).bytes)).toBe(0);
    expect(Object.values(again.callbacks).filter(Boolean)).toEqual([]);
    last.discard();
    expect((await image.start()).wasm === again.wasm).toBe(false);
  });
});
