export type RecordErrorCode =
  // The text
  | "not-a-record"
  | "damaged"
  | "too-large"
  | "too-new"
  // The play
  | "illegal-move"
  | "computer-move"
  // What was expected of it
  | "app"
  | "rules"
  | "dealing"
  | "seed"
  | "dice"
  | "players"
  // The game that was to be recorded
  | "incomplete";

/** A match record that cannot be made, opened or accepted. The name, the code and `roll` are public. */
export class RecordError extends Error {
  override name = "RecordError";

  constructor(
    message: string,
    readonly code: RecordErrorCode,
    /** The number of the roll at fault, from 1. */
    readonly roll?: number,
  ) {
    super(message);
  }
}
