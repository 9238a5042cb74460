// `palm5000/react`: the types of both elements in JSX. It defines neither, and has no code.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { GameEventName } from "../browser/dice/events.js";
import type { Palm5000Element, Palm5000EventMap } from "../browser/dice/index.js";
import type { STORAGES } from "../browser/element/attributes.js";
import type { DeviceEventName } from "../browser/element/events.js";
import type { SCALINGS, SKINS } from "../browser/handheld/skin.js";
import type { PalmPrcElement, PalmPrcEventMap } from "../browser/prc/index.js";
import type { AppName, Dealing, Edition, Preferences } from "../machine/dice/types.js";

/** A number may be written in quotes too. */
type Written<Value extends string | number> = Value | `${Value}`;

/** React 19 hands a prop such as `onroll` the element's own event. */
type Listeners<EventMap, Names extends keyof EventMap & string> = {
  [Name in Names as `on${Name}`]?: (event: EventMap[Name]) => void;
};

interface SharedProps<Target> extends DetailedHTMLProps<HTMLAttributes<Target>, Target> {
  seed?: Written<number>;
  skin?: (typeof SKINS)[number];
  scaling?: (typeof SCALINGS)[number];
  palette?: string;
  "pixel-grid"?: boolean;
  muted?: boolean;
  storage?: (typeof STORAGES)[number];
  "storage-key"?: string;
  attract?: boolean;
  "allow-origins"?: string;
}

export interface Palm5000Props
  extends SharedProps<Palm5000Element>,
    Listeners<Palm5000EventMap, DeviceEventName | GameEventName> {
  app?: AppName;
  edition?: Edition;
  players?: Preferences["players"] | string;
  "play-to"?: Written<Preferences["playTo"]>;
  "start-points"?: Written<Preferences["startPoints"]>;
  /** Not a boolean: React leaves out an attribute that is false, and the rule would stay on. */
  "make-it-good"?: "yes" | "no";
  /** A preset, fields or both, as in "farkle, playTo 5000". */
  rules?: string;
  dealing?: Dealing;
  locked?: boolean;
  speed?: Preferences["speed"];
  sound?: Written<Preferences["sound"]>;
  "no-extras"?: boolean;
  "no-launcher"?: boolean;
}

export interface PalmPrcProps
  extends SharedProps<PalmPrcElement>,
    Listeners<PalmPrcEventMap, DeviceEventName | "progress"> {
  src?: string;
  launch?: string;
  date?: string;
  keys?: string;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "palm-5000": Palm5000Props;
      "palm-prc": PalmPrcProps;
    }
  }
}
