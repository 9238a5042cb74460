// What the view must be told of one kind of device.

import type { HostedDevice } from "../../machine/hosted-device.js";
import type { Bounds, IdentifiedControl } from "../../machine/types.js";

export interface Presentation {
  /** The application on screen, as the page's scripts know it and as people do. */
  app: string;
  title: string;
  /** The name of its palette. */
  palette: string;
  /** What has happened since the last, in words. Undefined in mid-animation, when nothing may be told yet. */
  narration?: string[];
  /** The frame is one of an animation that is only for show. */
  isFlourish?: boolean;
  /** In place of the device's own. */
  controls?: IdentifiedControl[];
  /** Of those, the field that has the cursor, where there may be several. */
  cursor?: IdentifiedControl;
  nameOf(control: IdentifiedControl): string;
  /** How things stand, for someone who has just arrived. */
  summary?: string;
  /** Whether the narration and the summary say all that a control does. */
  isNarrated?(control: IdentifiedControl): boolean;
  /** The text that says why an input was turned down. */
  refusal?: IdentifiedControl;
  /** When this changes, the focus ring goes back to where it starts. */
  round?: number;
  /** Whether Up and Down scroll a text. */
  scrolls?: boolean;
  /** Where to tap in place of typing this into the field's text, if it answers another question. */
  tapsFor?(typed: string, text: string): Bounds[] | undefined;
  /** The joystick that one of so many gamepads stands for; undefined for any. */
  joystickOf?(pad: number, pads: number): number | undefined;
}

/** What is on screen. */
export interface Shown extends Presentation {
  device: HostedDevice;
  controls: IdentifiedControl[];
}

/** Follows one device. */
export interface Presenter {
  readonly device: HostedDevice;
  /** For the page, since the last call. It is called after every step, before `present`. */
  takeEvents(isScripted: boolean): Event[];
  /** False while the screen changes so often that only its pixels need follow. It is true at first. */
  isDue?(): boolean;
  /** Called whenever the screen may have changed, and it is due. */
  present(controls: readonly IdentifiedControl[]): Presentation;
}
