// The way to a menu's item, in either game.
import { Id } from "../../../machine/dice/generated/names.js";
import { controlWithId } from "../../../machine/find-control.js";
import type { IdentifiedControl } from "../../../machine/types.js";
import type { Action } from "../../../script/steps.js";

export const OPEN_MENU: Action = { kind: "press", key: "menu" };

// Places in the menu bar of 5000.
const GAME_TITLE = 1;
const EXTRAS_TITLE = 2;

/** The next control to tap; none unless a menu is open. */
export function wayToItem(controls: readonly IdentifiedControl[], item: Id): IdentifiedControl | undefined {
  return (
    controls.find(({ id }) => id === item) ??
    controlWithId(controls, Id.MenuTitle, item === Id.Preferences ? GAME_TITLE : EXTRAS_TITLE) ??
    controls.find(({ id, role }) => id === Id.Coach && role === "button")
  );
}
