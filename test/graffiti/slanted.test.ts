import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CROSSING_MS, readingStrokes } from "../../host/browser/input/strokes.js";
import { shown, switchOn } from "../support/play.js";
import { HANDS, shareRead } from "./hands.js";
import { byHand, draw, fieldText, write } from "./writing.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

/** A line through the middle of the letters' area. Its heading is in degrees clockwise from straight up. */
function line(heading, length = 30) {
  const angle = (heading * Math.PI) / 180;
  return [-0.5, 0, 0.5].map((part) =>
    [58 + part * length * Math.sin(angle), 188 - part * length * Math.cos(angle)].map(Math.round),
  );
}

/** What the first name is after so many strokes, and whether the game still asks for it. */
async function nameAfter(strokes, pause = 0) {
  const machine = await switchOn();
  const hand = byHand(machine, readingStrokes);
  for (const stroke of ["a", ...strokes]) {
    if (typeof stroke === "string") write(hand, stroke);
    else draw(hand, line(stroke));
    vi.advanceTimersByTime(pause);
  }
  vi.runAllTimers();
  machine.settle();
  return machine.game().players[0].name === "a" && fieldText(machine) === "Player 2"
    ? "submitted"
    : (fieldText(machine) ?? shown(machine));
}

test.each([25, 35, 45, 60])(
  "two lines that cross %i° off upright are an x, in any order and direction",
  async (lean) => {
    for (const slash of [lean, 180 + lean]) {
      for (const backslash of [180 - lean, 360 - lean]) {
        expect(await nameAfter([slash, backslash], CROSSING_MS - 1)).toBe("ax");
        expect(await nameAfter([backslash, slash], CROSSING_MS - 1)).toBe("ax");
      }
    }
  },
);

test("an x that starts at the top left may be as slow as it likes", async () => {
  expect(await nameAfter([150, 210], 10 * CROSSING_MS)).toBe("ax");
});

test.each([0, 15, 25, 30, 330, 335, 345])("a shift that heads %i° makes a capital", async (heading) => {
  expect(await nameAfter([heading, "n"])).toBe("aN");
  expect(await nameAfter([heading, "n"], 2 * CROSSING_MS)).toBe("aN");
});

test.each([
  [208, "ai"],
  [215, "a"],
  [225, "submitted"],
  [235, "a"],
  [242, ""],
  [62, "a "],
])("a line that heads %i° leaves '%s'", async (heading, name) => {
  expect(await nameAfter([heading])).toBe(name);
});

test("a doubtful command stroke runs no shortcut, and a plain one does", async () => {
  expect(await nameAfter([35, "r"])).toBe("ar");
  const machine = await switchOn();
  const hand = byHand(machine, readingStrokes);
  draw(hand, line(45));
  write(hand, "r");
  expect(shown(machine, "title")).toEqual(["Preferences"]);
});

test("other input does not overtake a line that waits", async () => {
  const machine = await switchOn();
  const hand = byHand(machine, readingStrokes);
  draw(hand, line(225));
  hand.type("B");
  machine.settle();
  expect([machine.game().players[0].name, fieldText(machine)]).toEqual(["Player 1", "B"]);
});

test.each(Object.keys(HANDS))("letters of a %s hand are read no worse for it", async (hand) => {
  const throughHost = await shareRead(hand, 3, (machine) => {
    const steadied = byHand(machine, readingStrokes);
    return { ...steadied, settle: () => [vi.runAllTimers(), machine.settle()] };
  });
  expect(throughHost).toBeGreaterThanOrEqual(await shareRead(hand, 3));
});
