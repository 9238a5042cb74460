// The public names of the games' enums. A name's index is the member's value.
import type {
  AppName,
  Dealing,
  Edition,
  LevelName,
  MachineOptions,
  PlaceName,
  Preferences,
  Seat,
} from "./types.js";

export const APP_NAMES: readonly AppName[] = ["5000", "sam5000"];
export const EDITIONS: readonly Edition[] = ["registered", "demo"];
export const DEALINGS: readonly Dealing[] = ["in-order", "by-turn"];
export const PLACE_NAMES: readonly PlaceName[] = ["rolled", "pulled", "locked"];
/** From Level.Novice on: Level.Person has no name. */
export const LEVEL_NAMES: readonly LevelName[] = ["novice", "classic", "expert"];

/** As attributes and scripts spell a seat: `computer`, `computer:expert`, `expert`, or else a person's name. */
export function seatNamed(text: string): Seat {
  const [spelled, level = "classic"] = /^computer\s*(?::\s*(.*))?$/.exec(text.toLowerCase()) ?? [];
  // A level that does not exist is left for the check of the options to name.
  const computer = spelled ? (level as LevelName) : LEVEL_NAMES.find((name) => name === text.toLowerCase());
  return computer === undefined ? text : { computer };
}

/** As the attribute and the flag spell them: how many there are, or a list. */
export function seatingNamed(text: string): Pick<MachineOptions, "players" | "preferences"> {
  if (/^\d+$/.test(text)) return { preferences: { players: Number(text) as Preferences["players"] } };
  return { players: text.split(text.includes(",") ? /\s*,\s*/ : /\s+/).map(seatNamed) };
}
