import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { readRecord, writeRecord } from "../../host/machine/dice/record-text.js";
import { nextMove } from "../browser/strategy.js";
import { CLI, sandbox } from "./sandbox.js";

const TABLE = { seed: 7, players: ["Ann", { computer: "classic" }] };

async function play(options = {}, { dice = [], moves = Infinity } = {}) {
  const palm = await createMachine({ ...TABLE, ...options });
  palm.loadDice(dice);
  palm.settle();
  for (let move = 0; move < moves && !palm.game().winners.length; move++) {
    palm.tap(nextMove(palm.game()));
    palm.settle();
  }
  return { record: palm.record(), game: palm.game() };
}

const { record, game } = await play();
const link = `https://example.com/dice/?a=1#palm5000=0123456789abcdef${record}`;
const verify = (content, ...flags) => sandbox({ "game.txt": content }).run("verify", "game.txt", ...flags);
const verdictOn = (content, ...flags) => {
  const { status, stdout } = verify(content, ...flags, "--json");
  return { status, ...JSON.parse(stdout) };
};
const fromStandardInput = (input) =>
  spawnSync(process.execPath, [CLI, "verify", "-", "--json"], { input, encoding: "utf8" });

test("a finished game is summed up", () => {
  expect(verify(record, "--seed", "7")).toMatchInlineSnapshot(`
    {
      "status": 0,
      "stderr": "",
      "stdout": "A legal game of 5000.
    Rules: 6 dice, to 5000, 750 to start, Make It Good, straight 2000, threePairs 1200, sixOfAKind 5000.

    Player                    Score
    Ann                        5700
    Palm (computer:classic)       0

    Ann won.
    The dice were checked: they are those of seed 7, dealt in-order.
    ",
    }
  `);
});

test("without a seed it says that the dice were not checked, and loaded ones pass", async () => {
  const loaded = await play({}, { dice: [1, 1, 1, 1, 1, 5] });
  expect(verify(loaded.record).stdout).toContain("The dice were NOT checked, and may be loaded.");
  expect(verdictOn(loaded.record)).toMatchObject({ status: 0, diceChecked: false });
  expect(verdictOn(loaded.record, "--seed", "7")).toMatchObject({ status: 1, code: "dice", roll: 1 });
});

test("--json has the terms and the game", () => {
  expect(verdictOn(record, "--seed", "7")).toEqual({
    status: 0,
    accepted: true,
    diceChecked: true,
    app: "5000",
    preset: "5000",
    rules: expect.objectContaining({ playTo: 5000, startPoints: 750 }),
    seed: 7,
    dealing: "in-order",
    game,
  });
});

