export const NAME_LENGTH = 8;
export const MAX_WINS = 9999;
export const MAX_LOADED_DICE = 4096;

export enum App {
  Palm5000,
  Sam5000,
}

/** In place of an App: the game that is on screen, or that last was. */
export const LATEST_GAME = -1;

export enum Speed {
  Slow,
  Medium,
  Fast,
}

export enum Happening {
  Roll,
  BadRoll,
  TurnEnd,
  GameOver,
  /** A game under way, or names or wins, are about to be thrown away. */
  Discard,
  /** The player wants the game's link. */
  Share,
}

/** Five times a long game's. Later rolls are left out of its history. */
export const MAX_ROLLS = 1024;

/** The 32-bit words of the dice generator. */
export const CHANCE_WORDS = 4;
