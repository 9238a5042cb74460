// The lines of a program's script, played on the core that has its assertions.
import { expect, test } from "vitest";
import { toBase64 } from "../../../host/machine/base64.js";
import { dialectOf } from "../../../host/node/dialects.js";
import { perform } from "../../../host/node/media/perform.js";
import { readScript } from "../../../host/node/script-file.js";
import { runSuite } from "../../../host/node/snapshots/suite.js";
import { pdb, zip } from "../files/build.js";
import { programFile, start } from "../support.js";
import { CRASH, withPrograms } from "./support.js";

const TROUBLE = "program trouble.prc\n";
const LIGHTS = programFile("sample");

/** `problems` has each mistake, failed expectation and fault, as "line: message". */
async function play(text: string | Uint8Array, files = {}) {
  const file = withPrograms({ ...files, "a.taps": text }).path("a.taps");
  try {
    const { device, unmet } = await perform(readScript(file, dialectOf), { onLine() {} });
    return { palm: device, problems: unmet.map((line) => line.slice(file.length + 1)) };
  } catch (error) {
    return { problems: [`${error.place.line}: ${error.message}`] };
  }
}

const problemsOf = async (text: string, files = {}) => (await play(text, files)).problems;

test("the sample's screens and sounds are its goldens", async () => {
  const outcome = await runSuite("test/prc/screens", dialectOf, {});
  expect(outcome).toMatchObject({ scripts: 1, failures: [], unused: [] });
});

test.each([
  ['program "My Game.prc"', "My Game.prc"],
  ["program My Game.prc", "My Game.prc"],
  ["PROGRAM My Game 1.2, final # the newest", "My Game 1.2, final"],
  ["program data.pdb, My Game.prc", "My Game.prc"],
  ["program data.pdb My Game data.pdb", "My Game"],
  ["program data.pdb\nprogram “Game #2.PRC”", "Game #2.PRC"],
  ["program old\\new.prc", "old/new.prc"],
  ["program Café.prc", "Cafe\u0301.prc"],
  ["seed 2\nprogram old/../game", "game"],
])("%j finds %j beside the script", async (lines, name) => {
  const files = { [name]: LIGHTS, "data.pdb": pdb(), "old/notes.txt": "" };
  expect(await problemsOf(`${lines}\nexpect shown Lights`, files)).toEqual([]);
});

test("a script may be UTF-16, and its program a zip", async () => {
  const script = Buffer.from("\ufeffprogram all.zip\r\nexpect shown Lights\r\n", "utf16le");
  expect((await play(script, { "all.zip": zip({ "a/LIGHTS.PRC": LIGHTS }) })).problems).toEqual([]);
});

test("launch chooses among the applications", async () => {
  const both = "program lights.prc trouble.prc\n";
  expect(await problemsOf(`${both}expect shown Lights`)).toEqual([]);
  expect(await problemsOf(`${both}launch Big Trouble\nexpect shown Arm`)).toEqual([]);
});

test("the clock starts at noon unless a date is given, and goes on over a restart", async () => {
  expect(await problemsOf(`${TROUBLE}expect shown 43200`)).toEqual([]);
  const lines = "date 2001-02-03 00:01\nexpect shown 60\nwait 100s\nrestart\nexpect shown 160";
  expect(await problemsOf(TROUBLE + lines)).toEqual([]);
});

test("buttons are held, let go and pressed", async () => {
  const lines = [
    "key down up\nexpect shown 2\nkey down App2\nexpect shown 18",
    "key up up\nkey up app2 +200ms\nexpect shown 0",
    "press app1\nexpect shown 516\npress backspace\nexpect shown 8",
  ];
  expect(await problemsOf(TROUBLE + lines.join("\n"))).toEqual([]);
});

test("resume gives a program its data", async () => {
  const palm = await start([LIGHTS]);
  palm.settle();
  palm.tap("New");
  palm.settle();
  const resumed = await play(`program lights.prc\nresume ${toBase64(palm.save())}`);
  expect(resumed.palm.frame).toEqual(palm.frame);
});

