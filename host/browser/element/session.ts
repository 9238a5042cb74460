// An element's choice of device, and the keeping of what is played on it.
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { SaveSource } from "../../machine/save-bytes.js";
import type { SetUp } from "../../script/dialect.js";
import { SESSION } from "./dom.js";
import type { Notice } from "./notices.js";
import { type Action, type Owner, Runner } from "./runner.js";
import { explainFailure } from "./start-up.js";

/** With nothing, it withdraws the offer. */
export type ShowOffer = (text?: string, undo?: () => void) => void;

/** Sees a device before it runs. */
export type Prepare = (runner: Runner) => void;

/** What a session needs of its element. */
export interface Outlet<Options, Kind> {
  /** While `key` holds nothing, play goes on from a copy of the game under `fallbackKey`. An empty key stores nothing. */
  setup(): { options: Options; key: string; fallbackKey?: string };
  /** Whether the element wants the clock to run. */
  isAwake(): boolean;
  isAttracting(): boolean;
  /** A device is about to run for the first time. */
  meet(device: Kind): void;
  show(device: Kind): void;
  /** The clock has started or stopped. */
  ran(running: boolean): void;
  opened(): void;
  /** There is something new to keep. */
  changed(): void;
  /** Draws a script's pen; with nothing, puts it away. */
  showPen(action?: Action): void;
  notify(notice?: Notice): void;
  offerUndo: ShowOffer;
  report(error: Error): void;
}

export abstract class Session<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice>
  implements Owner
{
  /** Settles when every change of device asked for so far is done. It never rejects. */
  pending: Promise<unknown>;

  #changes = 0;

  /** Nothing is opened until `start` resolves. */
  constructor(
    readonly outlet: Outlet<Options, Kind>,
    start: Promise<void>,
  ) {
    this.pending = start;
  }

  /** The one on screen. */
  abstract get runner(): Runner<Kind> | undefined;
  /** Whether it may run. */
  protected abstract get isLive(): boolean;
  /** Whether the device on screen is not the player's. */
  abstract get isHosting(): boolean;
  /** Opens what the attributes name, unless that is open already. */
  abstract follow(): Promise<void>;
  /** Starts from a save, or else afresh. What was stored can be had back. */
  abstract replace(save?: Uint8Array, prepare?: Prepare): Promise<void>;
  abstract restore(save: SaveSource | Blob): Promise<void>;
  /**
   * Starts from a script's set-up, in place of the player's game, which stays stored until there is other input than a
   * script's. With `elapsedMs` it is the game on screen that goes on, from the save in `setUp`.
   */
  abstract stage(setUp: Options, prepare: Prepare, elapsedMs?: number): Promise<void>;
  /** Shows a device in place of the player's; without one, goes back to that. */
  abstract host(device?: Kind, prepare?: Prepare): Promise<void>;
  /** The player's own, whatever is on screen. */
  abstract save(): Uint8Array | undefined;
  abstract send(action: Action): void;
  abstract mayStep(): boolean;
  abstract stepped(): void;
  abstract crashed(error: Error): void;

  /** Whether the game on screen is a script's own, and nobody's result. */
  get isScripted(): boolean {
    return this.isHosting;
  }

  /** Whether no change of device is under way or waiting. */
  get isSettled(): boolean {
    return !this.#changes;
  }

  /** Whether it will not run until the player has answered a notice. */
  get isStopped(): boolean {
    return this.isSettled && !this.isLive;
  }

  /** Hands over the player's runner in a state that a script can start from: before it returns, if that can be. */
  async rewind(prepare: Prepare): Promise<void> {
    if (!this.isSettled || this.isHosting) await this.host();
    prepare(this.runner as Runner);
  }

  /** Resolves once any saving that is owed has been done, and told of. */
  flush(): Promise<void> | undefined {
    return undefined;
  }

  /** Call when the element wakes or sleeps. */
  updateClock(): void {
    const running = this.outlet.isAwake() && this.isLive;
    this.outlet.ran(running);
    if (this.runner) this.runner.running = running;
    if (this.isStopped) this.runner?.cue?.reached();
  }

  /** What to tell the player when `follow` has failed. */
  explain(error: Error): Notice {
    return { text: explainFailure(error) };
  }

  /** Changes of device take turns. */
  protected inTurn(work: () => Promise<void>): Promise<void> {
    this.#changes++;
    const done = this.pending.then(work).finally(() => {
      this.#changes--;
      this.updateClock();
    });
    this.pending = done.catch(() => {});
    return done;
  }

  protected runnerFor(device: Kind): Runner<Kind> {
    this.outlet.meet(device);
    return new Runner(device, this);
  }
}

export function sessionOf<Kind extends Session = Session>(element: Element): Kind {
  return Reflect.get(element, SESSION);
}
