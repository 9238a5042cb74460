import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import {
  createMachine,
  type KeyName,
  type Machine,
  type MachineOptions,
} from "../../host/machine/dice/index.js";
import { type Act, misplacedDice, randomAct } from "../machine/random-input.js";
import { expectEveryStepToResume } from "../machine/resuming.js";
import { control, press, scores, shown, switchOn, switchTo, tap, type } from "../support/play.js";
import { SAM_SCORING } from "../support/reference-scorer.js";
import { bank500, COMPUTER, keepStraights, sameSamples, say, sitDownWithSam } from "./support.js";

const STICK: KeyName[] = ["up", "down", "left", "right", "fire"];

const reload = (machine: Machine) => createHostedMachine({ save: machine.save() });

/** The next tap of a player who keeps all that scores and stops when that counts. */
function sensibleTap(machine): string | undefined {
  const names = shown(machine);
  if (machine.app !== "sam5000") return machine.app === "system" ? "SAM5000" : undefined;
  if (!names.includes("Roll"))
    return ["Back to the game", "OK", "Done", "No"].find((name) => names.includes(name));
  const [misplaced] = misplacedDice(machine, SAM_SCORING);
  if (misplaced) return misplaced;
  const { canStop, turnPoints } = machine.game();
  return canStop && turnPoints >= (scores(machine)[machine.game().current] ? 300 : 500) ? "Done" : "Roll";
}

function nextAct(looking, below: (limit: number) => number): Act {
  const kind = below(40);
  const key = kind === 0 || looking.app === "5000" ? "apps" : kind < 5 && STICK[below(STICK.length)];
  if (key) return (machine) => machine.press(key);
  const name = kind > 7 && sensibleTap(looking);
  return name ? (machine) => machine.tap(name) : randomAct(looking, below);
}

test.each<MachineOptions>([
  { seed: 1 },
  { seed: 2, players: ["Ann", COMPUTER], preferences: { speed: "fast" } },
  { seed: 3, players: [COMPUTER, "Bob", "Cy"], preferences: { sound: 0 } },
])("a save made at any step goes on exactly as the original does (seed $seed)", async (options) => {
  await expectEveryStepToResume({ app: "sam5000", ...options }, nextAct);
});

test("a save made in mid-speech speaks the rest of the line", async () => {
  const line = say("player one, your turn.");
  const machine = await switchOn({ app: "sam5000", players: ["Ann", "Bob"] });
  for (let ms = 0; ms * 16 <= line.length; ms += 10) {
    const resumed = await reload(machine);
    resumed.settle();
    expect(sameSamples(resumed.takeSamples(), line.subarray(ms * 16)), `at ${ms} ms`).toBe(true);
    machine.advance(10);
  }
});

test("the menu's settings are saved", async () => {
  const machine = await sitDownWithSam();
  press(machine, "menu");
  tap(machine, "Speech", "Sound", "Speed", "Back to the game");
  const resumed = await reload(machine);
  press(resumed, "menu");
  expect(["Speech", "Sound", "Speed"].map((name) => control(resumed, name).value)).toEqual([
    false,
    "3",
    "Fast",
  ]);
});

test("a save from before SAM5000 opens in 5000, with SAM5000 ready to play", async () => {
  const machine = await createHostedMachine({
    save: readFileSync("test/saves/fixtures/format-1-one-game.palm5000"),
  });
  const before = machine.game();
  expect([machine.app, before.dice.length]).toEqual(["5000", 6]);
  switchTo(machine, "SAM5000");
  type(machine, "Cy\nDi\n");
  while (shown(machine, "textbox").length > 0) tap(machine, "OK");
  bank500(machine);
  expect(machine.game().players[0]).toMatchObject({ name: "Cy", score: 500 });
  expect(machine.takeSamples().some(Boolean)).toBe(true);
  const resumed = await reload(machine);
  switchTo(resumed, "5000");
  expect(resumed.game()).toEqual(before);
});

test("a save made while the pen holds up a banked turn is the machine with that pen lifted", async () => {
  const machine = await sitDownWithSam();
  keepStraights(machine, 1);
  machine.tap("Done");
  machine.advance(100);
  machine.penDown(20, 108);
  machine.advance(10_000);
  const resumed = await createMachine({ save: machine.save() });
  machine.penCancel();
  expect(machine.game().current).toBe(0);
  expect(resumed.save()).toEqual(machine.save());
});
