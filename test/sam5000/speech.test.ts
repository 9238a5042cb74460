import { expect, test } from "vitest";
import { joinSamples } from "../../host/machine/dice/voice.js";
import { pull, roll, scores, switchOn, tap } from "../support/play.js";
import { inWords } from "../voice/lines.js";
import {
  BAD_ROLL,
  bankStraights,
  COMPUTER,
  caption,
  captionControl,
  keep5000,
  keepStraights,
  listen,
  NAMES,
  rollBadly,
  sameSamples,
  say,
  sitDownWithSam,
} from "./support.js";

const CELL = 8;

/** The captions of the lines that follow, each checked against what is heard. */
function heard(machine): string[] {
  return listen(machine).map(({ caption, samples }) => {
    expect(sameSamples(samples, say(caption)), `the voice should say "${caption}"`).toBe(true);
    return caption;
  });
}

function heardAfter(machine, button: string, ...faces: number[]): string[] {
  machine.loadDice(faces);
  machine.tap(button);
  return heard(machine);
}

/** Whether the caption's words, wrapped, stay inside its box. */
function captionFits(machine): boolean {
  const { name, width, height, x, y } = captionControl(machine);
  const rows = name.match(new RegExp(`\\S.{0,${width / CELL - 1}}(?= |$)`, "g"));
  return rows.join(" ") === name && rows.length * CELL <= height && x + width <= 160 && y + height <= 160;
}

test("SAM asks how many players, and calls each turn", async () => {
  const machine = await switchOn({ app: "sam5000", preferences: { players: 4 } });
  expect(heard(machine)).toEqual(["how many players"]);
  tap(machine, "OK", "OK", "OK");
  expect(heardAfter(machine, "OK")).toEqual(["player 1, your turn."]);
  for (const next of [2, 3, 4, 1]) {
    expect(heardAfter(machine, "Roll", ...BAD_ROLL)).toEqual(["bad roll.", `player ${next}, your turn.`]);
  }
});

test.each([
  [[5, 4, 3, 2, 1], ["straight."]],
  [[2, 3, 4, 5, 6], ["straight."]],
  [[3, 3, 2, 3, 6], ["3 of a kind."]],
  [[1, 3, 4, 5, 6], []],
])("SAM names the combination in %j", async (faces, lines) => {
  expect(heardAfter(await sitDownWithSam(), "Roll", ...faces)).toEqual(lines);
});

test("SAM calls points, and getting on the board only the once", async () => {
  const machine = await sitDownWithSam();
  for (const first of ["1500 points. you are on the board.", "1500 points."]) {
    keepStraights(machine, 1);
    expect(heardAfter(machine, "Done")).toEqual([first, "player 2, your turn."]);
    roll(machine, 1, 2, 2, 3, 3);
    pull(machine, 1);
    expect(heardAfter(machine, "Done")).toEqual(["you are not on the board.", "player 1, your turn."]);
  }
});

test("at the end of the choosing SAM gives the total, or what is needed", async () => {
  const machine = await sitDownWithSam();
  const afterRight = () => {
    machine.press("right");
    return heard(machine);
  };
  roll(machine, 1, 1, 1, 5, 5);
  pull(machine, 5);
  expect(afterRight()).toEqual(["you need 500 points."]);
  pull(machine, 1, 1, 1);
  expect(afterRight()).toEqual(["1050 points."]);
  pull(machine, 5);
  expect(afterRight()).toEqual(["1100 points. 5 new dice."]);
});

test("SAM calls the last round and the winner", async () => {
  const machine = await sitDownWithSam();
  keep5000(machine);
  expect(heardAfter(machine, "Done").at(-1)).toBe("last round. player 2, your turn.");
  keepStraights(machine, 4);
  expect(heardAfter(machine, "Done").at(-1)).toBe("player 2, you win with 6000.");
});

test("the longest lines are shown whole", async () => {
  const machine = await sitDownWithSam({ players: NAMES });
  const captions = [];
  for (const _ of NAMES) {
    keepStraights(machine, 77);
    machine.tap("Done");
    for (; machine.msUntilWork !== undefined; machine.advance(machine.msUntilWork)) {
      expect(captionFits(machine), caption(machine)).toBe(true);
      captions.push(caption(machine));
    }
  }
  expect(captions).toContain("115500 points. you are on the board.");
  expect(captions).toContain("player 1 and 2 and 3 and 4, you win with 115500.");
});

test.each([1, 2, 3])(
  "in a whole game every line is heard to its end, with its caption (seed %i)",
  async (seed) => {
    const machine = await switchOn({ app: "sam5000", seed, players: new Array(seed + 1).fill(COMPUTER) });
    const captions = heard(machine);
    expect(captions.at(-1)).toContain(`you win with ${Math.max(...scores(machine))}.`);
    expect(sameSamples(machine.takeSamples(), joinSamples(captions.map(say)))).toBe(true);
  },
);

test("a turn's total is spoken and captioned as it grows past 100,000", async () => {
  const machine = await sitDownWithSam();
  for (let points = 1100; points < 125_000; points += 1100) {
    roll(machine, 1, 1, 1, 2, 3);
    pull(machine, 1, 1, 1);
    roll(machine, 5, 5);
    pull(machine, 5, 5);
    machine.press("right");
    const [line] = listen(machine);
    expect(line.caption).toBe(`${points} points. 5 new dice.`);
    expect(sameSamples(line.samples, say(`${inWords(points)} points. five new dice.`))).toBe(true);
  }
});

test("a second game is announced like the first", async () => {
  const machine = await sitDownWithSam();
  rollBadly(machine);
  bankStraights(machine, 4);
  expect(heardAfter(machine, "Yes")).toEqual(["player 1, your turn."]);
});
