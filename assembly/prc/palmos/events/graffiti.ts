// Graffiti's strokes and its shift, and the indicator that shows the shift.
import { isDigitArea, isWritingArea, NO_KEY, silkscreenKeyAt } from "../../../device/silkscreen";
import { Point } from "../../../generated/structures";
import { Key } from "../../../protocol";
import { Graffiti, shiftAfterStroke } from "../../../toolkit/graffiti";
import { Shift } from "../../../toolkit/shift";
import { Gesture, isTap, recognizeStroke } from "../../../toolkit/strokes";
import { toCapital } from "../../../toolkit/text";
import { enqueueKey, enqueueNamedKey } from "../../kernel/input";
import { giveByte, giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { Character, COMMAND } from "../characters";
import { FntSetFont, FontId } from "../graphics/fonts";
import { WinDrawChar } from "../graphics/text";
import { display, WinSetDrawWindow, windows } from "../graphics/windows";
import { click } from "../sound/sound";
import { Err, Short, Word } from "../types";

// In the symbol font.
const CAPS_LOCK_SYMBOL = 13;
const SHIFT_SYMBOL = 15;
const NO_SHIFT_SYMBOL = 18;
const UPPER_SHIFT = 3;
const CAPS_LOCK_FLAG = 1;

class Writing {
  readonly strokes: Graffiti = new Graffiti();
  isEnabled: bool = true;
  shift: Shift = Shift.None;
  /** The system set the shift, for the start of a sentence. */
  isAutomatic: bool = false;
  hasIndicator: bool = false;
  /** On the screen. */
  x: i32 = 0;
  y: i32 = 0;
}

export const writing = new Writing();

function drawIndicator(shift: Shift): void {
  const font = FntSetFont(FontId.Symbol);
  const window = WinSetDrawWindow(display);
  WinDrawChar(
    shift === Shift.None ? NO_SHIFT_SYMBOL : shift === Shift.Once ? SHIFT_SYMBOL : CAPS_LOCK_SYMBOL,
    writing.x,
    writing.y,
  );
  WinSetDrawWindow(window);
  FntSetFont(font);
}

export function setShift(shift: Shift, isAutomatic: bool = false): void {
  if (writing.hasIndicator && shift !== writing.shift) drawIndicator(shift);
  writing.shift = shift;
  writing.isAutomatic = isAutomatic;
}

export function GsiSetLocation(x: Short, y: Short): void {
  writing.x = x + windows.drawn.bounds.x;
  writing.y = y + windows.drawn.bounds.y;
}

export function GsiEnable(enables: bool): void {
  if (writing.shift !== Shift.None && enables !== writing.hasIndicator)
    drawIndicator(enables ? writing.shift : Shift.None);
  writing.hasIndicator = enables;
}

export function GsiEnabled(): bool {
  return writing.hasIndicator;
}

export function GsiInitialize(): void {
  writing.hasIndicator = false;
}

export function GsiSetShiftState(locks: Word, temporaryShift: Word): void {
  if (writing.hasIndicator)
    drawIndicator(locks & CAPS_LOCK_FLAG ? Shift.Locked : temporaryShift ? Shift.Once : Shift.None);
}

export function GrfGetState(
  capsLock: Address,
  numberLock: Address,
  temporaryShift: Address,
  isAutomatic: Address,
): Err {
  giveByte(capsLock, i32(writing.shift === Shift.Locked));
  giveByte(numberLock, 0);
  giveWord(temporaryShift, writing.shift === Shift.Once ? UPPER_SHIFT : 0);
  giveByte(isAutomatic, i32(writing.isAutomatic));
  return 0;
}

export function GrfSetState(capsLock: bool, _numberLock: bool, shifts: bool): Err {
  setShift(capsLock ? Shift.Locked : shifts ? Shift.Once : Shift.None, shifts && !capsLock);
  return 0;
}

export function GrfInitState(): Err {
  return GrfSetState(false, false, false);
}

export function GrfCleanState(): Err {
  return GrfSetState(writing.shift === Shift.Locked, false, false);
}

export function EvtEnableGraffiti(enables: bool): void {
  writing.isEnabled = enables;
}

function obey(stroke: i32): void {
  const meaning = writing.strokes.follow(stroke, true);
  const shift = writing.shift;
  const onlyUnshifts = shift === Shift.Once && !writing.isAutomatic;
  // A shift stroke takes back a shift that the writer did not ask for.
  setShift(meaning === Gesture.Shift && writing.isAutomatic ? Shift.None : shiftAfterStroke(meaning, shift));
  if (meaning >= Character.Space) enqueueKey(shift === Shift.None ? meaning : toCapital(meaning), 0);
  else if (meaning === Gesture.Return) enqueueKey(Character.LineFeed, 0);
  else if (meaning === Gesture.Backspace && !onlyUnshifts) enqueueKey(Character.Backspace, 0);
  else if (meaning === Gesture.Command) enqueueKey(Character.Command, COMMAND);
}

/** A stroke that began below the screen: a silkscreen button, or writing. */
export function EvtProcessSoftKeyStroke(start: Point, end: Point): Err {
  const key = silkscreenKeyAt(start.x, start.y);
  const mayWrite = isWritingArea(start.x, start.y) && !isTap();
  if (mayWrite && writing.isEnabled && end.y >= 0) obey(recognizeStroke(isDigitArea(start.x)));
  else if (!mayWrite && key !== <Key>NO_KEY && key === silkscreenKeyAt(end.x, end.y)) {
    click();
    enqueueNamedKey(key);
  }
  return 0;
}

export function GrfFieldChange(resets: bool): Err {
  return resets ? GrfCleanState() : 0;
}
