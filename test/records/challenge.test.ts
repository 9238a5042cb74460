// `dealing` and `locked`: what a daily challenge stands on.
import { describe, expect, test } from "vitest";
import { createMachine, verifyRecord } from "../../host/machine/dice/index.js";
import { readRecord } from "../../host/machine/dice/record-text.js";
import { chooseFromMenu, control, faces, press, prose, shown, switchTo, tap, type } from "../support/play.js";
import { CLASSIC, played, playOn } from "./support.js";

/** The faces of each turn's first roll, by seat. */
function firstRolls(machine): number[][] {
  const { rolls, players } = readRecord(machine.record());
  const firsts = rolls.filter((_, at) => !at || rolls[at - 1] >> 24 || !(rolls[at - 1] >> 18));
  return players.map((_, seat) =>
    firsts.filter((_, turn) => turn % players.length === seat).map((roll) => roll % 2 ** 18),
  );
}

describe("dealing by turn", () => {
  const opening = async (options) =>
    firstRolls(await played({ rules: "farkle", ...options })).map((rolls) => rolls.slice(0, 8));

  test("gives a seat's nth turn the same dice however the turns before went, and whoever else plays", async () => {
    const plain = await opening({ dealing: "by-turn" });
    const other = await opening({ dealing: "by-turn", players: [{ computer: "novice" }, "Bob", "Cy"] });
    expect(other.slice(0, 2)).toEqual(plain);
    expect(new Set(plain.flat()).size).toBe(16);
    expect(await opening({ dealing: "by-turn", seed: 8 })).not.toEqual(plain);
    expect(await opening({ players: [{ computer: "novice" }, "Bob"] })).not.toEqual(await opening({}));
  });

  test("is not moved by the other game's dice", async () => {
    const machine = await played({ dealing: "by-turn" }, 6);
    switchTo(machine, "SAM5000");
    tap(machine, "OK", "OK", "Roll");
    switchTo(machine, "5000");
    expect(playOn(machine).record()).toBe((await played({ dealing: "by-turn" })).record());
  });

  test("favours no face in any place", async () => {
    const counts = Array.from({ length: 36 }, () => 0);
    for (let seed = 0; seed < 12; seed++) {
      const machine = await played({
        seed,
        dealing: "by-turn",
        rules: { playTo: 20000 },
        players: Array(4).fill(CLASSIC),
      });
      for (const roll of firstRolls(machine).flat())
        for (let die = 0; die < 6; die++) counts[6 * die + ((roll >> (3 * die)) & 7)]++;
    }
    const mean = counts.reduce((sum, count) => sum + count) / counts.length;
    // Chi-squared with 30 degrees of freedom passes 59.7 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0)).toBeLessThan(59.7);
    expect(mean).toBeGreaterThan(200);
  });

  test("gives the next game other dice, under a seed of its own", async () => {
    const machine = await played({ dealing: "by-turn" });
    const first = firstRolls(machine);
    tap(machine, "Yes");
    const record = playOn(machine).record();
    expect(firstRolls(machine)[0][0]).not.toBe(first[0][0]);
    await expect(verifyRecord(record, { seed: 7, dealing: "by-turn" })).rejects.toMatchObject({
      code: "seed",
    });
    await verifyRecord(record, { seed: readRecord(record).seed, dealing: "by-turn" });
  });
});

describe("a locked game", () => {
  test("opens with the seed's dice, though the other game has drawn some", async () => {
    const options = { seed: 7, players: ["Ann", "Bob"], locked: true };
    const [plain, wanderer] = [await createMachine(options), await createMachine(options)];
    switchTo(wanderer, "SAM5000");
    tap(wanderer, "OK", "OK", "Roll");
    switchTo(wanderer, "5000");
    for (const machine of [plain, wanderer]) tap(machine, "Roll");
    expect(wanderer.record()).toBe(plain.record());
  });

  test.each(["in-order", "by-turn"] as const)(
    "dealt %s starts over with the same players and dice",
    async (dealing) => {
      const machine = await played({ locked: true, dealing, rules: "farkle" });
      const record = machine.record();
      tap(machine, "No");
      tap(machine, "Roll");
      chooseFromMenu(machine, "New Game");
      tap(machine, "Yes");
      expect(playOn(await createMachine({ save: machine.save() })).record()).toBe(record);
    },
  );

  test("has no Extras, by menu or by shortcut, in either game", async () => {
    const machine = await played({ locked: true }, 1);
    press(machine, "menu");
    expect(shown(machine)).not.toContain("Extras");
    for (const letter of "HVCLOB") {
      type(machine, letter);
      expect(shown(machine).some((name) => ["New Game", "Roll"].includes(name))).toBe(true);
      if (shown(machine).includes("Roll")) press(machine, "menu");
    }
    switchTo(machine, "SAM5000");
    expect(shown(machine)).not.toContain("Computer");
    expect(shown(machine)).not.toContain("Players");
    press(machine, "menu");
    expect(shown(machine)).not.toContain("Extras");
  });

  test("lets speed and sound change, and says why the rest cannot", async () => {
    const machine = await played({ locked: true }, 1);
    const before = [machine.record(), faces(machine)];
    chooseFromMenu(machine, "Preferences");
    for (const name of ["Play To", "3", "600", "Make It Good"]) {
      tap(machine, name);
      expect(prose(machine)).toContain("The rules and players of this game are set.");
      tap(machine, "OK");
    }
    tap(machine, "Palm Speed", "Slow", "OK");
    expect([machine.record(), faces(machine)]).toEqual(before);
    chooseFromMenu(machine, "Preferences");
    expect(control(machine, "Palm Speed").value).toBe("Slow");
  });

  test("with no players given asks for names once, and offers no computer", async () => {
    const machine = await createMachine({ locked: true });
    expect(shown(machine)).not.toContain("Palm");
    type(machine, "Ann");
    tap(machine, "OK");
    chooseFromMenu(machine, "New Game");
    expect(prose(machine)).toContain("player 2 of 2");
    tap(machine, "OK");
    chooseFromMenu(machine, "New Game");
    expect([machine.game().players[0].name, machine.game().canRoll]).toEqual(["Ann", true]);
  });
});
