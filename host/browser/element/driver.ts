// What a page's own code can make an element do, and how it waits for that.
import { refuse } from "../../machine/checks.js";
import type { Dialect } from "../../script/dialect.js";
import { parseScript } from "../../script/parse.js";
import { ScriptError } from "../../script/steps.js";
import { Performer } from "./performer.js";
import { type Recording, record } from "./recording.js";
import type { Runner } from "./runner.js";
import type { Session } from "./session.js";

export interface PlayOptions {
  /** Stops the script where it is. */
  signal?: AbortSignal;
}

/** What a driver needs of its element. */
export interface Driven {
  /** Rejects if there is no game. */
  ready(): Promise<void>;
  /** Whether the device is at work, or a person's next tap would be dropped. */
  isBusy(): boolean;
  /** Ends attract mode and whatever a person's pen and buttons are doing. */
  takeOver(): void;
}

export class Driver {
  /** How many promises the page waits on. While there are any, the clock runs out of sight too. */
  awaited = 0;

  readonly #session: Session;
  readonly #dialect: Dialect;
  readonly #element: Driven;
  readonly #sleepers: (() => void)[] = [];
  #performer?: Performer;
  #recording?: Recording;

  constructor(session: Session, dialect: Dialect, element: Driven) {
    this.#session = session;
    this.#dialect = dialect;
    this.#element = element;
  }

  /** Call whenever the element may have come to rest. */
  wake(): void {
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  /** The runner, with all done that is due. Throws if input would be lost on it. */
  listener(): Runner {
    const session = this.#session;
    const { runner } = session;
    if (!runner || !session.isSettled) throw new Error("the game is not on screen yet: await ready first");
    if (runner.cue) throw new Error("a script is playing: await play() first");
    if (!session.mayStep()) throw new Error("the game has stopped, and shows why");
    runner.step();
    return runner;
  }

  idle(): Promise<void> {
    const session = this.#session;
    const isAtWork = (): boolean =>
      !session.isSettled || Boolean(this.#performer) || (!session.isStopped && this.#element.isBusy());
    return this.#keepAwake(async () => {
      await this.#element.ready();
      while (isAtWork()) {
        await new Promise<void>((wake) => this.#sleepers.push(wake));
        // The events of the last step come first.
        await this.#element.ready();
      }
      await session.flush();
      await this.#element.ready();
    });
  }

  async play(text: string, { signal }: PlayOptions = {}): Promise<void> {
    const session = this.#session;
    const dialect = this.#dialect;
    if (typeof text !== "string") refuse("the script", text, "the text of a .taps file");
    signal?.throwIfAborted();
    const performer = new Performer(session, (...values) => session.stage(...values));
    let stop = performer.stop;
    const stopped = new Promise<void>((resolve) => {
      stop = (): void => resolve(performer.stop());
    });
    try {
      const script = parseScript(text, { ...dialect, defaults: {} });
      const hasSetUp = Object.keys(script.options).length > 0;
      if (hasSetUp) script.options = { ...dialect.defaults, ...script.options };
      this.#performer?.stop();
      this.#performer = performer;
      signal?.addEventListener("abort", stop);
      this.#element.takeOver();
      await this.#keepAwake(async () => {
        // A download may never end.
        await Promise.race([this.#element.ready(), stopped]);
        signal?.throwIfAborted();
        if (session.isHosting) await session.host();
        if (!hasSetUp) performer.take(session.runner as Runner);
        await performer.play(script);
      });
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ScriptError) error.message = `line ${error.line}: ${error.message}`;
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
      if (this.#performer === performer) this.#performer = undefined;
      this.wake();
    }
  }

  async startRecording(): Promise<void> {
    const session = this.#session;
    this.#recording?.stop();
    this.#recording = undefined;
    this.#element.takeOver();
    if (!session.runner || !session.isSettled || session.isHosting) await this.#element.ready();
    await session.rewind((runner) => {
      this.#recording = record(runner, this.#dialect);
    });
  }

  stopRecording(): string {
    const recording = this.#recording;
    if (!recording) throw new Error("nothing is being recorded: await startRecording() first");
    this.#recording = undefined;
    return recording.stop();
  }

  async #keepAwake(work: () => Promise<void>): Promise<void> {
    this.awaited++;
    this.#session.updateClock();
    try {
      await work();
    } finally {
      this.awaited--;
      this.#session.updateClock();
    }
  }
}
