import { describe, expect, test } from "vitest";
import { parseRules } from "../../host/node/study/rules-file.js";
import { confidenceInterval } from "../../host/node/study/statistics.js";
import { UsageError } from "../../host/node/usage-error.js";
import { sandbox } from "../cli/sandbox.js";
import { seededRandom } from "../support/seeded.js";
import { FARKLE, PRESET_RULES } from "./rule-sets.js";

const FARKLE_JSON = `${JSON.stringify(FARKLE, null, 2)}\n`;
const words = (line: string) => line.split(" ");
const json = (box, line: string) => JSON.parse(box.run(...words(line), "--json").stdout);

describe("odds", () => {
  test("prints the rules and a table", () => {
    const { status, stdout } = sandbox().run(...words("odds --scores 0,0"));
    expect(status).toBe(0);
    expect(stdout).toContain("Rules: 6 dice, to 5000, 750 to start, Make It Good, straight 2000");
    expect(stdout).toMatch(/first +0 +54\.189%\nsecond +0 +45\.811%/);
  });

  test.each([
    ["--scores 0,0 --play-to 3,000", 0.551713],
    ["--scores 0,0 --game SAM5000", 0.482781],
    ["--scores 0,200 --rules farkle.json", 0.504002],
    ["--scores 0,0 --rules farkle --play-to 3000", 0.547657],
    // The last turn, with one die: a 1 wins, and a 5 ties, which six fresh dice then beat unless they are bad.
    [
      "--scores 500,1050 --turn 500 --dice 1 --rules 10000 --play-to 600 --start-points 0",
      (2 - 1080 / 46656) / 6,
    ],
    // One die, on which any score wins: a third, or else the other's all but certain win.
    [
      "--scores 4950,4950 --turn 250 --dice 1 --make-it-good no",
      1 / 3 + ((2 / 3) * (1080 / 46656)) / (1 + 1080 / 46656),
    ],
  ])("%s gives %d", (line, chance) => {
    expect(json(sandbox({ "farkle.json": FARKLE_JSON }), `odds ${line}`).winChance).toBeCloseTo(chance, 5);
  });

  test("a flag wins over the file, and the file over the game", () => {
    const box = sandbox({ "a.json": '{ "playTo": 900, "startPoints": 100 }' });
    const { rules } = json(box, "odds --scores 0,0 --game sam5000 --rules a.json --play-to 600");
    expect(rules).toMatchObject({
      dice: 5,
      playTo: 600,
      startPoints: 100,
      straight: 1500,
      finishRound: true,
    });
  });
});

describe.each(["odds --scores 0,0", "simulate --players expert,classic --games 10"])("%s", (command) => {
  const rulesOf = (flags: string, file = {}) =>
    json(sandbox({ "a.json": JSON.stringify(file) }), `${command} --play-to 300 ${flags}`).rules;

  test.each(["farkle", "10000"])("plays by the preset %s", (preset) => {
    expect(rulesOf(`--rules ${preset}`)).toEqual({ ...PRESET_RULES[preset], playTo: 300 });
  });

  test("takes a preset for all the rules, whatever the game", () => {
    expect(rulesOf("--game sam5000 --rules 5000")).toEqual(rulesOf("--game 5000"));
  });

  test("lets a file's lastTurn take the place of SAM5000's last round", () => {
    const file = { lastTurn: true, doubling: true, threeOnes: 300, twoTriples: 2500 };
    expect(rulesOf("--game sam5000 --rules a.json", file)).toMatchObject({
      ...file,
      dice: 5,
      finishRound: false,
    });
  });

  test.each([
    [{ lastTurn: true, finishRound: true }, "a.json: finishRound is true; allowed: false, with lastTurn"],
    [{ doubling: true, threeOnes: 1300 }, "a.json: threeOnes is 1300; allowed: at most 1250, with doubling"],
  ])("refuses %j", (file, cause) => {
    const { status, stderr } = sandbox({ "a.json": JSON.stringify(file) }).run(
      ...words(`${command} --rules a.json`),
    );
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
  });
});

describe("simulate", () => {
  test("gives wins in the order of the players, the same for the same seed", () => {
    const box = sandbox();
    const line = "simulate --players novice,expert,classic --games 900 --seed 3";
    const { wins, intervals } = json(box, line);
    expect(wins[0] + wins[1] + wins[2]).toBeCloseTo(900);
    expect(2 * wins[0]).toBeLessThan(Math.min(wins[1], wins[2]));
    expect(intervals).toEqual(wins.map((won) => confidenceInterval(won, 900)));
    expect(box.run(...words(line)).stdout).toMatch(
      new RegExp(`expert +${wins[1]} +[\\d.]+% +[\\d.]+% to [\\d.]+%`),
    );
    expect(json(box, line.replace("seed 3", "seed 4")).wins).not.toEqual(wins);
  });

  test("rotates the seats, so that equal players win equally", () => {
    // The first seat would win three games in four.
    const { intervals } = json(
      sandbox(),
      "simulate --players classic,classic --games 20000 --seed 1 --play-to 300 --start-points 0",
    );
    expect(intervals[0][0]).toBeLessThan(0.5);
    expect(intervals[0][1]).toBeGreaterThan(0.5);
  });

  test("its interval is Wilson's", () => {
    const rounded = (wins: number, games: number) =>
      confidenceInterval(wins, games).map((end) => end.toFixed(4));
    expect([rounded(50, 100), rounded(0, 10), rounded(10, 10)]).toEqual([
      ["0.4038", "0.5962"],
      ["0.0000", "0.2775"],
      ["0.7225", "1.0000"],
    ]);
  });
});

