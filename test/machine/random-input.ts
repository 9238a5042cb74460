// Seeded input that wanders through every screen and still finishes games.
import { createHash } from "node:crypto";
import type { KeyName, Machine } from "../../host/machine/dice/index.js";
import { control, shown } from "../support/play.js";
import { chosen, PALM_SCORING, scoringKeeps } from "../support/reference-scorer.js";

/** Gives whole numbers from 0 to just under a limit. */
export function seededChoices(seed: number): (limit: number) => number {
  let drawn = 0;
  return (limit) => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() % limit;
}

const KEYS: KeyName[] = [
  "menu",
  "enter",
  "backspace",
  "up",
  "down",
  "left",
  "right",
  "fire",
  "done",
  "escape",
  "keyboard",
  "calculator",
];
const LETTERS = "aZ é漢";

export type Act = (machine: Machine) => void;

/** The dice to tap so that all that scores is pulled. None until they have landed. */
export function misplacedDice(machine: Machine, scoring = PALM_SCORING): string[] {
  const { dice } = machine.game();
  const free = [...dice.keys()].filter((index) => dice[index].place !== "locked");
  const keep = scoringKeeps(
    free.map((index) => dice[index].face),
    scoring,
  ).at(-1);
  const wanted = chosen(free, keep?.mask ?? 0);
  const misplaced = free.filter((index) => wanted.includes(index) !== (dice[index].place === "pulled"));
  return control(machine, "die 1").value ? misplaced.map((index) => `die ${index + 1}`) : [];
}

/** The names of the controls that bring the end of the game nearer. */
function sensibleTaps(machine: Machine): string[] {
  const { canStop, winners } = machine.game();
  if (!shown(machine, "die").length) return ["OK", "Done", winners.length > 0 ? "Yes" : "No"];
  const misplaced = misplacedDice(machine);
  if (misplaced.length > 0) return misplaced;
  return [canStop ? "Done" : "Roll"];
}

/** One whole gesture, chosen by what is on screen. It can be given to any number of machines. */
export function randomAct(looking: Machine, below: (limit: number) => number): Act {
  const pick = <Item>(items: ArrayLike<Item>) => items[below(items.length)];
  const kind = below(40);
  if (kind < 3) {
    const key = pick(KEYS);
    return (machine) => machine.press(key);
  }
  if (kind === 3) {
    const letter = pick(LETTERS);
    return (machine) => machine.type(letter);
  }
  if (kind === 4) {
    const [x, y, toX, toY] = [below(160), below(160), below(160), below(160)];
    return (machine) => {
      machine.penDown(x, y);
      machine.penMove(toX, toY);
      machine.penUp();
    };
  }
  const controls = looking.controls().filter((each) => each.role !== "text");
  const names = sensibleTaps(looking);
  const sensible = controls.filter(({ name, enabled }) => enabled && names.includes(name));
  const target = pick(kind > 8 && sensible.length > 0 ? sensible : controls);
  return (machine) => machine.tap(target.x + (target.width >> 1), target.y + (target.height >> 1));
}

/** Waits that end within a tone, a tumble or a pause, and waits that outlast them. */
export function randomWait(below: (limit: number) => number): number {
  return below([30, 300, 1000, 3000][below(4)]);
}

/** All that a host can learn of a machine at this moment. It takes the tones. */
export function observe(machine: Machine) {
  return {
    game: machine.game(),
    controls: machine.controls(),
    tones: machine.takeTones(),
    frame: Buffer.from(machine.frame).toString("hex"),
    save: Buffer.from(machine.save()).toString("hex"),
  };
}
