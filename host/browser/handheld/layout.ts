// Where everything lies on the case, in LCD pixels.
import { DIGITIZER_HEIGHT, SCREEN_SIZE } from "../../../assembly/protocol.js";

export type Box = readonly [x: number, y: number, width: number, height: number];

/** Narrow enough that a phone 360 pixels wide shows each LCD pixel as two. */
export const CASE_WIDTH = 179;
export const CASE_HEIGHT = 296;

export const DIGITIZER: Box = [9.5, 23, SCREEN_SIZE, DIGITIZER_HEIGHT];
/** The digitizer with a margin of unlit LCD. */
export const GLASS: Box = [7.5, 20.5, SCREEN_SIZE + 4, DIGITIZER_HEIGHT + 4];
/** How far down the case the LCD ends. */
export const LCD_FOOT = DIGITIZER[1] + SCREEN_SIZE;
/** Room for a page's margin above the case. */
const SLACK = 8;
/** This much of the case's height always fits in the window. */
export const IN_VIEW = LCD_FOOT + SLACK;

interface CaseButton {
  label: string;
  box: Box;
  /** A stroked path about its middle. */
  icon: string;
}

/** From the left. */
export const ROUND_BUTTONS = [
  [13, 252, 26, 26],
  [44.5, 255.5, 26, 26],
  [108.5, 255.5, 26, 26],
  [140, 252, 26, 26],
] as const;

export const COMMON_BUTTONS = {
  up: { label: "Up", box: [76.5, 252, 26, 17], icon: "M-3.5 2l3.5-3.5 3.5 3.5" },
  down: { label: "Down", box: [76.5, 269, 26, 17], icon: "M-3.5-2l3.5 3.5 3.5-3.5" },
  power: { label: "Backlight", box: [11, 2, 24, 17], icon: "M0-3v2.5M-1.8-1.8a2.7 2.7 0 1 0 3.6 0" },
  fullscreen: { label: "Full screen", box: [144, 2, 24, 17], icon: "M-3.5-.5v-2h2.5M3.5 .5v2H1" },
} as const;

type RightKey = "calculator" | "find";

/** What one kind of device has printed on it. */
export interface Face {
  /** By part name, which is its key's too. */
  buttons: Record<string, CaseButton>;
  /** Of the silkscreen's two keys on the right. */
  labels: Record<RightKey, string>;
  pictures: Record<RightKey, string>;
  /** With no case, these follow Applications and Menu in a strip under the LCD. Each is a label, by its key. */
  tools: Record<string, string>;
}
