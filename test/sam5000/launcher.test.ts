import { expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import type { Machine } from "../../host/machine/dice/index.js";
import {
  chooseFromMenu,
  press,
  pull,
  roll,
  scores,
  shown,
  sitDown,
  switchOn,
  switchTo,
  tap,
  tapAt,
  type,
} from "../support/play.js";
import { bank500, bank5000, COMPUTER, cursor, rollBadly, sitDownWithSam } from "./support.js";

const APPLICATIONS_BUTTON = [12, 177] as const;

const look = (machine) => ({ game: machine.game(), controls: machine.controls(), cursor: cursor(machine) });

function midTurn(machine: Machine) {
  roll(machine, ...[1, 5, 2, 3, 3, 4].slice(0, machine.game().dice.length));
  pull(machine, 5);
}

const ANYWHERE: Record<string, (machine: Machine) => void> = {
  "in mid-turn": midTurn,
  "with the rules open": (machine) => chooseFromMenu(machine, "Rules"),
  "with the wins open": (machine) => chooseFromMenu(machine, "Total Wins"),
  "asking about a new game": (machine) => {
    midTurn(machine);
    chooseFromMenu(machine, "New Game");
  },
  "with half a name typed": (machine) => {
    chooseFromMenu(machine, "New Game");
    type(machine, "Mar");
  },
  "with the keyboard up": (machine) => {
    chooseFromMenu(machine, "New Game");
    press(machine, "keyboard");
    tap(machine, "q");
  },
};

const CASES = [
  ...Object.entries(ANYWHERE).flatMap(([where, reach]) => [
    { app: "5000", other: "SAM5000", where, reach },
    { app: "SAM5000", other: "5000", where, reach },
  ]),
  {
    app: "SAM5000",
    other: "5000",
    where: "with the cursor on Done",
    reach: (machine) => {
      midTurn(machine);
      press(machine, "right", "down");
    },
  },
  {
    app: "SAM5000",
    other: "5000",
    where: "at the end of a game",
    reach: (machine) => {
      rollBadly(machine);
      bank5000(machine);
    },
  },
];

test("the Applications button and the apps key show both games", async () => {
  for (const open of [
    (machine) => press(machine, "apps"),
    (machine) => tapAt(machine, ...APPLICATIONS_BUTTON),
  ]) {
    const machine = await sitDown();
    open(machine);
    expect([machine.app, shown(machine, "button")]).toEqual(["system", ["5000", "SAM5000"]]);
    tap(machine, "SAM5000");
    expect([machine.app, machine.game().dice.length]).toEqual(["sam5000", 5]);
  }
});

test("the joystick alone picks a game, and escape goes back to the last one", async () => {
  const machine = await sitDown();
  press(machine, "apps", "right", "right", "fire");
  expect(machine.app).toBe("sam5000");
  press(machine, "apps", "escape");
  expect(machine.app).toBe("sam5000");
});

test.each(CASES)("switching away and back resumes $app $where", async ({ app, other, reach }) => {
  const first = await sitDown({ app: app.toLowerCase() });
  first.settle();
  reach(first);
  const before = look(first);
  switchTo(first, other);
  type(first, "Cy\nDi\n");
  midTurn(first);
  const otherBefore = look(first);
  press(first, "apps");
  for (const machine of [await createHostedMachine({ save: first.save() }), first]) {
    tap(machine, app);
    expect(look(machine)).toEqual(before);
    switchTo(machine, other);
    expect(look(machine)).toEqual(otherBefore);
  }
});

test("a game that is switched away stands still and is silent, then goes on as it would have", async () => {
  const options = { app: "sam5000", players: [COMPUTER, COMPUTER] } as const;
  const unbroken = await sitDownWithSam(options);
  const machine = await switchOn(options);
  while (machine.game().winners.length === 0) {
    machine.advance(1370);
    press(machine, "apps");
    machine.takeSamples();
    const before = machine.game();
    machine.advance(60_000);
    expect([machine.app, machine.game(), machine.takeSamples().length]).toEqual(["system", before, 0]);
    machine.tap("SAM5000");
  }
  expect(machine.game()).toEqual(unbroken.game());
});

test("a new game of one leaves the other alone", async () => {
  const machine = await sitDownWithSam();
  bank500(machine);
  switchTo(machine, "5000");
  tap(machine, "OK", "OK");
  chooseFromMenu(machine, "New Game");
  switchTo(machine, "SAM5000");
  expect(scores(machine)).toEqual([500, 0]);
});

test.each(["5000", "sam5000"] as const)("with launcher: false there is no way out of %s", async (app) => {
  const first = await sitDown({ app, launcher: false });
  for (const machine of [first, await createHostedMachine({ save: first.save() })]) {
    press(machine, "apps");
    tapAt(machine, ...APPLICATIONS_BUTTON);
    expect([machine.app, shown(machine).includes("Roll")]).toEqual([app, true]);
  }
});
