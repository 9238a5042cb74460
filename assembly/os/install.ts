import { FormStyle } from "../generated/forms";
import { FormId } from "../generated/system";
import { KeyPage } from "../generated/toolkit";
import { ListHandler } from "./choices";
import { DismissHandler, TipsHandler } from "./dialogs";
import { FatalAlertHandler } from "./fatal-alert";
import { GraffitiHelpHandler } from "./graffiti";
import { FormHandler, handle, handleStyle } from "./handler";
import { KeyboardHandler } from "./keyboard";
import { LauncherHandler } from "./launcher";
import { MenuHandler } from "./menu";

/** Gives the system's behaviour to its own forms, and to every form that no application has claimed. */
export function installSystem(): void {
  for (let page = KeyPage.Letters; page <= KeyPage.Accents; page++) {
    handle(FormId.LetterKeys + page, new KeyboardHandler(page));
  }
  handle(FormId.GraffitiHelp, new GraffitiHelpHandler());
  handle(FormId.Launcher, new LauncherHandler());
  handle(FormId.Blank, new FormHandler());
  handle(FormId.FatalAlert, new FatalAlertHandler());
  handleStyle(FormStyle.List, new ListHandler());
  handleStyle(FormStyle.Menu, new MenuHandler());
  handleStyle(FormStyle.Tips, new TipsHandler());
  handleStyle(FormStyle.Alert, new DismissHandler());
  handleStyle(FormStyle.Dialog, new DismissHandler());
}
