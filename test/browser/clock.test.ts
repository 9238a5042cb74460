import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { collectNews, type News } from "../../host/browser/dice/news.js";
import { Runner } from "../../host/browser/element/runner.js";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import type { MachineOptions } from "../../host/machine/dice/types.js";

const COMPUTERS = { seed: 7, players: [{ computer: "classic" }, { computer: "classic" }] } as const;
const DAY_MS = 24 * 60 * 60 * 1000;

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function start(options: MachineOptions) {
  const news: News[] = [];
  const machine = await createHostedMachine(options);
  const takeNews = collectNews(machine);
  const runner = new Runner(machine, {
    mayStep: () => true,
    stepped: () => news.push(...takeNews()),
    crashed: (error) => {
      throw error;
    },
  });
  runner.running = true;
  return { runner, machine, news };
}

test.each([1000 / 240, 1000 / 60, 1000 / 30, 250])(
  "timers that fire only every %d ms keep true time",
  async (period) => {
    const { setTimeout } = globalThis;
    const coarse = (callback: () => void, ms: number) =>
      setTimeout(callback, Math.ceil(ms / period) * period);
    vi.spyOn(globalThis, "setTimeout").mockImplementation(coarse as typeof setTimeout);
    const { runner, machine } = await start(COMPUTERS);
    vi.advanceTimersByTime(20_000);
    runner.step();
    const twin = await createHostedMachine(COMPUTERS);
    twin.advance(20_000);
    expect(machine.now).toBe(20_000);
    expect(machine.save()).toEqual(twin.save());
  },
);

test("no timer is set while it waits for a person", async () => {
  const { runner } = await start({ seed: 7, players: ["Ann", "Bob"] });
  expect(vi.getTimerCount()).toBe(0);
  runner.send(["press", "fire"]);
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(10_000);
  expect(vi.getTimerCount()).toBe(0);
});

test("a stopped clock loses no time and gains none", async () => {
  const { runner, machine } = await start(COMPUTERS);
  for (let time = 0; time < 100; time++) {
    vi.advanceTimersByTime(33);
    runner.running = false;
    expect(vi.getTimerCount()).toBe(0);
    vi.advanceTimersByTime(5000);
    runner.running = true;
  }
  expect(machine.now).toBe(3300);
});

test("after a day asleep the game goes on from where it was", async () => {
  const { runner, machine, news } = await start(COMPUTERS);
  const { now } = performance;
  vi.spyOn(performance, "now").mockImplementation(() => now() + DAY_MS);
  runner.step();
  expect(machine.now).toBeLessThan(5000);
  expect(news.length).toBeLessThan(3);
  vi.advanceTimersByTime(1000_000);
  expect(machine.game().winners).toHaveLength(1);
});
