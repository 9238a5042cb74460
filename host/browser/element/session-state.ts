import type { HostedDevice } from "../../machine/hosted-device.js";
import type { SaveSlot } from "../storage/save-slot.js";
import type { Runner } from "./runner.js";

/** The player's own game. */
export interface OwnGame<Options, Kind extends HostedDevice> {
  runner: Runner<Kind>;
  options: Options;
  slot: SaveSlot;
  /** The last good save, and the device's revision when it was made. */
  save: Uint8Array;
  revision: number;
  /** As in `Saved`. */
  played?: number;
  /** The device's count of them, as last seen. */
  discards: number;
  /** From just before the latest input that had none ahead of it, with the words for its loss. */
  before?: [save: Uint8Array, loss: string];
}

/**
 * - probation: brought back after a crash, and with no input since.
 * - overtaken: another tab or element has saved in its slot.
 * - relapsed: it crashed on probation, so its save crashes by itself.
 */
export interface OwnState<Options, Kind extends HostedDevice> {
  name: "playing" | "probation" | "overtaken" | "crashed" | "relapsed";
  own: OwnGame<Options, Kind>;
}

/** A device shown in place of the player's, and never saved: a replay, or the Fatal Alert. */
export interface GuestState<Options, Kind extends HostedDevice> {
  name: "replay" | "alert";
  guest: Runner<Kind>;
  beneath: OwnState<Options, Kind>;
}

export type Settled<Options, Kind extends HostedDevice> =
  { name: "closed" } | OwnState<Options, Kind> | GuestState<Options, Kind>;

/** While it changes, what was on screen stays there, and stands still. */
export type State<Options, Kind extends HostedDevice> =
  Settled<Options, Kind> | { name: "changing"; from: Settled<Options, Kind> };

export function ownStateIn<Options, Kind extends HostedDevice>(
  state: State<Options, Kind>,
): OwnState<Options, Kind> | undefined {
  if ("from" in state) return ownStateIn(state.from);
  return "beneath" in state ? state.beneath : "own" in state ? state : undefined;
}

/** The one on screen. */
export function runnerIn<Options, Kind extends HostedDevice>(
  state: State<Options, Kind>,
): Runner<Kind> | undefined {
  if ("from" in state) return runnerIn(state.from);
  return "guest" in state ? state.guest : ownStateIn(state)?.own.runner;
}

/** Whether the device on screen may run. */
export function isLive({ name }: State<unknown, HostedDevice>): boolean {
  return name === "playing" || name === "probation" || name === "replay" || name === "alert";
}

export function hasCrashed({ name }: State<unknown, HostedDevice>): boolean {
  return name === "crashed" || name === "relapsed";
}
