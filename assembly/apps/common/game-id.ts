// Tells one game from another, in whatever save it is found. It has no bearing on play.
import { keepWord, peekAtChance, scramble } from "./chance";

/** The host's own chance, so that two people's games from one seed differ. It is never saved. */
class Salt {
  high: u32 = 0;
  low: u32 = 0;
}

const salt = new Salt();

export function setSalt(high: u32, low: u32): void {
  salt.high = high;
  salt.low = low;
}

export class GameId {
  high: u32 = 0;
  low: u32 = 0;

  constructor(private readonly app: u32) {}

  /** With no salt, it follows from what is saved and from `mark`. */
  renew(mark: u32 = 0): void {
    this.high = scramble(this.high + this.app + salt.high + peekAtChance());
    this.low = scramble(this.low + this.high + salt.low + mark);
  }

  /** For a rematch by link: it is the same match, whichever of its players begin it. */
  follow(): void {
    this.high = scramble(this.high + this.low);
    this.low = scramble(this.low + this.high + 1);
  }

  keep(): void {
    this.high = keepWord(this.high);
    this.low = keepWord(this.low);
  }
}
