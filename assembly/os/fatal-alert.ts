// What a host shows, on a fresh device, after another has trapped.

import { resetPressed } from "../device/host";
import { FormId } from "../generated/system";
import { Application, activate } from "./application";
import { ControlId } from "./controls";
import { FormHandler } from "./handler";
import { MAX_APPLICATIONS } from "./launcher";
import { openForm } from "./windows";

/** The number of no application, nor of the launcher. */
const FATAL_ALERT = MAX_APPLICATIONS + 1;

class FatalApplication extends Application {}

export class FatalAlertHandler extends FormHandler {
  select(_id: ControlId, _value: i32): void {
    resetPressed();
  }
}

/** In place of switching on. */
export function showFatalAlert(): void {
  activate(new FatalApplication(FATAL_ALERT, FormId.Blank));
  openForm(FormId.FatalAlert);
}