test.each([
  [{ rules: "farkle" }, ["--rules", "Farkle"], "5000, by the farkle rules"],
  [{ rules: { playTo: 2500 } }, ["--play-to", "2,500"], "5000, by house rules"],
  [
    { rules: { straight: 1500, startPoints: 0, makeItGood: false } },
    ["--rules", "house.json", "--start-points", "0", "--make-it-good", "no"],
    "5000, by house rules",
  ],
  [{ app: "sam5000" }, ["--game", "sam5000"], "SAM5000"],
  [{ app: "sam5000" }, [], "SAM5000"],
  [{ seed: 0, dealing: "by-turn" }, ["--seed", "0", "--dealing", "by-turn"], "5000"],
])("an unfinished game of %j is accepted with %j", async (options, flags, title) => {
  const begun = await play(options, { moves: 0 });
  const box = sandbox({ "game.txt": begun.record, "house.json": '{ "straight": 1500 }' });
  const { status, stdout } = box.run("verify", "game.txt", ...flags);
  expect(status).toBe(0);
  expect(stdout).toContain(`A legal game of ${title}.\n`);
  expect(stdout).toMatch(/The game is not over: it is Ann's turn/i);
});

test.each(["2", "Ann computer", " Ann , classic ", ",computer:classic"])("--players %j fits", (players) => {
  expect(verify(record, "--players", players).status).toBe(0);
});

test.each([
  ["seed", "--seed", "8"],
  ["dealing", "--dealing", "by-turn"],
  ["app", "--game", "sam5000"],
  ["rules", "--rules", "farkle"],
  ["rules", "--play-to", "3000"],
  ["rules", "--make-it-good", "no"],
  ["players", "--players", "3"],
  ["players", "--players", "Bob,computer"],
  ["players", "--players", ",expert"],
  ["players", "--players", ","],
])("it is rejected for its %s by %s %s", (code, ...flags) => {
  expect(verdictOn(record, ...flags)).toMatchObject({ status: 1, accepted: false, code, file: "game.txt" });
});

test("a rejection goes to standard error, with the file and the cause", () => {
  expect(verify(record, "--seed", "8")).toEqual({
    status: 1,
    stdout: "",
    stderr: "game.txt: rejected: the seed is 7 in the record, where 8 is expected\n",
  });
});

const match = readRecord(record);
test.each([
  ["a move after the end", "illegal-move", writeRecord({ ...match, rolls: [...match.rolls, 0] })],
  [
    "another computer's play",
    "computer-move",
    writeRecord({ ...match, players: ["Ann", { computer: "novice" }] }),
  ],
  ["half a record", "damaged", record.slice(0, record.length / 2)],
  ["half a link", "damaged", link.slice(0, -20)],
  ["two links", "damaged", `${link}, ${link}`],
  ["a later version", "too-new", record.replace("m1", "m2")],
  ["nothing", "not-a-record", ""],
  ["a picture", "not-a-record", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe])],
  ["a long record", "too-large", record.padEnd(5000, "7")],
])("%s is rejected as %s", (_, code, content) => {
  expect(verdictOn(content)).toMatchObject({ status: 1, code });
});

test("a huge file is rejected, and so is huge input", () => {
  const box = sandbox({ "huge.txt": record });
  truncateSync(box.path("huge.txt"), 2 ** 33);
  const { status, stderr } = box.run("verify", "huge.txt");
  expect([status, stderr]).toEqual([1, expect.stringContaining("too large for a record")]);
  const piped = fromStandardInput(record.padEnd(1e6));
  expect([piped.status, JSON.parse(piped.stdout).code]).toEqual([1, "too-large"]);
});

const wrapped = (text) => text.replace(/.{30}/g, "$&\r\n  ");
test.each([
  ["a BOM and a line end", `\ufeff${record}\r\n`],
  ["UTF-16", Buffer.from(`\ufeff${record}\r\n`, "utf16le")],
  ["wrapped lines", wrapped(record)],
  ["a link", `${link}\n`],
  ["a wrapped link", wrapped(link)],
  ["a link with words after it", `Your turn! ${link} see you`],
  ["a link in a sentence", `Your turn (<${link.replace("5000=", "5000%3D")}>).`],
])("it reads %s, from a file and from standard input", (_, content) => {
  expect(verdictOn(content).game).toEqual(game);
  expect(JSON.parse(fromStandardInput(content).stdout).game).toEqual(game);
});

test("a name cannot command a CI runner", async () => {
  const named = await play({ players: ["::error", "Zoë"] }, { moves: 0 });
  const box = sandbox({ "game.txt": named.record });
  const { stdout } = await box.start(["verify", "game.txt"], 'process.env.GITHUB_ACTIONS = "true"');
  expect(stdout).toMatch(/^\\u003a:error +0\nZoë +0$/m);
});

test.each([
  [["missing.txt"], "there is no such file"],
  [["."], "it is a folder"],
  [["junk.txt", "--seed", "x"], "--seed"],
  [["junk.txt", "--dealing", "byturn"], "by-turn"],
  [["junk.txt", "--players", "Ann"], "2 to 4 seats"],
  [["junk.txt", "--players", "Ann,computer:best"], "expert"],
  [["junk.txt", "--play-to", "3001"], "--play-to is 3001"],
  [["junk.txt", "--rules", "junk.txt"], "not JSON"],
  [["junk.txt", "--game", "sam5000", "--rules", "farkle"], "whose rules are fixed"],
])("%j is bad usage", (words, cause) => {
  const { status, stderr } = sandbox({ "junk.txt": "junk" }).run("verify", ...words);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
