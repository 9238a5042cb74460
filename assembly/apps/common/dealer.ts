// Where one game's dice come from.
import { keepFlag } from "../../device/codec";
import { Match } from "../../dice/match";
import { Phase } from "../../dice/protocol";
import { keepWord, scramble, seedDice, throwDice } from "./chance";
import { terms } from "./terms";

export class Dealer {
  /** The machine's or, dealing by turn, this game's. A save of format 1 does not tell it. */
  seed: u32 = 0;
  /** A roll's dice then follow from the seed and its place in the game, whatever was played before. */
  byTurn: bool = false;
  /** The turns begun, by all the seats together. */
  private turns: u32 = 0;
  /** Those of the present turn. */
  private rolls: u32 = 0;

  /** `followsPlay` is false if no die has been rolled since the last call. */
  beginGame(followsPlay: bool): void {
    this.turns = 0;
    if (followsPlay && this.byTurn && !terms.isLocked) this.seed = scramble(this.seed + 1);
  }

  /** Counts a roll whose faces are known already. The dice have been picked up. */
  pass(match: Match): void {
    const opensTurn = match.phase === Phase.Ready;
    this.turns += u32(opensTurn);
    this.rolls = opensTurn ? 0 : this.rolls + 1;
  }

  /** Throws the dice that have been picked up. */
  deal(match: Match): void {
    this.pass(match);
    if (this.byTurn) {
      const ownTurns = (this.turns - 1) / <u32>match.seats;
      seedDice(scramble(scramble(scramble(this.seed) + match.current) + ownTurns) + this.rolls);
    } else if (terms.isLocked && this.turns === 1 && !this.rolls) seedDice(this.seed);
    throwDice(match.faces, match.freeDice);
  }

  keep(): void {
    this.seed = keepWord(this.seed);
    this.byTurn = keepFlag(this.byTurn);
    this.turns = keepWord(this.turns);
    this.rolls = keepWord(this.rolls);
  }
}
