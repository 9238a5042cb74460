// The numbers that the rules share with the host. Saves store the members of Level, Phase and Refusal:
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
/** With doubling, six alike pay eight times their triple. */
export const MAX_DOUBLED_TRIPLE = MAX_ROLL_POINTS / 8;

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

/** Why the player may not roll, stop or move a die. */
export enum Refusal {
  None,
  RollFirst,
  NothingPulled,
  WorthlessDie,
  BelowStart,
  MakeItGood,
  TurnOver,
  DieLocked,
  ComputersTurn,
}

// A played roll is one number: its faces less 1, the dice kept from it, and whether the player then stopped.
export const FACE_BITS = 3;
export const FACE_MASK = 7;
export const KEPT_SHIFT = FACE_BITS * MAX_DICE;
export const STOP_BIT = 1 << (KEPT_SHIFT + MAX_DICE);

/** A bit for each seat that is played on this handheld. With all, the game is not played by link. */
export const ALL_SEATS = (1 << MAX_PLAYERS) - 1;
/** Whoever has just opened a link takes the first seat that they play. */
export const NO_SEAT_YET = 0;
