// Push buttons, checkboxes and popups, and the list that a popup opens.

import { Look } from "../generated/forms";
import { FormId } from "../generated/system";
import { SCREEN_SIZE } from "../protocol";
import { lineHeight } from "../toolkit/fonts";
import { entryOf, lineCount } from "../toolkit/text";
import { themeOf, workspace } from "./application";
import { addControl, ControlId, clearControls, controlAt, controlCount } from "./controls";
import { controlResourceOf, formOf } from "./forms";
import { FormHandler } from "./handler";
import { layOut, layOutWindow } from "./layout";
import { closeForm, openForm, topForm, topHandler } from "./windows";

/** The list's frame and its shadow. */
const LIST_MARGIN = 2;

/** Sets a row of push buttons, a checkbox or a popup. `item` tells popups with one id apart. Below 0, none is chosen. */
export function showChoice(id: ControlId, choice: i32, enabled: bool = true, item: i32 = 0): void {
  for (let index = 0; index < controlCount(); index++) {
    const each = controlAt(index);
    if (each.id !== id || (each.look === Look.Popup && each.item !== item)) continue;
    each.enabled = enabled;
    each.choice = choice;
    if (each.look === Look.Popup) each.showText(entryOf(each.choices, max(0, choice)));
    else each.showFlag(each.look === Look.Push ? each.item === choice : choice !== 0);
  }
}

/** Opens its list, or steps to the next choice, as the form's theme has it. */
export function changePopup(index: i32): void {
  const popup = controlAt(index);
  workspace().popup = index;
  if (themeOf(topForm()).stepsPopups)
    topHandler().select(popup.id, (popup.choice + 1) % lineCount(popup.choices));
  else {
    openForm(FormId.PopupList);
    // The frame is control 0, and the rows follow.
    workspace().focus = max(0, popup.choice) + 1;
  }
}

/** The item of the popup whose choice is being passed to `select`. */
export function popupItem(): i32 {
  return controlAt(workspace().popup).item;
}

/** A row has its popup's id, and its choice as its item. */
export class ListHandler extends FormHandler {
  prepare(): void {
    layOutWindow(workspace().depth - 2);
    const popup = controlAt(workspace().popup);
    const id = popup.id;
    const choices = popup.choices;
    const choice = popup.choice;
    const x = popup.x;
    const width = popup.width;
    const rowHeight = lineHeight(popup.font);
    const rows = lineCount(choices);
    const top = min(popup.y, SCREEN_SIZE - LIST_MARGIN - rows * rowHeight);
    const template = formOf(FormId.PopupList);
    clearControls();
    for (let row = -1; row < rows; row++) {
      const isFrame = row < 0;
      const added = addControl(controlResourceOf(template, isFrame ? 0 : 1));
      added.x = x;
      added.y = top + max(row, 0) * rowHeight;
      added.width = width;
      added.height = isFrame ? rows * rowHeight : rowHeight;
      if (isFrame) continue;
      added.id = id;
      added.item = row;
      added.name = entryOf(choices, row);
      added.showFlag(row === choice);
    }
  }

  select(id: ControlId, choice: i32): void {
    closeForm();
    layOut();
    topHandler().select(id, choice);
  }
}
