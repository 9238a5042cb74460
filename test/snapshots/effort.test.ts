// What a run does not work on. test/bench measures the gain.
import { PNG } from "pngjs";
import { expect, it, onTestFinished, vi } from "vitest";
import { Core } from "../../host/machine/core.js";
import { runSuite } from "../../host/node/snapshots/suite.js";
import { DICE_DIALECT } from "../../host/script/dice/dialect.js";
import { sandbox } from "../cli/sandbox.js";

const START = "app sam5000\nplayers classic classic\nwait 1s\nhear first\n";

/** Each line of speech is sent to the core as it is made. */
async function linesMade(folder: string, options) {
  const send = vi.spyOn(Core.prototype, "send");
  onTestFinished(() => send.mockRestore());
  send.mockClear();
  expect((await runSuite(folder, DICE_DIALECT, options)).failures).toEqual([]);
  return send.mock.calls.length;
}

it("makes no speech after the last hear", async () => {
  const [short, long] = [START, `${START}settle`].map((script) => sandbox({ "a.taps": script }).root);
  expect(await linesMade(long, { update: true })).toBe(await linesMade(short, { update: true }));
});

it("makes none for a hear that the filter leaves out, and hears the next one the same", async () => {
  const { root } = sandbox({ "a.taps": `${START}wait 60s\nhear game\nwait 1s\nhear last` });
  const all = await linesMade(root, { update: true });
  expect(await linesMade(root, { filter: "last" })).toBeLessThan(all / 3);
});

it("draws every failure, and enlarges those that it prints in full", () => {
  const snaps = Array.from({ length: 22 }, (_, index) => `snap s${index}\n`).join("");
  const box = sandbox({ "a.taps": snaps });
  box.run("test", ".", "--update");
  box.write("a.taps", `type other\n${snaps}`);
  const { failures } = JSON.parse(box.run("test", ".", "--json").stdout);
  const widths = failures.map(({ picture }) => PNG.sync.read(box.read(picture)).width);
  expect(widths).toEqual([...Array(20).fill(1984), 496, 496]);
});
