// Lets a demonstration play in place of the visitor's game, which stands still beneath it.
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { Dialect, SetUp } from "../../script/dialect.js";
import { parseScript } from "../../script/parse.js";
import { asGuest, Performer } from "./performer.js";
import type { Session } from "./session.js";

/** How one kind of device plays by itself. */
export interface Demonstration<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice> {
  /** For one game. It is given the element's own. */
  setUp(options: Options): Options;
  /** Scripts, each of which is asked for once the one before has been played. */
  moves(device: Kind): Iterable<string>;
}

/** The first screen is seen, and a game that fails at once cannot keep the page busy. */
const OPENING_MS = 1000;

export class Attract {
  /** From when it is wanted until the visitor's game is back. */
  isOn = false;

  readonly #session: Session;
  readonly #dialect: Dialect;
  readonly #demonstration: Demonstration;
  readonly #turned: () => void;
  #isWanted = false;
  #performer?: Performer;
  #running?: Promise<void>;

  /** `turned` is called whenever `isOn` has changed. */
  constructor(session: Session, dialect: Dialect, demonstration: Demonstration, turned: () => void) {
    this.#session = session;
    this.#dialect = dialect;
    this.#demonstration = demonstration;
    this.#turned = turned;
  }

  /** Once it is no longer wanted: resolves when the visitor's game is back. */
  get ending(): Promise<void> | undefined {
    return this.#isWanted ? undefined : this.#running;
  }

  /** Call again when the element has a game, if it had none. */
  want(isWanted: boolean): void {
    this.#isWanted = isWanted;
    if (!isWanted) this.#performer?.stop();
    else if (!this.isOn) this.#running = this.#run();
  }

  async #run(): Promise<void> {
    const session = this.#session;
    this.isOn = true;
    this.#turned();
    do {
      while (this.#isWanted && (await this.#playGame()));
      // The visitor's own game shows why there can be no other.
      const hasFailed = this.#isWanted;
      if (session.isHosting) await session.host().catch(() => {});
      if (hasFailed) break;
    } while (this.#isWanted);
    this.isOn = false;
    this.#turned();
  }

  /** False if none could be started. */
  async #playGame(): Promise<boolean> {
    const session = this.#session;
    const open = asGuest(session, this.#dialect);
    const performer = new Performer(session, open);
    do await session.pending;
    while (!session.isSettled);
    if (!session.runner) return false;
    try {
      if (this.#isWanted)
        await open(this.#demonstration.setUp(session.outlet.setup().options), performer.take);
      if (!this.#isWanted) return true;
      this.#performer = performer;
      await performer.linger(OPENING_MS);
      for (const move of this.#demonstration.moves(performer.runner?.device as HostedDevice))
        await performer.play(parseScript(move, this.#dialect));
    } catch (error) {
      // Once it has started, a fault only ends this game, as does another's taking its place.
      if (!performer.runner) session.outlet.report(error as Error);
    }
    return Boolean(performer.runner) || !this.#isWanted;
  }
}
