import { dottedRule } from "../device/screen";
import { Look } from "../generated/forms";
import { Id } from "../generated/system";
import { drawDialog, drawPanel, drawTab, drawTipsIcon } from "../toolkit/frames";
import {
  drawButton,
  drawCheckbox,
  drawField,
  drawIcon,
  drawListRow,
  drawMenuItem,
  drawMenuTitle,
  drawPopup,
  drawPushButton,
} from "../toolkit/looks";
import { drawLines } from "../toolkit/widget";
import { isCursorLit } from "./blink";
import { Control } from "./controls";

/** How forms look, and how they answer the pen and the keys. This one is the Palm's. */
export class Theme {
  /** A cursor always lights one control, and follows the pen. Otherwise a ring shows once a key has moved it. */
  hasCursor: bool = false;
  /** A popup steps to its next choice, and opens no list. */
  stepsPopups: bool = false;
  /** Its labels are drawn in capitals. */
  shouts: bool = false;
  /** Of the cursor in a field. */
  blinks: bool = true;

  /** Draws any control but a gadget. `lit` is a button under the pen, a chosen push button or a highlighted row. */
  paint(control: Control, lit: bool, onTop: bool): void {
    switch (control.look) {
      case Look.Tab:
        drawTab(control);
        break;
      case Look.Dialog:
        drawDialog(control);
        break;
      case Look.Panel:
        drawPanel(control, control.id === Id.PullDown);
        break;
      case Look.TipsIcon:
        drawTipsIcon(control, lit);
        break;
      case Look.Label:
        drawLines(control, control.name, control.choice);
        break;
      case Look.Value:
        drawLines(control, control.valueText);
        break;
      case Look.Rule:
        dottedRule(control.x, control.y, control.width);
        break;
      case Look.Icon:
        drawIcon(control, control.enabled, lit);
        break;
      case Look.Button:
        drawButton(control, lit);
        break;
      case Look.Push:
      case Look.Key:
        drawPushButton(control, lit);
        break;
      case Look.Checkbox:
        drawCheckbox(control, <bool>control.value !== lit);
        break;
      case Look.Popup:
        drawPopup(control, control.valueText, lit);
        break;
      case Look.Row:
        drawListRow(control, lit);
        break;
      case Look.Field:
        drawField(
          control,
          control.valueText,
          control.selectedFrom,
          control.selectedTo,
          onTop && isCursorLit(),
        );
        break;
      case Look.MenuTitle:
        drawMenuTitle(control, control.value !== 0);
        break;
      case Look.MenuItem:
        drawMenuItem(control, control.item, lit);
        break;
    }
  }
}

export const PALM_THEME = new Theme();
