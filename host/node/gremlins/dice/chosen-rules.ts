// The referee takes the core's word for the rules. This holds that word to what was chosen, by option or in a dialog.
import { FormId, Id } from "../../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import { rulesOfOptions } from "../../../machine/dice/options.js";
import { PREFERENCE_FIELDS, RULES } from "../../../machine/dice/rule-fields.js";
import { type AllRules, defaultRules } from "../../../machine/dice/rules.js";
import type { AppName, MachineOptions } from "../../../machine/dice/types.js";
import { controlWithId } from "../../../machine/find-control.js";
import type { Action } from "../../../script/steps.js";
import { fail } from "../fault.js";
import type { Dialog } from "./ok-watch.js";

const RULE_DIALOGS = [FormId.HouseRules, FormId.Preferences];
/** To open a dialog, change a rule and accept. */
const GESTURES_TO_CHANGE = 3;
const NO_INPUT: readonly Action["kind"][] = ["wait", "settle", "own", "restart"];

function rulesShown({ form, controls }: Dialog): Partial<AllRules> {
  if (form === FormId.HouseRules) {
    const rows = controls.filter(({ id }) => id === Id.Rule);
    return Object.fromEntries(rows.map(({ item, value }) => [RULES[item]?.[0], value]));
  }
  const start = controls.find(({ id, value }) => id === Id.StartPoints && value);
  return {
    playTo: Number(controlWithId(controls, Id.PlayTo)?.value),
    makeItGood: Boolean(controlWithId(controls, Id.MakeItGood)?.value),
    ...(start && { startPoints: PREFERENCE_FIELDS.startPoints.choices[start.item] }),
  };
}

function expectRules(found: Partial<AllRules>, wanted: Partial<AllRules>, source: string): void {
  for (const [name] of RULES) {
    if (name in wanted && name in found && found[name] !== wanted[name])
      fail("score", `${name} is ${found[name]}, where ${source} ${wanted[name]}`);
  }
}

export class ChosenRules {
  /** As much as is known of those for the next game of 5000. */
  #chosen: Partial<AllRules>;
  /** The game of 5000 that last had a roll, and the rules that it began with. */
  #game?: { id: string; rules: AllRules };
  /** The game on the table need not follow Preferences. Nor need a resumed one, which may have begun, follow House Rules. */
  #exemptId?: string;
  /** Gestures in the queue, or more. */
  #waiting = 0;
  readonly #isResumed: boolean;
  readonly #areFixed: boolean;

  constructor(options: MachineOptions) {
    this.#isResumed = Boolean(options.save ?? options.record);
    this.#chosen = this.#isResumed ? {} : rulesOfOptions(options);
    this.#areFixed = !this.#isResumed && (options.locked || options.edition === "demo");
  }

  /** `accepted` is the dialog that the step before this one closed with OK. */
  beforeStep(machine: HostedMachine, step: Action, accepted?: Dialog): void {
    if (this.#areFixed) return;
    if (accepted && RULE_DIALOGS.includes(accepted.form)) {
      this.#chosen = rulesShown(accepted);
      const waits = accepted.form === FormId.Preferences || this.#isResumed;
      this.#exemptId = waits ? machine.gameId : undefined;
    }
    if (NO_INPUT.includes(step.kind)) return;
    const form = machine.formNumber;
    const isInDialog = RULE_DIALOGS.includes(form);
    if (isInDialog && !this.#waiting)
      expectRules(
        rulesShown({ form, controls: machine.identifiedControls() }),
        this.#chosen,
        "the choice was",
      );
    this.#waiting = machine.takesInput ? 0 : this.#waiting + Number(step.kind !== "penDown");
    // Waiting input may get through a dialog unseen.
    if (isInDialog || this.#waiting >= GESTURES_TO_CHANGE) this.#chosen = {};
  }

  rolled(machine: HostedMachine, app: AppName): void {
    const rules = machine.rulesOf(app);
    const id = machine.gameId;
    if (app !== "5000") expectRules(rules, defaultRules(app), "this game always has");
    else if (id === this.#game?.id) expectRules(rules, this.#game.rules, "the game began with");
    else {
      if (id !== this.#exemptId) expectRules(rules, this.#chosen, "the choice was");
      this.#game = { id, rules };
    }
  }
}
