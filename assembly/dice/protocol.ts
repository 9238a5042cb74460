// The numbers that the rules share with the host. Saves store the members of Level and Phase:
// append, never reorder.

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const FACES = 6;
/** Every score is a multiple of this. */
export const POINT_STEP = 50;
export const MAX_DICE = 6;
// What the solver's fixed memory holds.
export const MAX_PLAY_TO = 20000;
export const MAX_ROLL_POINTS = 10000;

export enum Level {
  Person,
  Novice,
  Classic,
  Expert,
  /** Plays for the highest mean turn. It is a yardstick for simulations, and takes no seat at a table. */
  Mean,
}

export enum Place {
  Rolled,
  Pulled,
  Locked,
}

export enum Phase {
  /** The turn's first roll is still to come. */
  Ready,
  Choosing,
  BadRoll,
  Stopped,
  Over,
}
