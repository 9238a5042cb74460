// FUZZ_ROUNDS=100000 goes further.
import { expect, test } from "vitest";
import { chooseApplication } from "../../../host/machine/prc/files/choose-application.js";
import { ProgramError } from "../../../host/machine/prc/files/program-error.js";
import { readFiles } from "../../../host/machine/prc/files/read-files.js";
import { readSave, writeSave } from "../../../host/machine/prc/files/save.js";
import { seededRandom } from "../../support/seeded.js";
import { pdb, prc, zip } from "./build.js";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 600);
/** Processor time, which a busy machine does not stretch. A round takes about a millisecond. */
const MAX_ROUND_MICROSECONDS = 1_000_000;

const BOTH = { "game.prc": prc(), "data/scores": pdb() };
const SAMPLES = {
  prc: prc("Game", { "code 0": "\0".repeat(24), "code 1": "NO\xa4\x5a", "armc 1": "\xe1".repeat(40) }),
  pdb: pdb("Scores", undefined, { appInfo: "info", sortInfo: "sort" }),
  zip: zip(BOTH),
  zip64: zip(BOTH, { zip64: true, streamed: true }),
  nested: zip({ "inner.zip": [zip(BOTH), { method: 0 }] }),
};

function mutated(sample: Uint8Array, random: () => number): Uint8Array {
  const below = (limit: number) => Math.floor(random() * limit);
  const bytes = [...sample];
  for (let changes = 1 + below(4); changes > 0; changes--) {
    const at = below(bytes.length);
    const ways = [
      () => bytes.splice(at, 1, below(256)),
      () => bytes.splice(at, 1, bytes[at] ^ (1 << below(8))),
      () => bytes.fill(0xff, at, at + 1 + below(4)),
      () => bytes.fill(0, at, at + 1 + below(4)),
      () => bytes.copyWithin(at, below(bytes.length)),
      () => bytes.splice(at, below(2) * below(bytes.length), ...bytes.slice(0, below(8))),
    ];
    ways[below(ways.length)]();
  }
  return Uint8Array.from(bytes);
}

function allowRefusal(error: unknown): void {
  if (!(error instanceof ProgramError)) throw error;
}

test.each(Object.entries(SAMPLES))("a mangled %s loads or is refused, quickly", async (_, sample) => {
  const random = seededRandom(sample.length);
  let loaded = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const bytes = mutated(sample, random);
    const start = process.cpuUsage();
    await readSave(bytes).catch(allowRefusal);
    const databases = await readFiles([bytes]).catch(allowRefusal);
    if (databases) {
      loaded++;
      expect(await readSave(writeSave(databases))).toEqual(databases);
      await Promise.resolve(databases).then(chooseApplication).catch(allowRefusal);
    }
    expect(process.cpuUsage(start).user, `round ${round}`).toBeLessThan(MAX_ROUND_MICROSECONDS);
  }
  expect(loaded).toBeGreaterThan(0);
  expect(loaded).toBeLessThan(ROUNDS);
});
