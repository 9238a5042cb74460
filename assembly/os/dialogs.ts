// Dialogs that need no code of an application's: those that any button closes, and Tips.
import { Id } from "../generated/system";
import { Key } from "../protocol";
import { lineHeight } from "../toolkit/fonts";
import { lineCount } from "../toolkit/text";
import { workspace } from "./application";
import { ControlId, control } from "./controls";
import { FormHandler } from "./handler";
import { closeForm } from "./windows";

export class DismissHandler extends FormHandler {
  select(_id: ControlId, _value: i32): void {
    closeForm();
  }
}

function visibleLines(): i32 {
  return control(Id.Body).height / lineHeight(control(Id.Body).font);
}

/** The scroll at which the last line is at the bottom. */
export function lastScroll(): i32 {
  return max(0, lineCount(control(Id.Body).name) - visibleLines());
}

function scrollBy(pages: i32): void {
  // One line stays in sight from page to page.
  workspace().scroll = max(0, min(lastScroll(), workspace().scroll + pages * (visibleLines() - 1)));
}

export class TipsHandler extends FormHandler {
  prepare(): void {
    const last = lastScroll();
    control(Id.Body).choice = workspace().scroll;
    control(Id.ScrollUp).enabled = workspace().scroll > 0;
    control(Id.ScrollDown).enabled = workspace().scroll < last;
    control(Id.ScrollUp).hidden = !last;
    control(Id.ScrollDown).hidden = !last;
  }

  select(id: ControlId, _value: i32): void {
    if (id === Id.Done) closeForm();
    else scrollBy(id === Id.ScrollUp ? -1 : 1);
  }

  press(key: Key): bool {
    if (key !== Key.Up && key !== Key.Down) return false;
    scrollBy(key === Key.Up ? -1 : 1);
    return true;
  }
}
