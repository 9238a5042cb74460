// Keeps its own score of one game from the dice alone, and holds the core to it.
import { FACES, Phase } from "../../../../assembly/dice/protocol.js";
import type { Table } from "../../../machine/dice/reports.js";
import type { AllRules } from "../../../machine/dice/rules.js";
import type { Die, Game } from "../../../machine/dice/types.js";
import { fail } from "../fault.js";
import { bestKeep, type DiceSet, diceIn, facesOf, freeDice, keepPoints } from "./scoring.js";

function describe(dice: readonly Die[]): string {
  return dice.map(({ face, place }) => `${face} ${place}`).join(", ");
}

/** Whether nothing tells the game from one that has just begun. */
function looksNew({ players, current, dice, turnPoints }: Game): boolean {
  return !current && !turnPoints && !diceIn(dice, "locked") && players.every(({ score }) => !score);
}

export class Referee {
  /** Set while the input may have reached a dialog, as every way to abandon a game needs one. */
  mayBeAbandoned = false;
  #scores: number[];
  /** Whose turn it is, or is next. */
  #seat = 0;
  /** The latest roll as it landed; none between turns. */
  #dice?: readonly Die[];
  /** What the turn's earlier rolls made. */
  #lockedPoints = 0;

  /** Takes the game up as it stands, which for a resumed one may be in mid-turn. */
  constructor(
    { game, phase, lockedPoints }: Table,
    private readonly rules: () => AllRules,
  ) {
    const { players, current, dice } = game;
    this.#scores = players.map(({ score }) => score);
    this.#seat = phase >= Phase.Stopped ? (current + 1) % players.length : current;
    if (phase !== Phase.Choosing && phase !== Phase.BadRoll) return;
    this.#dice = dice;
    this.#lockedPoints = lockedPoints;
  }

  /** The dice have just landed. */
  rolled(game: Game): void {
    const { dice, current } = game;
    if (this.mayBeAbandoned && looksNew(game)) this.#startAnew();
    if (current !== this.#seat) fail("score", `seat ${current} rolled in the turn of seat ${this.#seat}`);
    if (this.#dice) this.#lockKept(this.#dice, dice);
    else if (diceIn(dice, "locked")) fail("dice", `a turn began with locked dice: ${describe(dice)}`);
    else if (this.#isDecided()) fail("score", `play went on at ${this.#scores.join(", ")}`);
    this.#dice = dice;
    const points = keepPoints(dice, this.#bestKeep(dice), this.rules());
    if (game.rolledPoints !== points) {
      fail("score", `the roll ${describe(dice)} is worth ${points}, not ${game.rolledPoints}`);
    }
  }

  /** The player has stopped or rolled badly; the dice still lie, and nothing is banked yet. */
  turnEnded(game: Game): void {
    const { dice, players } = game;
    if (!this.#dice) fail("score", "a turn ended before its first roll");
    this.#checkDice(dice);
    const score = this.#scores[this.#seat] ?? 0;
    const stops = this.#bestKeep(dice) !== 0;
    const total = score + (stops ? this.#stopPoints(dice, score, this.rules()) : 0);
    const top = Math.max(0, ...this.#scores);
    if (stops && players[this.#seat]?.computer && total < top && top >= this.rules().playTo)
      fail("score", `the computer stopped on ${total}, which has lost to ${top}`);
    this.#scores[this.#seat] = total;
    this.#seat = (this.#seat + 1) % players.length;
    this.#dice = undefined;
    this.#lockedPoints = 0;
  }

  gameEnded(game: Game): void {
    this.look(game);
    const scores = game.players.map(({ score }) => score);
    const leaders = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
    if (!this.#isDecided() || leaders.join() !== game.winners.join()) {
      fail("score", `the game ended at ${scores.join(", ")} with the winners [${game.winners.join(", ")}]`);
    }
  }

  /** At any moment. */
  look(game: Game): void {
    const { dice, players } = game;
    // Before a turn's first roll, and only then, one may roll with nothing pulled.
    const unrolled = game.canRoll ? !diceIn(dice, "pulled") : !game.rolledPoints && !!this.#bestKeep(dice);
    if (this.mayBeAbandoned && unrolled && looksNew(game)) this.#startAnew();
    this.#checkDice(dice);
    for (const [seat, { score }] of players.entries()) {
      const earned = this.#scores[seat] ?? 0;
      if (score !== earned) fail("score", `seat ${seat} has ${score}, where its stops add up to ${earned}`);
    }
  }

  #bestKeep(dice: readonly Die[]): DiceSet {
    return bestKeep(dice, this.rules());
  }

  #startAnew(): void {
    this.#scores = [];
    this.#seat = 0;
    this.#dice = undefined;
    this.#lockedPoints = 0;
  }

  #isDecided(): boolean {
    const { playTo, finishRound, lastTurn } = this.rules();
    // The last turns are over when play comes back to someone who has the goal.
    if (lastTurn) return (this.#scores[this.#seat] ?? 0) >= playTo;
    return this.#scores.some((score) => score >= playTo) && !(finishRound && this.#seat);
  }

  /** Between rolls, dice only move between rolled and pulled. */
  #checkDice(dice: readonly Die[]): void {
    if (dice.length !== this.rules().dice || dice.some(({ face }) => !(face >= 1 && face <= FACES))) {
      fail("dice", `the dice are ${describe(dice)}`);
    }
    const landed = this.#dice;
    if (!landed) return;
    if (freeDice(dice) !== freeDice(landed) || dice.some(({ face }, die) => face !== landed[die]?.face)) {
      fail("dice", `with no roll, ${describe(landed)} became ${describe(dice)}`);
    }
  }

  #lockKept(before: readonly Die[], after: readonly Die[]): void {
    const locked = diceIn(after, "locked");
    // When every die has scored, all are rolled again.
    const kept = locked ? locked & freeDice(before) : freeDice(before);
    const freed = locked && diceIn(before, "locked") & ~locked;
    if (freed || facesOf(before, locked).join() !== facesOf(after, locked).join()) {
      fail("dice", `a roll turned ${describe(before)} into ${describe(after)}`);
    }
    const points = keepPoints(before, kept, this.rules());
    if (!points) fail("score", `a roll followed the worthless keep [${facesOf(before, kept).join(" ")}]`);
    this.#lockedPoints += points;
  }

  #stopPoints(dice: readonly Die[], score: number, rules: AllRules): number {
    const pulled = diceIn(dice, "pulled");
    const points = keepPoints(dice, pulled, rules);
    const total = this.#lockedPoints + points;
    const short = !score && total < rules.startPoints;
    if (!points || (rules.makeItGood && pulled === freeDice(dice)) || (short && !rules.mayStopShort)) {
      fail("score", `the rules forbid a stop at ${total} with ${describe(dice)}`);
    }
    return short ? 0 : total;
  }
}
