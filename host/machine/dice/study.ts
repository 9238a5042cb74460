// The engine with no screen: the odds of a position, and games between computers.
import { Level, POINT_STEP } from "../../../assembly/dice/protocol.js";
import { checkInteger, refuse } from "../checks.js";
import { DICE_IMAGE, type DiceCore } from "./core.js";
import { LEVEL_NAMES } from "./names.js";
import {
  type AllRules,
  checkPoints,
  type HouseRules,
  type Rules,
  resolveRules,
  rulesAsBytes,
  withoutFixed,
} from "./rules.js";
import type { AppName } from "./types.js";

/** From Level.Novice on. */
export const STRATEGIES = [...LEVEL_NAMES, "mean"] as const;
export type Strategy = (typeof STRATEGIES)[number];

const MAX_TURN_POINTS = 30_000;
/** Few enough that progress shows under the slowest rules. */
const GAMES_PER_CALL = 100;

/** Those of more than three dice, and the straight. No triple pays less than 200. */
const COMBINATIONS = [
  "straight",
  "threePairs",
  "twoTriples",
  "fourAndPair",
  "fourOfAKind",
  "fiveOfAKind",
  "sixOfAKind",
] as const;

/** The first of two seats is about to roll. */
export interface Position {
  scores: readonly [number, number];
  /** The turn's points so far. */
  turn: number;
  dice: number;
}

/** With `mayHaveGoal`, the other player is taking the last turn. */
function checkScore(what: string, score: number, { playTo, startPoints }: Rules, mayHaveGoal = false): void {
  if (score >= playTo && !mayHaveGoal) refuse(what, score, `less than ${playTo}, at which the game is over`);
  checkPoints(what, score, 0, playTo - POINT_STEP + (mayHaveGoal ? MAX_TURN_POINTS : 0));
  if (score && score < startPoints) refuse(what, score, `0, or at least the start points, ${startPoints}`);
}

/** Whether some dice together may pay less than as many single 5s. */
function hasCheapCombination(rules: Rules): boolean {
  return COMBINATIONS.some((name) => rules[name] > 0 && rules[name] < rules.dice * POINT_STEP);
}

export function checkPosition({ scores, turn, dice }: Position, rules: Rules): void {
  checkScore("scores: the first", scores[0], rules);
  checkScore("scores: the second", scores[1], rules, rules.lastTurn);
  checkInteger("dice", dice, 1, rules.dice);
  checkPoints("turn", turn, 0, MAX_TURN_POINTS);
  // To have all the dice in mid-turn is to have used them all.
  const used = rules.dice - dice || (turn ? rules.dice : 0);
  const least = (hasCheapCombination(rules) ? Math.min(used, 1) : used) * POINT_STEP;
  if (turn < least)
    refuse("turn", turn, `at least ${least}, since ${used} dice must have scored to leave ${dice} to roll`);
}

export class Study {
  readonly rules: Rules;
  readonly #core: DiceCore;

  private constructor(core: DiceCore, rules: AllRules) {
    this.#core = core;
    this.rules = withoutFixed(rules);
    core.send(rulesAsBytes(rules));
    core.wasm.studyRules();
  }

  static async create(app: AppName, house?: HouseRules): Promise<Study> {
    const rules = resolveRules(house, app);
    return new Study(await DICE_IMAGE.start(), rules);
  }

  /** Does nothing a second time. Progress is from 0 to 1. */
  solve(onProgress?: (share: number) => void): void {
    const { wasm } = this.#core;
    for (let share = wasm.studySolve(); share < 1; share = wasm.studySolve()) onProgress?.(share);
  }

  /** With best play by both. A shared win counts a half. */
  winChance(position: Position): number {
    checkPosition(position, this.rules);
    this.solve();
    return this.#core.wasm.studyChance(...position.scores, position.turn, position.dice);
  }

  /** The highest mean turn once on the board, which `mean` plays for. */
  meanTurn(): number {
    this.solve();
    return this.#core.wasm.studyMeanTurn();
  }

  badRollChance(dice: number): number {
    return this.#core.wasm.studyBadRollChance(dice);
  }

  /**
   * Each player's wins, a shared win being divided. The seats rotate from game to game.
   * `onProgress` gets the games played.
   */
  simulate(
    players: readonly Strategy[],
    games: number,
    seed: number,
    onProgress?: (played: number) => void,
  ): number[] {
    const { wasm } = this.#core;
    if (needsSolving(players)) this.solve();
    wasm.seedDice(seed);
    this.#core.send(players.map((player) => Level.Novice + STRATEGIES.indexOf(player)));
    for (let played = 0; played < games; played += GAMES_PER_CALL) {
      onProgress?.(played);
      wasm.studyGames(played, Math.min(GAMES_PER_CALL, games - played), players.length);
    }
    return players.map((_, player) => wasm.studyWins(player));
  }
}

export function needsSolving(players: readonly Strategy[]): boolean {
  return players.includes("expert") || players.includes("mean");
}
