import { expect, test } from "vitest";
import { chooseFromMenu, prose, sitDown, tap } from "../support/play.js";

function rulesShown(machine) {
  chooseFromMenu(machine, "Rules");
  const text = prose(machine);
  tap(machine, "Done");
  return text;
}

test("Rules gives the goal, the start and Make It Good of the game in hand", async () => {
  const usual = rulesShown(await sitDown());
  expect(usual).toMatch(/must be 750 or more.*must roll them again.*First to bank 5000 wins/s);
  const preferences = { playTo: 3000, startPoints: 0, makeItGood: false };
  const changed = rulesShown(await sitDown({ preferences }));
  expect(changed).toMatch(/Any total can be your first score.*or stop.*First to bank 3000 wins/s);
  expect(changed).not.toMatch(/must be|must roll|bank 5000/);
});

test("Rules does not give preferences that wait for the next game", async () => {
  const machine = await sitDown();
  tap(machine, "Roll");
  chooseFromMenu(machine, "Preferences");
  tap(machine, "Play To", "10000", "OK", "No");
  expect(rulesShown(machine)).toContain("First to bank 5000 wins");
});

test("the demo's Rules do not speak of changing preferences", async () => {
  expect(rulesShown(await sitDown())).toContain("Preferences can change");
  expect(rulesShown(await sitDown({ edition: "demo" }))).not.toContain("Preferences");
});

test("a new number of players is said to need New Game, and other changes the next game", async () => {
  const offerAfter = async (...taps) => {
    const machine = await sitDown();
    tap(machine, "Roll");
    chooseFromMenu(machine, "Preferences");
    tap(machine, ...taps, "OK");
    return prose(machine);
  };
  expect(await offerAfter("3")).toContain("3 players need a New Game, with new names.");
  expect(await offerAfter("Make It Good")).toContain("These changes hold from the next game.");
});
