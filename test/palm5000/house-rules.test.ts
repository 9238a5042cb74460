import { expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { RULE_FIELDS } from "../../host/machine/dice/rule-fields.js";
import { RULE_LABELS } from "../../host/machine/dice/rule-words.js";
import { OPEN_RULES, resolveRules, rulesNamed } from "../../host/machine/dice/rules.js";
import { openExtra } from "../extras/support.js";
import { play } from "../script/play.js";
import {
  BAD_ROLL,
  bank,
  bankThousand,
  control,
  press,
  prose,
  roll,
  scores,
  shown,
  sitDown,
  tap,
  type,
} from "../support/play.js";

const withExtras = (options = {}) => sitDown({ extras: true, ...options });
const rulesOf = (machine) => machine.rulesOf("5000");

function openPreferences(machine) {
  press(machine, "menu");
  type(machine, "R");
}

test.each(["farkle", "10000"] as const)(
  "%s is the same from the handheld, the option and a script, and is saved",
  async (name) => {
    const machine = await withExtras();
    openExtra(machine, "House Rules");
    tap(machine, name === "farkle" ? "Farkle" : name, "OK");
    const others = [
      await withExtras({ rules: name }),
      (await play(`rules ${name}\nwait 0`)).machine,
      await createHostedMachine({ save: machine.save(), rules: "5000" }),
    ];
    expect(rulesOf(machine)).toMatchObject({ playTo: 10000, lastTurn: true, doubling: name === "10000" });
    expect(others.map(rulesOf)).toEqual(others.map(() => rulesOf(machine)));
    expect(machine.rulesOf("sam5000")).toEqual(resolveRules({}, "sam5000"));
  },
);

test.each(OPEN_RULES)("%s can be changed by itself, to both ends of its range", async (name) => {
  const field = RULE_FIELDS[name];
  const machine = await withExtras();
  const own = rulesOf(machine);
  const edit = (...buttons: string[]) => {
    openExtra(machine, "House Rules");
    tap(machine, RULE_LABELS[name], ...buttons, "OK");
    return rulesOf(machine);
  };
  if (field.kind === "switch") {
    expect(edit()).toEqual({ ...own, [name]: !own[name] });
    return;
  }
  const [up, down] = field.kind === "count" ? ["+1", "-1"] : ["+500", "-500"];
  expect(edit(...Array(41).fill(up))).toEqual({ ...own, [name]: field.most });
  expect(edit(...Array(41).fill(down))).toEqual({ ...own, [name]: field.least });
  if (field.kind === "points") expect(edit("+50", "+50", "-50")[name]).toBe(field.least + 50);
});

test("Cancel changes nothing, and one ending takes the other's place", async () => {
  const machine = await withExtras();
  openExtra(machine, "House Rules");
  tap(machine, "Farkle", "Cancel");
  expect(rulesOf(machine)).toEqual(resolveRules());
  openExtra(machine, "House Rules");
  tap(machine, "Farkle", "Finish round");
  expect(["Farkle", "Last turn", "Finish round"].map((name) => control(machine, name).value)).toEqual([
    false,
    false,
    true,
  ]);
});

test("in mid-game they wait for the next, with an offer to start it", async () => {
  const machine = await withExtras();
  bankThousand(machine);
  openExtra(machine, "House Rules");
  tap(machine, "Farkle", "OK", "No");
  const restored = await createHostedMachine({ save: machine.save() });
  expect([rulesOf(restored), scores(restored)]).toEqual([resolveRules(), [1000, 0]]);
  openExtra(restored, "House Rules");
  tap(restored, "Last turn", "OK", "Yes");
  expect([rulesOf(restored), scores(restored)]).toEqual([
    { ...resolveRules("farkle"), lastTurn: false },
    [0, 0],
  ]);
});

test("Preferences change the one rule that is tapped, and leave the rest of the house's", async () => {
  const machine = await withExtras({ rules: { playTo: 7500, startPoints: 500, twoTriples: 2500 } });
  const before = rulesOf(machine);
  openPreferences(machine);
  expect(["Play To", "750", "600", "No"].map((name) => control(machine, name).value)).toEqual([
    "7500",
    false,
    false,
    false,
  ]);
  tap(machine, "Sound", "Off", "OK");
  expect([rulesOf(machine), shown(machine).includes("Roll")]).toEqual([before, true]);
  openPreferences(machine);
  tap(machine, "Play To", "3000", "OK", "Yes");
  expect(rulesOf(machine)).toEqual({ ...before, playTo: 3000 });
});

test("a preference that is given wins over the rules", async () => {
  const machine = await withExtras({ rules: "farkle", preferences: { playTo: 3000, speed: "fast" } });
  expect(rulesOf(machine)).toEqual({ ...resolveRules("farkle"), playTo: 3000 });
});

test("the demo keeps its rules", async () => {
  await expect(withExtras({ edition: "demo", rules: "farkle" })).rejects.toThrow(
    'only "5000" in the demo edition',
  );
  const machine = await withExtras({ edition: "demo", rules: "5000" });
  openExtra(machine, "House Rules");
  tap(machine, "Farkle");
  expect(prose(machine)).toContain("The demo cannot");
  tap(machine, "OK", "OK");
  expect(rulesOf(machine)).toEqual(resolveRules());
});

test("the Rules screen has room for every rule at once, and leaves out what cannot be rolled", async () => {
  const all = {
    threePairs: 4950,
    twoTriples: 4900,
    fourAndPair: 4850,
    fourOfAKind: 4800,
    fiveOfAKind: 4750,
    sixOfAKind: 10000,
  };
  const textUnder = async (rules) => {
    const machine = await withExtras({ rules });
    press(machine, "find");
    return prose(machine).replace(/\s+/g, " ");
  };
  const rich = await textUnder({
    ...all,
    playTo: 20000,
    startPoints: 2500,
    doubling: true,
    lastTurn: true,
    threeOnes: 1250,
  });
  for (const [name, points] of Object.entries(all)) expect(rich).toContain(`${RULE_LABELS[name]}: ${points}`);
  expect(rich).toMatch(/Three 1s: 1250.*doubles.*2500 or more.*banked 20000, the others have one more turn/);
  const few = await textUnder({ ...all, dice: 4, threeOnes: 0, finishRound: true });
  expect(few).toMatch(
    /^Roll four dice.*Three 1s: 300.*100 Straight: 2000 Four alike: 4800 A combination.*played out/,
  );
});

test("after the goal everyone else has one turn, whoever is overtaken, and the game can be saved throughout", async () => {
  let machine = await withExtras({ players: ["Ann", "Bob", "Cy"], rules: { playTo: 1000, lastTurn: true } });
  const turns = [
    () => roll(machine, ...BAD_ROLL),
    () => bankThousand(machine),
    () => bank(machine, [1, 1, 1, 5, 3, 4], [1, 1, 1, 5]),
    () => bank(machine, [1, 1, 1, 5, 3, 4], [1, 1, 1, 5]),
  ];
  const seen = [];
  for (const turn of turns) {
    turn();
    machine = await createHostedMachine({ save: machine.save() });
    seen.push([machine.game().winners, shown(machine).find((name) => name.startsWith("Last turn"))]);
  }
  expect(seen).toEqual([
    [[], undefined],
    [[], "Last turn: beat 1000"],
    [[], "Last turn: beat 1050"],
    [[0, 2], undefined],
  ]);
});

test.each([
  ["Farkle", "farkle"],
  [" 10000 ", "10000"],
  ["playTo 3000, lastTurn yes", { playTo: 3000, lastTurn: true }],
  ["play-to=3000; make-it-good=off", { playTo: 3000, makeItGood: false }],
  ['{ "threeOnes": 300, "doubling": true }', { threeOnes: 300, doubling: true }],
  ["{}", {}],
])("the text %j names the rules %j", (text, rules) => {
  expect(rulesNamed(text)).toEqual(rules);
});

test("fields after a preset change it", () => {
  expect(resolveRules(rulesNamed("farkle, playTo 3000"))).toEqual({
    ...resolveRules("farkle"),
    playTo: 3000,
  });
  expect(resolveRules(rulesNamed("farkle, finishRound yes, lastTurn no")).finishRound).toBe(true);
});

test.each([
  ["yahtzee", 'rules is "yahtzee"; allowed: "5000", "farkle", "10000"'],
  ["playTo", 'playTo is ""'],
  ["playTo 3025", "playTo is 3025"],
  ["playTo -50", 'playTo is "-50"'],
  ["playto 3000 playTo 4000", "playTo is given twice"],
  ["farkle tripples 2500", '"tripples"'],
  ["__proto__ 1 dice 5", '"__proto__"'],
  ["lastTurn maybe", 'lastTurn is "maybe"'],
  ["lastTurn yes, finishRound yes", "finishRound is true; allowed: false, with lastTurn"],
  ["10000, threeOnes 1300", "threeOnes is 1300; allowed: at most 1250, with doubling"],
])("the text %j is refused with %j", async (text, message) => {
  expect(() => resolveRules(rulesNamed(text))).toThrow(message);
  await expect(play(`seed 1\nrules ${text}\nwait 0`)).rejects.toMatchObject({
    line: 2,
    message: expect.stringContaining(message),
  });
});

test("a save opens after a keep that pays less than 50 a die", async () => {
  const machine = await sitDown({ rules: { fourOfAKind: 50 } });
  roll(machine, 6, 6, 6, 6, 2, 3);
  tap(machine, "die 1", "die 2", "die 3", "die 4");
  roll(machine, 1, 4);
  expect(machine.game().turnPoints).toBe(50);
  expect((await createHostedMachine({ save: machine.save() })).game()).toEqual(machine.game());
});
