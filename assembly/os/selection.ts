// What happens when a control is chosen, by the pen or by a key.

import { Look } from "../generated/forms";
import { Id } from "../generated/system";
import { changePopup } from "./choices";
import { controlAt } from "./controls";
import { openMenu } from "./menu";
import { click } from "./sound";
import { openForm, topForm, topHandler } from "./windows";

/** The Palm is silent for these. A gadget makes a sound of its own. */
function isSilent(look: Look): bool {
  return look === Look.MenuItem || look === Look.MenuTitle || look === Look.TipsIcon || look === Look.Gadget;
}

/** The controls must be laid out. */
export function choose(index: i32): void {
  const chosen = controlAt(index);
  if (!chosen.takesPen) return;
  if (!chosen.enabled) {
    topHandler().refuse(chosen.id, chosen.item);
    return;
  }
  if (!isSilent(chosen.look)) click();
  if (chosen.id === Id.Title) openMenu();
  else if (chosen.look === Look.TipsIcon) openForm(topForm().tips);
  else if (chosen.look === Look.Popup) changePopup(index);
  else if (chosen.look === Look.Checkbox) topHandler().select(chosen.id, chosen.value ^ 1);
  else if (chosen.look !== Look.Field) topHandler().select(chosen.id, chosen.item);
}
