// Visits to dialogs of the menus. Exploring alone seldom gets through one.
import { Id } from "../../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import { centreOf, controlWithId } from "../../../machine/find-control.js";
import type { IdentifiedControl } from "../../../machine/types.js";
import type { Chance } from "../chance.js";
import { tapAt } from "../gestures.js";
import type { Errand } from "../guide.js";
import { OPEN_MENU, wayToItem } from "./menus.js";

/** The menu, its title, and the item. */
const GESTURES_TO_OPEN = 3;
const MOST_RULE_TAPS = 40;
const MOST_CHOICE_TAPS = 4;
const RULE_PREFERENCES = [Id.PlayTo, Id.StartPoints, Id.MakeItGood];
/** One visit to House Rules in so many tries for rules that it must refuse. */
const TOO_RICH_ERRANDS = 8;

function enriches({ id, name }: IdentifiedControl): boolean {
  return id === Id.Rule ? name === "Doubling" || name === "Three 1s" : id === Id.Step && name === "+500";
}

/** Opens an item of a menu, taps some of its choices, and accepts. */
function errand(
  chance: Chance,
  machine: HostedMachine,
  item: Id,
  isChoice: (control: IdentifiedControl) => boolean,
  mostTaps: number,
): Errand {
  let opening = GESTURES_TO_OPEN;
  let tapsLeft = chance.below(mostTaps + 1);
  return () => {
    const controls = machine.identifiedControls();
    const choices = controls.filter(isChoice);
    if (!choices.length) {
      if (!opening--) return undefined;
      const way = wayToItem(controls, item);
      return way ? tapAt(centreOf(way)) : [OPEN_MENU];
    }
    opening = 0;
    const control = tapsLeft-- > 0 ? chance.pick(choices) : controlWithId(controls, Id.Ok);
    return control && tapAt(centreOf(control));
  };
}

export function randomErrand(chance: Chance, machine: HostedMachine, maySolve: boolean): Errand {
  if (maySolve && chance.oneIn(2))
    return errand(
      chance,
      machine,
      Id.Review,
      ({ id, name }) => id === Id.Seat || name === "Tips",
      MOST_CHOICE_TAPS,
    );
  if (machine.app !== "5000" || chance.oneIn(3))
    return errand(chance, machine, Id.Link, ({ id }) => id === Id.Where, MOST_CHOICE_TAPS);
  if (chance.oneIn(3))
    return errand(
      chance,
      machine,
      Id.Preferences,
      ({ id }) => RULE_PREFERENCES.includes(id),
      MOST_CHOICE_TAPS,
    );
  if (chance.oneIn(TOO_RICH_ERRANDS)) return errand(chance, machine, Id.HouseRules, enriches, MOST_RULE_TAPS);
  const ids = [Id.Rule, Id.Step, ...(chance.oneIn(3) ? [Id.Preset] : [])];
  return errand(chance, machine, Id.HouseRules, ({ id }) => ids.includes(id), MOST_RULE_TAPS);
}
