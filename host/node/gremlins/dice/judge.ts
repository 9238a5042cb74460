// Gives each game its referee, and tells them what happens.

import { Happening } from "../../../../assembly/apps/protocol.js";
import { FormId } from "../../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import { APP_NAMES } from "../../../machine/dice/names.js";
import { PREFERENCES } from "../../../machine/dice/rule-fields.js";
import type { AppName } from "../../../machine/dice/types.js";
import { diceStep } from "../../../script/dice/dialect.js";
import type { Action } from "../../../script/steps.js";
import { fail } from "../fault.js";
import type { Judge } from "../guide.js";
import { Referee } from "./referee.js";
import { facesOf, freeDice } from "./scoring.js";

/** Every way to abandon a game leads through some other form. */
const TABLES = [FormId.Table, FormId.SamTable];

export class DiceJudge implements Judge<HostedMachine> {
  /** The rolls so far. */
  progress = 0;
  readonly finished: Record<string, number> = Object.fromEntries(APP_NAMES.map((app) => [app, 0]));
  readonly #referees = new Map<AppName, Referee>();
  /** The faces that came up, by the index of the step. */
  readonly #faces = new Map<number, number[]>();
  #step = -1;
  #machine!: HostedMachine;

  watch(machine: HostedMachine): void {
    this.#machine?.listen();
    this.#machine = machine;
    machine.listen((happening) => this.#judge(happening));
    // After a restart they go on with their own count, to which the restored games are then held.
    if (this.#referees.size) return;
    for (const app of APP_NAMES) {
      this.#referees.set(app, new Referee(machine.tableOf(app), () => this.#machine.rulesOf(app)));
    }
    this.beforeStep(-1);
  }

  beforeStep(index: number): void {
    this.#step = index;
    const mayBeAbandoned = !TABLES.includes(this.#machine.formNumber) || !this.#machine.takesInput;
    for (const [app, referee] of this.#referees) {
      // Waiting input may have given a game up and then left it, unseen.
      if (referee.mayBeAbandoned && !mayBeAbandoned) referee.look(this.#machine.tableOf(app).game);
      referee.mayBeAbandoned = mayBeAbandoned;
    }
  }

  look(): void {
    const { app: onScreen } = this.#machine;
    for (const app of onScreen === "system" ? APP_NAMES : [onScreen]) {
      this.#referees.get(app)?.look(this.#machine.tableOf(app).game);
    }
  }

  /** Loads each roll just before it is made. */
  withoutChance(steps: readonly Action[]): Action[] {
    return steps.flatMap((step, index) => {
      const rolled = this.#faces.get(index);
      if (step.kind === "own") return [];
      return rolled ? [diceStep(rolled), step] : [step];
    });
  }

  /** The referee takes the core's word for the rules, so this holds them to what was chosen. */
  #checkPreferences(): void {
    const rules: Record<string, unknown> = this.#machine.rulesOf("5000");
    PREFERENCES.forEach(([name, { choices }], index) => {
      const chosen = choices[this.#machine.core.wasm.choiceInPlay(index)];
      if (name in rules && rules[name] !== chosen)
        fail("score", `${name} is ${rules[name]}, where ${chosen} was chosen`);
    });
  }

  /**
   * Runs inside the core's call, as queued input can pull dice and stop within one instant.
   * That is safe for reading a game and its rules alone: they change nothing, and the game is whole here.
   */
  #judge(happening: Happening): void {
    const { app } = this.#machine;
    const game = this.#machine.game();
    const referee =
      this.#referees.get(app as AppName) ?? fail("dice", "the dice were played while no game was on screen");
    if (happening === Happening.Roll) {
      this.progress++;
      this.#checkPreferences();
      this.#faces.set(this.#step, [
        ...(this.#faces.get(this.#step) ?? []),
        ...facesOf(game.dice, freeDice(game.dice)),
      ]);
      referee.rolled(game);
    } else if (happening === Happening.TurnEnd) referee.turnEnded(game);
    else if (happening === Happening.GameOver) {
      this.finished[app] = (this.finished[app] ?? 0) + 1;
      referee.gameEnded(game);
    }
  }
}
