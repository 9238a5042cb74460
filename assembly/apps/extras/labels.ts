// Each game has its own forms for the screens under Extras, with the same ids. Their labels are
// templates, which are filled in with these.
import { Id, Texts } from "../../generated/apps";
import { control } from "../../os/controls";
import { format, numberText, Text } from "../../toolkit/text";

/** To one decimal place. */
export function decimalText(number: f64): Text {
  const tenths = <i32>nearest(number * 10);
  return format(Texts.Decimal, numberText(tenths / 10), numberText(tenths % 10));
}

export function percentText(chance: f64): Text {
  return decimalText(100 * chance);
}

/** Fills in a label's template, or hides the label if there is nothing to fill it with. */
export function fillIn(id: Id, item: i32, first: Text, second: Text = 0, third: Text = 0): void {
  const label = control(id, item);
  label.hidden = !first;
  if (first && label.id === id) label.name = format(label.name, first, second, third);
}
