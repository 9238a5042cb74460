// A plain way to play, for tests of whole games.
import type { Game } from "../../host/machine/dice/index.js";

/** The name of the control to press next: it keeps 1s, 5s and triples, and stops when it may. */
export function nextMove({ dice, canRoll, canStop, rolledPoints, turnPoints }: Game): string {
  const thrown = dice.filter(({ place, face }) => place !== "locked" && face > 0);
  const alike = (face: number, among = thrown) => among.filter((die) => die.face === face).length;
  const pulled = thrown.filter(({ place }) => place === "pulled");
  const counts = new Set(thrown.map(({ face }) => alike(face)));
  // A straight, three pairs, or six alike.
  const allScore = thrown.length === 6 && counts.size === 1;
  const wanted = dice.findIndex(
    ({ face, place }) =>
      place === "rolled" &&
      rolledPoints > 0 &&
      (allScore || face === 1 || face === 5 || (alike(face) >= 3 && alike(face, pulled) < 3)),
  );
  if (wanted >= 0) return `die ${wanted + 1}`;
  return canStop && (turnPoints > 0 || !canRoll) ? "Done" : "Roll";
}

/** For a page with `palm` at the start of a turn of 5000: banks 5100, having made six alike good. */
export const WIN = `
  palm.loadDice([4, 4, 4, 4, 4, 4, 1, 2, 2, 3, 3, 4]);
  for (const names of [["Roll"], [1, 2, 3, 4, 5, 6].map((die) => "die " + die), ["Roll"], ["die 1", "Done"]]) {
    for (const name of names) palm.tap(name);
    await palm.idle();
  }`;
