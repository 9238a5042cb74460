import { FRAME_BYTES, SCREEN_SIZE } from "../../../protocol";
import { lack } from "../../fault";
import { giveByte, giveLong, readLong } from "../../space/access";
import { Address, SCREEN } from "../../space/map";
import { Byte, Err, SystemError } from "../types";
import { drawState } from "./windows";

enum Operation {
  GetDefaults,
  Get,
  SetDefaults,
  Set,
  GetDepths,
  GetColour,
}

function asksForOther(wanted: Address, only: i32): bool {
  return wanted !== 0 && readLong(wanted) !== only;
}

class ScreenMode {
  hasRefusedGrey: bool = false;
}

const screenMode = new ScreenMode();

/** A program that is refused grey may go on in black and white. One that draws in grey regardless runs off the screen's end. */
export function checkForGrey(): void {
  for (let offset = 0; screenMode.hasRefusedGrey && offset < FRAME_BYTES; offset += 4)
    if (readLong(SCREEN + FRAME_BYTES + offset)) lack("a screen with shades of grey");
}

export function WinScreenMode(
  operation: Byte,
  width: Address,
  height: Address,
  depth: Address,
  colour: Address,
): Err {
  if (operation === Operation.Set) {
    if (asksForOther(width, SCREEN_SIZE) || asksForOther(height, SCREEN_SIZE)) return SystemError.Parameter;
    if (!asksForOther(depth, 1)) return 0;
    screenMode.hasRefusedGrey = true;
    return SystemError.Parameter;
  }
  if (operation > Operation.GetColour) return SystemError.Parameter;
  if (operation !== Operation.SetDefaults) {
    if (operation <= Operation.Get) {
      giveLong(width, SCREEN_SIZE);
      giveLong(height, SCREEN_SIZE);
    }
    if (operation !== Operation.GetColour) giveLong(depth, 1);
    if (operation !== Operation.GetDepths) giveByte(colour, 0);
  }
  return 0;
}

/** The colours are kept, but at one bit a pixel ink is black and paper is white. */
export function WinSetColors(fore: Address, earlierFore: Address, back: Address, earlierBack: Address): void {
  const foreColour = fore ? readLong(fore) : drawState.foreColour;
  const backColour = back ? readLong(back) : drawState.backColour;
  giveLong(earlierFore, drawState.foreColour);
  giveLong(earlierBack, drawState.backColour);
  drawState.foreColour = foreColour;
  drawState.backColour = backColour;
}

/** It tells a remote screen what has changed, and there is none. */
export function ScrDrawNotify(): void {}

export function HwrLCDBaseAddrV33(): Address {
  return SCREEN;
}
