// Where the latest game began, so that shrinking can skip the taps that set it up.
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import { PREFERENCE_FIELDS, PREFERENCES } from "../../../machine/dice/rule-fields.js";
import { defaultRules, OPEN_RULES } from "../../../machine/dice/rules.js";
import type { AppName, MachineOptions } from "../../../machine/dice/types.js";

export interface Opening {
  id: string;
  /** The index of the step that made the first roll. */
  step: number;
  /** They lay the same table. */
  options: MachineOptions;
}

const SPEED = PREFERENCES.findIndex(([name]) => name === "speed");

function optionsFor(machine: HostedMachine, app: AppName, { seed, dealing }: MachineOptions): MachineOptions {
  const [rules, own] = [machine.rulesOf("5000"), defaultRules("5000")];
  const changed = OPEN_RULES.filter((name) => app === "5000" && rules[name] !== own[name]);
  return {
    app,
    seed,
    dealing,
    rules: Object.fromEntries(changed.map((name) => [name, rules[name]])),
    preferences: { speed: PREFERENCE_FIELDS.speed.choices[machine.core.wasm.choiceInPlay(SPEED)] },
    players: machine.game().players.map(({ name, computer }) => (computer ? { computer } : name)),
  };
}

export class Openings {
  /** Of the game that last had a roll. */
  latest?: Opening;
  readonly #byApp = new Map<AppName, Opening>();

  constructor(private readonly options: MachineOptions) {}

  rolled(machine: HostedMachine, app: AppName, step: number): void {
    const id = machine.gameId;
    if (this.#byApp.get(app)?.id !== id)
      this.#byApp.set(app, { id, step, options: optionsFor(machine, app, this.options) });
    this.latest = this.#byApp.get(app);
  }
}
