import { Happening } from "../../assembly/apps/protocol.js";
import { sitDown, tap } from "../support/play.js";

const PALM = { computer: "classic" } as const;
/** The highest mean turn that any honest strategy reaches. */
export const BEST_MEAN = 534.062;

/** Over so many turns on the board, in whole games on the machine. */
export async function classicMeanTurn(count: number) {
  const preferences = { playTo: 10000, speed: "fast", sound: 0 } as const;
  const machine = await sitDown({ players: [PALM, PALM], preferences });
  const turns: number[] = [];
  const scores = [0, 0];
  machine.listen((happening, seat, points) => {
    if (happening === Happening.GameOver) scores.fill(0);
    if (happening !== Happening.TurnEnd) return;
    // Near the goal a turn is cut short by the win.
    if (scores[seat] > 0 && scores[seat] <= 7000) turns.push(points);
    scores[seat] += points;
  });
  machine.settle();
  while (turns.length < count) tap(machine, "Yes");
  const mean = turns.reduce((sum, points) => sum + points) / turns.length;
  const standardError =
    Math.sqrt(turns.reduce((sum, points) => sum + (points - mean) ** 2, 0)) / turns.length;
  return { mean, standardError };
}
