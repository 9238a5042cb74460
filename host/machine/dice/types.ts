import type { PREFERENCE_FIELDS, PreferenceName, PresetName, RULE_FIELDS, RuleName } from "./rule-fields.js";

export type AppName = "5000" | "sam5000";
export type Edition = "registered" | "demo";
export type Dealing = "in-order" | "by-turn";
export type LevelName = "novice" | "classic" | "expert";
export type PlaceName = "rolled" | "pulled" | "locked";

/** A person's name, or a seat that the computer plays. */
export type Seat = string | { computer: LevelName };

/** With `startPoints` 0, any total opens a score; `sound` 0 is off. */
export type Preferences = { [Name in PreferenceName]: (typeof PREFERENCE_FIELDS)[Name]["choices"][number] };

type Fields = typeof RULE_FIELDS;

export type AllRules = {
  -readonly [Name in RuleName]: Fields[Name]["kind"] extends "switch" ? boolean : number;
};
/** Those that house rules can change. */
export type Rules = {
  [Name in RuleName as Fields[Name] extends { fixed: true } ? never : Name]: AllRules[Name];
};

/** A preset, or changes to a game's own rules. */
export type HouseRules = PresetName | Partial<Rules>;

export interface MachineOptions {
  app?: AppName;
  edition?: Edition;
  /** 0 to 4294967295. Absent: unpredictable. */
  seed?: number;
  /** Skips name entry and sets the number of players. */
  players?: readonly Seat[];
  preferences?: Partial<Preferences>;
  /** Of 5000: a preset, or changes to its own rules. A preference that is given wins over them. */
  rules?: HouseRules;
  /** With "by-turn", a seat's nth turn has the same luck however the turns before it were played. */
  dealing?: Dealing;
  /** The player cannot change rules, seats or levels, and gets no hints. Each game has the seed's dice. */
  locked?: boolean;
  /** Goes on from a match record. It holds the game, its rules, players and dice, and wins over those options. */
  record?: string;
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
