// Rolls that were played elsewhere, and are still to be shown here.
import { keep, keepEach } from "../../device/codec";
import { MAX_ROLLS } from "../protocol";
import { LAST_PLAYED_ROLL, PlayedRoll } from "./played-roll";

export class Playback {
  /** The last comes first. */
  readonly rolls: StaticArray<PlayedRoll> = new StaticArray<PlayedRoll>(MAX_ROLLS);
  count: i32 = 0;

  /** The roll that is on the table or, between turns, the next. */
  get roll(): PlayedRoll {
    return this.rolls[this.count - 1];
  }

  keep(): void {
    this.count = keep(this.count, 0, MAX_ROLLS);
    keepEach(this.rolls, this.count, 0, LAST_PLAYED_ROLL);
  }
}