test("a script settles as the library does, on a program that never rests", async () => {
  const { palm } = await play(`${TROUBLE}type *\nwait 15s\nsettle`);
  const direct = await start([programFile("trouble")]);
  direct.settle();
  direct.type("*");
  direct.settle();
  direct.advance(15_000);
  direct.settle();
  expect([palm.now, palm.frame]).toEqual([direct.now, direct.frame]);
  expect(palm.now).toBeLessThan(37_000);
});

test.each([
  ["tap Arm\ntap Fire!\ntap Arm", new RegExp(`^3: ${CRASH.source}$`)],
  ["type ! +0ms\nexpect shown Arm\nwait 1s", /^4: .*Out of cheese$/],
  ["date 1999-12-31\nseed 4\nwait 0ms", /^1: .*Too early$/],
  ["type ?\ntap 1 1\nexpect fault", /^2: .*0xA7F0$/],
  ["type !\nexpect fault\nrestart\ntype !", /^5: .*Out of cheese$/],
  ["expect fault", /^2: expected a fault, but the program has none$/],
  ["type !\nexpect fault crash", /^3: expected the fault crash, found error: .*Out of cheese$/],
  ['type !\nexpect fault "milk"', /^3: expected a fault with 'milk', found error/],
])("%j fails with one message", async (lines, message) => {
  expect(await problemsOf(TROUBLE + lines)).toEqual([expect.stringMatching(message)]);
});

test.each([
  "tap Arm\ntap Fire! for 1s\nexpect fault crash",
  "type !\nwait 1s\nexpect shown Stopped\nexpect fault error out of CHEESE\nrestart\nexpect shown Arm",
  'type ?\nexpect fault "0xA7F0"\ntap 1 1',
  "date 1999-12-31\nexpect fault",
])("%j expects its fault", async (lines) => {
  expect(await problemsOf(TROUBLE + lines)).toEqual([]);
});

test.each([
  ["program", /^1: program takes files/],
  ["program lights.prc No Such.pdb\nseed 1", /^1: cannot read .*No Such.pdb: there is no such file/],
  ["program .", /^1: cannot read .*: it is a folder/],
  ["program a.taps\nseed 1", /^1: cannot open a.taps: it is text/],
  [`${TROUBLE}launch Lights`, /^1: .*no application has that name; there is "Big Trouble"/],
  [`${TROUBLE}launch`, /^2: launch takes/],
  [`${TROUBLE}date 11/10/2000`, /^2: date is "11\/10\/2000"; allowed: a date from 1904/],
  [`${TROUBLE}date 2000-01-01\ndate 2000-01-02`, /^3: date is set twice/],
  [`${TROUBLE}resume AAAA\nresume AAAA`, /^3: resume is set twice/],
  [`${TROUBLE}seed -1`, /^2: seed is -1/],
  [`tap Arm\n${TROUBLE}`, /^2: program is set-up; move it above line 1/],
  [`${TROUBLE}key down up\nseed 1`, /^3: seed is set-up/],
  [`${TROUBLE}key up`, /^2: the button is missing; choose from: up, down, app1/],
  [`${TROUBLE}key down menu`, /^2: no button 'menu'/],
  [`${TROUBLE}key down up up`, /^2: 'up' is one word too many/],
  [`${TROUBLE}press app5`, /^2: no key 'app5'/],
  [`${TROUBLE}press up 1`, /^2: a Palm program has no joysticks/],
  [`${TROUBLE}expect fault crsh`, /^2: no fault 'crsh'.*did you mean 'crash'/],
  [`${TROUBLE}tap Fire`, /^2: no control 'Fire'.*did you mean 'Fire!'/],
  [`players Ann Bob\n${TROUBLE}`, /^1: players is for the dice games, and this script runs a Palm program$/],
  [`${TROUBLE}Dice 1 2`, /^2: dice is for the dice games/],
  [`${TROUBLE}focus Arm`, /^2: focus is for the dice games/],
  [`${TROUBLE}expect scores 0 0`, /^2: expect scores is for the dice games/],
  ["date 2000-01-01", /^1: date is for a Palm program; name one at the top/],
  ["# program lights.prc\nkey down up", /^2: key is for a Palm program/],
  ["expect fault", /^1: expect fault is for a Palm program/],
])("%j is a mistake", async (text, message) => {
  expect(await problemsOf(text)).toEqual([expect.stringMatching(message)]);
});
