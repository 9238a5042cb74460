// Whether the windows in a save are such as use could have led to.

import { demand, isPossible } from "../device/codec";
import { FormStyle, Look } from "../generated/forms";
import { FormId } from "../generated/system";
import { Application, activate, activeApplication, themeOf, workspace } from "./application";
import { controlAt } from "./controls";
import { lastScroll } from "./dialogs";
import { FormNumber, formOf, hasStyle, isTransient } from "./forms";
import { isKeyboard } from "./keyboard";
import { applicationOf, launcher } from "./launcher";
import { layOut, layOutWindow } from "./layout";
import { hasMenuBar, pullDownCount } from "./menu";
import { formAtLevel, topForm } from "./windows";

function opensFromBeneath(level: i32): bool {
  const application = activeApplication();
  const form = formAtLevel(level);
  const number = <FormNumber>form.number;
  const beneath = formAtLevel(level - 1);
  if (!number || isTransient(beneath)) return false;
  if (<i32>beneath.tips === number) return true;
  if (hasStyle(form, FormStyle.Menu)) {
    return hasMenuBar(beneath) && <u32>(number - beneath.menu) <= <u32>pullDownCount(beneath.menu);
  }
  if (number === FormId.GraffitiHelp) return beneath.menu !== 0;
  if (isKeyboard(number)) return beneath.hasField !== 0 && !isKeyboard(beneath.number);
  if (number === FormId.PopupList) {
    layOutWindow(level - 1);
    return !themeOf(beneath).stepsPopups && controlAt(workspace().popup).look === Look.Popup;
  }
  const isOwn = form.owner === formOf(application.mainForm).owner;
  return isOwn && number !== application.mainForm && application.opensOver(form, beneath);
}

function demandPossibleStack(application: Application): void {
  const state = application.workspace;
  activate(application);
  demand(state.forms[0] === application.mainForm);
  for (let level = 1; isPossible() && level < state.depth; level++) demand(opensFromBeneath(level));
  if (!isPossible()) return;
  layOut();
  // The text may have been longer in the release that saved it.
  if (hasStyle(topForm(), FormStyle.Tips)) state.scroll = min(state.scroll, lastScroll());
  else demand(!state.scroll);
}

/** Laying out reads the applications' own state, so this does nothing once the save is spoiled. */
export function demandPossibleWindows(): void {
  const wasActive = activeApplication();
  for (let number = 0; number < launcher.count; number++) demandPossibleStack(applicationOf(number));
  demandPossibleStack(launcher);
  activate(wasActive);
}
