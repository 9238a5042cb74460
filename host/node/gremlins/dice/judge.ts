// Gives each game its referee, and tells them what happens.

import { Happening } from "../../../../assembly/apps/protocol.js";
import { FormId } from "../../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import { APP_NAMES } from "../../../machine/dice/names.js";
import type { AppName, MachineOptions } from "../../../machine/dice/types.js";
import { diceStep } from "../../../script/dice/dialect.js";
import type { Action } from "../../../script/steps.js";
import { fail } from "../fault.js";
import type { Judge, Shortcut } from "../guide.js";
import { ChosenRules } from "./chosen-rules.js";
import { awaySeats, checkOwnSeat, checkSeatsChosen, waitsForLink } from "./link.js";
import { OkWatch } from "./ok-watch.js";
import { Openings } from "./openings.js";
import { Referee } from "./referee.js";
import { facesOf, freeDice } from "./scoring.js";
import { Scribe } from "./scribe.js";

/** Every way to abandon a game leads through some other form. */
const TABLES = [FormId.Table, FormId.SamTable];

export class DiceJudge implements Judge<HostedMachine> {
  /** The rolls so far, and the steps at a table that rightly waits for a link. */
  progress = 0;
  readonly finished: Record<string, number> = Object.fromEntries(APP_NAMES.map((app) => [app, 0]));
  readonly #referees = new Map<AppName, Referee>();
  /** The faces that came up, by the index of the step. */
  readonly #faces = new Map<number, number[]>();
  #step = -1;
  #machine!: HostedMachine;
  readonly #okWatch = new OkWatch();
  readonly #chosenRules: ChosenRules;
  readonly #scribe: Scribe;
  readonly #openings: Openings;
  /** As the step began; none if it may reach a dialog first. */
  #awaySeats = 0;
  #hasLoadedDice = false;

  constructor(options: MachineOptions) {
    this.#chosenRules = new ChosenRules(options);
    this.#scribe = new Scribe(options);
    this.#openings = new Openings(options);
  }

  watch(machine: HostedMachine): void {
    this.#machine?.listen();
    this.#machine = machine;
    machine.listen((happening) => this.#judge(happening));
    this.#scribe.takeRecordInMidGame(machine);
    // After a restart they go on with their own count, to which the restored games are then held.
    if (this.#referees.size) return;
    for (const app of APP_NAMES) {
      this.#referees.set(app, new Referee(machine.tableOf(app), () => this.#machine.rulesOf(app)));
    }
    this.beforeStep(-1, { kind: "restart" });
  }

  beforeStep(index: number, step: Action): void {
    const machine = this.#machine;
    this.#step = index;
    const accepted = this.#okWatch.follow(machine, step);
    if (accepted) checkSeatsChosen(machine, accepted);
    this.#chosenRules.beforeStep(machine, step, accepted);
    this.#hasLoadedDice = machine.core.wasm.loadedDiceCount() > 0;
    const mayBeAbandoned = !TABLES.includes(machine.formNumber) || !machine.takesInput;
    this.#awaySeats = mayBeAbandoned ? 0 : awaySeats(machine);
    if (this.#awaySeats && waitsForLink(machine)) this.progress++;
    for (const [app, referee] of this.#referees) {
      // Waiting input may have given a game up and then left it, unseen.
      if (referee.mayBeAbandoned && !mayBeAbandoned) referee.look(machine.tableOf(app).game);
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
  withoutChance(steps: readonly Action[], from = 0): Action[] {
    return steps.flatMap((step, index) => {
      const rolled = this.#faces.get(index);
      if (step.kind === "own" || index < from) return [];
      return rolled ? [diceStep(rolled), step] : [step];
    });
  }

  shortcut(steps: readonly Action[]): Shortcut | undefined {
    const { latest } = this.#openings;
    if (!latest) return undefined;
    const from = latest.step - Number(steps[latest.step]?.kind === "penUp");
    return { options: latest.options, steps: this.withoutChance(steps, from) };
  }

  audit(): Promise<void> {
    this.#scribe.takeRecordInMidGame(this.#machine);
    return this.#scribe.verifyAll();
  }

  /**
   * Runs inside the core's call, as queued input can pull dice and stop within one instant.
   * That is safe for reading a game, its rules and its record alone: they change nothing, and the game is whole here.
   */
  #judge(happening: Happening): void {
    const machine = this.#machine;
    const app = machine.app as AppName;
    const game = machine.game();
    const referee =
      this.#referees.get(app) ?? fail("dice", "the dice were played while no game was on screen");
    if (happening === Happening.Roll) {
      this.progress++;
      this.#openings.rolled(machine, app, this.#step);
      checkOwnSeat(game, this.#awaySeats);
      this.#chosenRules.rolled(machine, app);
      this.#scribe.rolled(machine, app, game, this.#hasLoadedDice);
      this.#faces.set(this.#step, [
        ...(this.#faces.get(this.#step) ?? []),
        ...facesOf(game.dice, freeDice(game.dice)),
      ]);
      referee.rolled(game);
    } else if (happening === Happening.TurnEnd) {
      // A bad roll passes the turn by itself, whoever has the seat by then.
      if (game.canStop) checkOwnSeat(game, this.#awaySeats);
      this.#scribe.moved(app, game);
      referee.turnEnded(game);
    } else if (happening === Happening.GameOver) {
      this.finished[app] = (this.finished[app] ?? 0) + 1;
      referee.gameEnded(game);
      this.#scribe.takeRecord(machine, app);
    }
  }
}
