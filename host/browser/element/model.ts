import type { HostedDevice } from "../../machine/hosted-device.js";
import type { SetUp } from "../../script/dialect.js";
import type { Saved } from "../storage/save-slot.js";

/** What a GameSession must be told of one kind of device. `Options` are what the attributes say. */
export interface Model<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice> {
  /** Throws unless they are such options. */
  checkOptions(options: Options): void;
  start(options: Options): Promise<Kind>;
  /** A device that shows only the Fatal Alert. */
  startFatalAlert(): Promise<Kind>;
  /** The options with nothing left to chance, so that a recording can start from them too. */
  seeded(options: Options): Options;
  /** Equal for options under which one save can go on. */
  identity(options: Options): string;
  /** Whether the player may not go back to a game that had other options. */
  isBinding?(options: Options): boolean | undefined;
  /** Opens a save under options of its identity, as they now stand. */
  resume(saved: Saved<Options>, options: Options): Promise<Kind>;
  /** Whether `resume` would change anything. */
  isOutdated(device: Kind, before: Options, after: Options): boolean;
  /** Rises whenever the device throws away something of the player's. */
  discards(device: Kind): number;
  /** What to tell the player, should the next input do so. */
  nameLoss(device: Kind): string;
}
