// The core's count of ticks starts again after 248.5 days, and no sound may show it.
import { expect, it } from "vitest";
import { toBase64 } from "../../host/machine/base64.js";
import { createMachine } from "../../host/machine/dice/index.js";
import { sandbox } from "../cli/sandbox.js";

const TURN_MS = 2 ** 31 * 10;
const MONTH_MS = 30 * 24 * 60 * 60 * 1000;
const PLAYING = "press fire\nwait 3s\nrestart\npress fire\nwait 3s\n";

async function aged(app, ms: number) {
  const palm = await createMachine({ app, seed: 3, players: ["Ann", "Bob"] });
  for (let left = ms; left > 0; left -= MONTH_MS) palm.advance(Math.min(left, MONTH_MS));
  return palm;
}

async function rollAt(app, ms: number) {
  const palm = await aged(app, ms);
  const greeting = palm.takeSamples().length;
  palm.takeTones();
  palm.press("fire");
  palm.settle();
  const samples = palm.takeSamples();
  return {
    greeting,
    samples: Buffer.from(samples.buffer).toString("base64"),
    tones: palm.takeTones().map(({ at }) => at - ms),
  };
}

it.each([-1500, -300, -10, 0, 5000, 2 * TURN_MS - 300])(
  "sounds the same %i ms from the turn",
  async (offset) => {
    for (const app of ["5000", "sam5000"]) {
      const young = await rollAt(app, MONTH_MS);
      expect(app === "5000" ? young.tones : young.samples).not.toHaveLength(0);
      expect(await rollAt(app, TURN_MS + offset)).toEqual(young);
    }
  },
);

it("hears and films a script the same across the turn, and a restart after it", async () => {
  const outputs = async (ms: number) => {
    const box = sandbox({
      "a.taps": `resume ${toBase64((await aged("sam5000", ms)).save())}\n${PLAYING}hear all`,
    });
    expect(box.run("test", ".", "--update").status).toBe(0);
    expect(box.run("run", "a.taps", "--wav", "a.wav", "--gif", "a.gif").status).toBe(0);
    return ["__goldens__/a/all.tones.txt", "a.wav", "a.gif"].map((name) => box.read(name).toString("base64"));
  };
  expect(await outputs(TURN_MS - 1000)).toEqual(await outputs(MONTH_MS));
});
