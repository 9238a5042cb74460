// The event loop. At each instant it does, in this order, a timer that is due and then waiting
// input; only when neither can run does time pass, straight to the next thing due.
import { sooner, spendTicks, unspentTicks } from "../device/clock";
import {
  enqueue,
  firstOf,
  hasInput,
  InputEvent,
  kindOf,
  peekInput,
  removeInput,
  secondOf,
} from "../device/input-queue";
import { silkscreenKeyAt } from "../device/silkscreen";
import { passSpeakerTime, speakerTicksLeft, voiceTicksLeft } from "../device/speaker";
import { Id } from "../generated/system";
import { Input, NEVER, SCREEN_SIZE } from "../protocol";
import { activeApplication, workspace } from "./application";
import { passBlinkTime, restartBlink, ticksUntilBlink } from "./blink";
import { controlAt, controlUnder } from "./controls";
import { invalidateFrame } from "./display";
import { showsBlinkingCursor } from "./field";
import { placeFocus } from "./focus";
import { graffiti } from "./graffiti";
import { isSystemKey, pressCharacter, pressKey } from "./keys";
import { layOut } from "./layout";
import { isPenHeld, penDown, penMove, penUp, releasePen } from "./pen";

class Kernel {
  /** Counts the changes that are worth saving. */
  revision: i32 = 0;
}

const kernel = new Kernel();

export function stateRevision(): i32 {
  return kernel.revision;
}

export function post(input: Input, first: i32, second: i32): void {
  enqueue(input, first, second);
  if (input !== Input.PenMove) kernel.revision++;
}

/** At once, whatever input waits: it only shows what the next key will act on. */
export function focusAt(x: i32, y: i32): void {
  layOut();
  placeFocus(x, y);
  invalidateFrame();
}

function dispatch(event: InputEvent): void {
  const kind = kindOf(event);
  if (kind === Input.PenDown) penDown(firstOf(event), secondOf(event));
  else if (kind === Input.PenMove) penMove(firstOf(event), secondOf(event));
  else if (kind === Input.PenUp) penUp();
  else {
    // A key may change the form under the pen.
    releasePen();
    if (kind === Input.Key) pressKey(firstOf(event), secondOf(event));
    else if (kind === Input.Character) pressCharacter(firstOf(event));
  }
  restartBlink();
  invalidateFrame();
  if (kind !== Input.PenMove) kernel.revision++;
}

function reachesSystem(event: InputEvent): bool {
  if (kindOf(event) === Input.Key) return isSystemKey(firstOf(event));
  if (kindOf(event) !== Input.PenDown) return false;
  if (secondOf(event) >= SCREEN_SIZE) return isSystemKey(silkscreenKeyAt(firstOf(event), secondOf(event)));
  layOut();
  return controlAt(controlUnder(firstOf(event), secondOf(event))).id === Id.Title;
}

/** Drops input that was meant for a screen now gone. A call for the menu stays, with all after it. */
export function dropWaitingInput(): void {
  while (hasInput() && !reachesSystem(peekInput())) removeInput();
}

/** An application waits under a dialog or a menu, while a control has the pen, and for its own sounds. */
function timerRuns(): bool {
  const sounding = speakerTicksLeft() > 0 || voiceTicksLeft() > 0;
  return workspace().timer !== NEVER && workspace().depth === 1 && !isPenHeld() && !sounding;
}

/** An animation holds input back only while it moves, so the two can never wait for each other. */
function isBusy(): bool {
  return speakerTicksLeft() > 0 || (timerRuns() && activeApplication().isAnimating);
}

/**
 * A cancel waits only for tones. A held pen stops an animation, so the cancel that stands for that
 * pen in a save must not wait for the animation either.
 */
function inputRuns(): bool {
  if (!hasInput()) return false;
  return kindOf(peekInput()) === Input.PenCancel ? !speakerTicksLeft() : !isBusy();
}

/** Whether input would be handled at once, with none ahead of it. */
export function takesInput(): bool {
  return !hasInput() && !isBusy();
}

export function ticksUntilWork(): i32 {
  if (speakerTicksLeft()) return speakerTicksLeft();
  if (inputRuns()) return 0;
  return voiceTicksLeft() ? voiceTicksLeft() : timerRuns() ? workspace().timer : NEVER;
}

/** Changes that only show: the cursor, the Graffiti prompt, the end of speech. */
function ticksUntilRedraw(): i32 {
  const lapse = isPenHeld() || !graffiti.commandTicks ? NEVER : graffiti.commandTicks;
  const flash = showsBlinkingCursor() ? ticksUntilBlink() : NEVER;
  return sooner(sooner(flash, lapse), voiceTicksLeft() ? voiceTicksLeft() : NEVER);
}

export function ticksUntilWake(): i32 {
  return sooner(ticksUntilWork(), ticksUntilRedraw());
}

function passTime(ticks: i32): void {
  if (ticks === ticksUntilRedraw()) invalidateFrame();
  if (timerRuns()) workspace().timer -= ticks;
  passSpeakerTime(ticks);
  passBlinkTime(ticks);
  if (!isPenHeld()) graffiti.passTime(ticks);
  spendTicks(ticks);
}

export function isThinking(): bool {
  return activeApplication().needsThought;
}

export function think(): void {
  if (!isThinking()) return;
  activeApplication().think();
  if (!isThinking()) invalidateFrame();
}

/** Spends the time that the host has added. */
export function run(): void {
  while (!isThinking()) {
    if (timerRuns() && !workspace().timer) {
      workspace().timer = NEVER;
      activeApplication().timeUp();
      invalidateFrame();
      kernel.revision++;
    } else if (inputRuns()) {
      const event = peekInput();
      removeInput();
      dispatch(event);
    } else if (unspentTicks()) passTime(sooner(unspentTicks(), ticksUntilWake()));
    else return;
  }
}
