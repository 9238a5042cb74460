import type { PREFERENCE_FIELDS, PreferenceName } from "./rule-fields.js";

export type AppName = "5000" | "sam5000";
export type Edition = "registered" | "demo";
export type LevelName = "novice" | "classic" | "expert";
export type PlaceName = "rolled" | "pulled" | "locked";

/** A person's name, or a seat that the computer plays. */
export type Seat = string | { computer: LevelName };

/** With `startPoints` 0, any total opens a score; `sound` 0 is off. */
export type Preferences = { [Name in PreferenceName]: (typeof PREFERENCE_FIELDS)[Name]["choices"][number] };

export interface MachineOptions {
  app?: AppName;
  edition?: Edition;
  /** 0 to 4294967295. Absent: unpredictable. */
  seed?: number;
  /** Skips name entry and sets the number of players. */
  players?: readonly Seat[];
  preferences?: Partial<Preferences>;
  /** False hides the Extras menu. */
  extras?: boolean;
  /** False hides the launcher, and with it the other game. */
  launcher?: boolean;
  /** Resumes. A save holds every other option, and wins over them. */
  save?: Uint8Array;
}

export interface Player {
  name: string;
  score: number;
  wins: number;
  /** The computer's level, or false for a person. */
  computer: LevelName | false;
}

export interface Die {
  face: number;
  place: PlaceName;
}

export interface Game {
  players: Player[];
  /** An index into `players`. */
  current: number;
  /** A die keeps its index all turn. */
  dice: Die[];
  rolledPoints: number;
  turnPoints: number;
  canRoll: boolean;
  canStop: boolean;
  /** Indexes into `players`; empty until the game is over. */
  winners: number[];
}
