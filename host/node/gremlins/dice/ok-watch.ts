// Sees a dialog accepted by a plain tap on OK, and tells what it showed. Other ways to accept one go unseen.
import { FormId, Id } from "../../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import { contains, controlWithId } from "../../../machine/find-control.js";
import type { IdentifiedControl } from "../../../machine/types.js";
import { controlNamed } from "../../../script/controls.js";
import type { Action, Target } from "../../../script/steps.js";

const DIALOGS = [FormId.HouseRules, FormId.Preferences, FormId.Link, FormId.SamLink];
const REFUSALS = [FormId.TooRich, FormId.DemoIsFixed, FormId.Locked];

export interface Dialog {
  form: FormId;
  controls: IdentifiedControl[];
}

function aimedAtOk(machine: HostedMachine, target: Target): Dialog | undefined {
  if (!DIALOGS.includes(machine.formNumber) || !machine.takesInput) return undefined;
  const controls = machine.identifiedControls();
  const ok = controlWithId(controls, Id.Ok);
  const hits =
    typeof target === "string" ? controlNamed(controls, target) === ok : ok && contains(ok, ...target);
  return hits ? { form: machine.formNumber, controls } : undefined;
}

export class OkWatch {
  #isPenDown = false;
  #pressed?: Dialog;
  #tapped?: Dialog;

  /** Takes each step just before it is played. Returns the dialog that the one before accepted. */
  follow(machine: HostedMachine, step: Action): Dialog | undefined {
    const tapped = this.#tapped;
    this.#tapped = step.kind === "penUp" ? this.#pressed : undefined;
    this.#pressed = step.kind === "penDown" && !this.#isPenDown ? aimedAtOk(machine, step.target) : undefined;
    if (step.kind === "penDown") this.#isPenDown = true;
    else if (step.kind === "penUp" || step.kind === "penCancel") this.#isPenDown = false;
    return tapped && ![tapped.form, ...REFUSALS].includes(machine.formNumber) ? tapped : undefined;
  }
}
