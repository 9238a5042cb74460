// Best play for two, written for plainness and sharing nothing with the core. It weighs every
// keep, and repeats each pair of mirror positions until their chances stop moving. Points are
// counted in fifties.
import { allRolls, scoringKeeps } from "../support/reference-scorer.js";

const STEP = 50;
const SETTLED = 1e-9;
/** In a last round, how far past the goal a turn is followed: 30,000 points. */
const LONGEST_LEAD = 600;

interface Keep {
  points: number;
  /** 0 when all the dice are used. */
  left: number;
}

/** The rolls of so many dice, grouped by the keeps that they offer. A bad roll offers none. */
function outcomesOf(dice: number, rules): { chance: number; keeps: Keep[] }[] {
  const rolls = allRolls(dice);
  const ways = new Map<string, number>();
  for (const roll of rolls) {
    const hand = roll.sort().join("");
    ways.set(hand, (ways.get(hand) ?? 0) + 1);
  }
  const outcomes = new Map();
  for (const [hand, count] of ways) {
    const keeps = new Map<string, Keep>();
    for (const { mask, points } of scoringKeeps([...hand].map(Number), rules)) {
      const left = dice - mask.toString(2).replaceAll("0", "").length;
      keeps.set(`${points}/${left}`, { points: points / STEP, left });
    }
    const key = [...keeps.keys()].sort().join();
    if (!outcomes.has(key)) outcomes.set(key, { chance: 0, keeps: [...keeps.values()] });
    outcomes.get(key).chance += count / rolls.length;
  }
  return [...outcomes.values()];
}

export function solvePlainly(rules) {
  const goal = rules.playTo / STEP;
  const entry = rules.startPoints / STEP;
  const outcomes = Array.from({ length: rules.dice + 1 }, (_, dice) => outcomesOf(dice, rules));

  /**
   * The worth of rolling, by the turn's total and the number of dice. `ending` gives the worth of
   * banking so much, 0 being a bad roll. Totals above `top` count as `top`.
   */
  function solveTurn(score: number, top: number, ending: (banked: number) => number): Float64Array[] {
    const endings = Array.from({ length: top + 1 }, (_, total) =>
      ending(score || total >= entry ? total : 0),
    );
    const rolling = endings.map(() => new Float64Array(rules.dice + 1));
    const fill = (total: number) => {
      for (let dice = 1; dice <= rules.dice; dice++) {
        let worth = 0;
        for (const { chance, keeps } of outcomes[dice]) {
          let best = keeps.length ? 0 : endings[0];
          for (const { points, left } of keeps) {
            const next = Math.min(top, total + points);
            best = Math.max(best, rolling[next][left || rules.dice]);
            if (left || !rules.makeItGood) best = Math.max(best, endings[next]);
          }
          worth += chance * best;
        }
        rolling[total][dice] = worth;
      }
    };
    // The top total leads back to itself.
    for (let before = -1; Math.abs(rolling[top][rules.dice] - before) > SETTLED; fill(top)) {
      before = rolling[top][rules.dice];
    }
    for (let total = top - 1; total >= 0; total--) fill(total);
    return rolling;
  }

  /** The game's last turn, from so far behind. The leader's score is past the entry. */
  function solveLastTurn(lead: number): Float64Array[] {
    return solveTurn(1, lead + 1, (banked) => (1 + Math.sign(banked - lead)) / 2);
  }

  const catching: number[] = [];
  function catchChance(lead: number): number {
    catching[lead] ??= solveLastTurn(lead)[0][rules.dice];
    return catching[lead];
  }

  /** At the start of a turn: by seat, own score and the other's. */
  const chances = [0, 1].map(() => Array.from({ length: goal }, () => new Float64Array(goal).fill(0.5)));
  // Only a round that is finished tells the seats apart.
  if (!rules.finishRound) chances[1] = chances[0];

  function turnOf(seat: number, own: number, other: number): Float64Array[] {
    if (other >= goal) return solveLastTurn(other - own);
    const answered = rules.lastTurn || (rules.finishRound && seat === 0);
    const top = Math.max(goal - own, entry) + (answered ? LONGEST_LEAD : 0);
    return solveTurn(own, top, (banked) => {
      if (own + banked < goal) return 1 - chances[1 - seat][other][own + banked];
      return answered ? 1 - catchChance(own + banked - other) : 1;
    });
  }

  const isPossible = (score: number) => score >= 0 && score < goal && (score === 0 || score >= entry);
  for (let sum = 2 * (goal - 1); sum >= 0; sum--) {
    for (let first = 0; first <= (rules.finishRound ? sum : sum / 2); first++) {
      const second = sum - first;
      if (!isPossible(first) || !isPossible(second)) continue;
      for (let before = -1; Math.abs(chances[0][first][second] - before) > SETTLED; ) {
        before = chances[0][first][second];
        chances[1][second][first] = turnOf(1, second, first)[0][rules.dice];
        chances[0][first][second] = turnOf(0, first, second)[0][rules.dice];
      }
    }
  }

  const solvedTurns = new Map<string, Float64Array[]>();

  /** The chance of the player in `seat`, about to roll. `scores` starts with that player's own. */
  return ({ scores: [own, other], turn = 0, dice = rules.dice, seat = 0 }): number => {
    const key = `${seat} ${own} ${other}`;
    const rolling = solvedTurns.get(key) ?? turnOf(seat, own / STEP, other / STEP);
    solvedTurns.set(key, rolling);
    return rolling[Math.min(turn / STEP, rolling.length - 1)][dice];
  };
}
