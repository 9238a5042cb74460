import { expect, test, vi } from "vitest";
import { Runner } from "../../host/browser/element/runner.js";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";

const OPTIONS = {
  seed: 7,
  players: [{ computer: "expert" }, "Ann"],
  preferences: { playTo: 3000, speed: "fast" },
} as const;

test("a solve is done in slices, while the clock and input wait", async () => {
  const machine = await createHostedMachine(OPTIONS);
  const whileThinking: number[] = [];
  const inputAt: { now: number; thinking: boolean }[] = [];
  const crashed = vi.fn();
  const runner = new Runner(machine, {
    mayStep: () => true,
    crashed,
    stepped: () => {
      if (machine.thinking && whileThinking.push(machine.now) === 1) runner.send(["press", "menu"]);
    },
  });
  const note = () => inputAt.push({ now: machine.now, thinking: machine.thinking });
  runner.recorder = { press: note, penDown: note, penUp: note };
  runner.running = true;
  await vi.waitUntil(() => inputAt.length && machine.msUntilWork === undefined, { timeout: 150_000 });
  runner.running = false;

  const [solvedAt] = whileThinking;
  expect(whileThinking.length).toBeGreaterThan(5);
  expect(new Set(whileThinking).size).toBe(1);
  expect(inputAt).toEqual([{ now: solvedAt, thinking: false }]);
  expect(crashed).not.toHaveBeenCalled();

  const twin = await createHostedMachine(OPTIONS);
  twin.advance(solvedAt);
  twin.press("menu");
  twin.advance(machine.now - solvedAt);
  expect(machine.save()).toEqual(twin.save());
});