test.each([
  ["odds", "--scores"],
  ["odds --scores 100", "--scores"],
  ["odds --scores -50,0", "--scores"],
  ["odds --scores 5000,0", "scores: the first is 5000; allowed: less than 5000"],
  ["odds --scores 0,5000", "scores: the second is 5000; allowed: less than 5000"],
  ["odds --scores 10000,0 --rules farkle", "scores: the first is 10000; allowed: less than 10000"],
  ["odds --scores 0,825", "scores: the second is 825; allowed: a multiple of 50"],
  ["odds --scores 300,0", "scores: the first is 300; allowed: 0, or at least the start points, 750"],
  ["odds --scores 0,0 --turn 75", "turn is 75"],
  ["odds --scores 0,0 --dice 3", "turn is 0; allowed: at least 150"],
  ["odds --scores 0,0 --turn 50", "turn is 50; allowed: at least 300"],
  ["odds --scores 0,0 --game sam5000 --dice 6", "dice is 6; allowed: a whole number from 1 to 5"],
  ["odds --scores 0,0 --play-to 20050", "--play-to is 20050; allowed: a multiple of 50 from 50 to 20000"],
  ["odds --scores 0,0 --start-points 2550", "--start-points is 2550"],
  ["odds --scores 0,0 --make-it-good maybe", "Allowed: yes, no"],
  ["odds --scores 0,0 --game farkle", "Allowed: 5000, sam5000"],
  ["odds --scores 0,0 --rules none.json", "cannot read none.json"],
  ["simulate --players expert", "2 to 4 of novice, classic, expert, mean"],
  ["simulate --players exprt,classic", "did you mean 'expert'?"],
  ["simulate --players expert,classic --games 0", "--games"],
])("%s is refused", (line, cause) => {
  const { status, stdout, stderr } = sandbox().run(...words(line));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

describe("a rules file", () => {
  const run = (content) =>
    sandbox({ "a.json": content }).run(...words("odds --scores 0,0 --play-to 500 --rules a.json"));

  test.each([
    ["a byte-order mark and CRLF", `\ufeff${FARKLE_JSON.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${FARKLE_JSON}`, "utf16le")],
    ["curly quotes and no-break spaces", FARKLE_JSON.replace(/"(\w+)"/g, "“$1”").replaceAll(" ", "\u00a0")],
  ])("with %s gives what a clean one does", (_, content) => {
    expect(run(content)).toEqual({ ...run(FARKLE_JSON), status: 0 });
  });

  test.each([
    ['{ "playto": 500 }', 'a.json: a key of the rules is "playto"; allowed: "dice", "playTo"'],
    ['{ "dice": 7 }', "a.json: dice is 7; allowed: a whole number from 3 to 6"],
    ['{ "straight": "1500" }', 'a.json: straight is "1500"'],
    ['{ "threePairs": 5050 }', "a.json: threePairs is 5050; allowed: a multiple of 50 from 0 to 5000"],
    ['{ "makeItGood": 1 }', "a.json: makeItGood is 1; allowed: true, false"],
    ['{ "dice": 5, "dice": 6 }', "a.json: dice is given twice"],
    ['{\n  "dice": 5\n  "straight": 0\n}', "a.json:3: it is not JSON"],
    ["[]", "a.json: the rules is []"],
    [" \n", "a.json: the file is empty"],
    [" ".repeat(1e6 + 1), "a.json: the file is over the limit of 1 MB"],
  ])("is refused with its cause (%#)", (content, cause) => {
    const { status, stderr } = run(content);
    expect(status).toBe(2);
    expect(stderr).toContain(cause);
  });

  test("however it is mangled, gives rules or a clear error", () => {
    const random = seededRandom(1);
    const below = (limit: number) => Math.floor(random() * limit);
    const pieces = [...'{}[]":,-.e059 \n\\\0', "null", "true", "1e999", '"__proto__"', '"dice"', ""];
    const verdicts = new Set();
    for (let trial = 0; trial < 5000; trial++) {
      const text = [...FARKLE_JSON];
      for (let edits = 1 + below(2); edits; edits--)
        text.splice(below(text.length), below(4), pieces[below(pieces.length)]);
      try {
        const figures = Object.values(parseRules(text.join(""), "a.json")).map(Number);
        verdicts.add(
          figures.every((figure) => Number.isInteger(figure) && figure >= 0) ? "read" : text.join(""),
        );
      } catch (error) {
        verdicts.add(error instanceof UsageError ? "refused" : error);
      }
    }
    expect([...verdicts].sort()).toEqual(["read", "refused"]);
  });
});
