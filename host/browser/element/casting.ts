import type { HostedDevice } from "../../machine/hosted-device.js";
import type { Dialect, SetUp } from "../../script/dialect.js";
import type { Looks } from "../handheld/skin.js";
import type { Demonstration } from "./attract.js";
import type { Offer } from "./bridge.js";
import type { Scene } from "./guard.js";
import type { Manner } from "./manner.js";
import type { Presenter } from "./presenter.js";
import type { Outlet, Session } from "./session.js";

/** All that an element must be told of the kind of device that it runs. */
export interface Casting<Options extends SetUp = SetUp, Kind extends HostedDevice = HostedDevice> {
  createSession(outlet: Outlet<Options, Kind>, connected: Promise<void>): Session<Options, Kind>;
  manner: Manner;
  dialect: Dialect<Options, Kind>;
  demonstration: Demonstration<Options, Kind>;
  offer: Offer;
  /** A change to any other attribute may call for another game. */
  looksAttributes: readonly string[];
  /** As the attributes now stand. */
  looks(): Looks;
  options(): Options;
  hasLauncher(options: Options): boolean;
  presenterFor(device: Kind): Presenter;
  sceneOf(device: Kind): Scene;
}
