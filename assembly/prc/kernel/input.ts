// Hands a person's input to Palm OS, at the start of a tick. Scripts tap with no time between, so
// input waits until the program has had the chance to see what came before.
import { firstOf, kindOf, secondOf } from "../../device/input-queue";
import { Input, Key, NEVER, SCREEN_SIZE } from "../../protocol";
import { beginStroke, extendStroke } from "../../toolkit/strokes";
import { Character, COMMAND, REPEATED } from "../palmos/characters";
import { Button } from "../protocol";
import { task } from "./task";
import { dropInput, nextInput, waiting } from "./waiting";

/** A button waits in the queue as a character, with one of these as its second number. */
export enum Motion {
  Typed,
  Pressed,
  Released,
}

/** The shortest touch or press, and the shortest gap between two. Different buttons need no gap. */
const HOLD_TICKS = 5;
/** A program that polls, and has taken no event for this long, is not waited for to take any. Nor is a press kept longer for it to see. */
const POLLER_TICKS = 100;
const KEY_CAPACITY = 32;
const POINT_CAPACITY = 128;

/** By Key; 0 where a Palm has no such key. */
const KEY_CHARACTERS: StaticArray<i32> = [
  Character.Menu,
  Character.Launch,
  Character.LineFeed,
  Character.Backspace,
  Character.PageUp,
  Character.PageDown,
  Character.Left,
  Character.Right,
  0,
  0,
  Character.Escape,
  0,
  Character.Calculator,
  Character.Find,
  Character.LetterKeyboard,
  Character.DigitKeyboard,
];

class Pen {
  isDown: bool = false;
  x: i32 = 0;
  y: i32 = 0;
  startX: i32 = 0;
  startY: i32 = 0;
  /** What the program has yet to get an event for. */
  owesDown: bool = false;
  owesMove: bool = false;
  owesUp: bool = false;
  /** The latest stroke, x then y, and how many of those numbers the program has taken. */
  readonly points: StaticArray<i32> = new StaticArray<i32>(2 * POINT_CAPACITY);
  pointsEnd: i32 = 0;
  pointsTaken: i32 = 0;
}

class Keys {
  /** Each is three words: from the lowest up, its character, key code and modifiers. */
  readonly queue: StaticArray<i64> = new StaticArray<i64>(KEY_CAPACITY);
  count: i32 = 0;
  /** A bit for each Button. */
  held: i32 = 0;
  /** Those that have moved in the last few ticks. */
  fresh: i32 = 0;
  /** Those pressed since the program last looked at them. */
  unseen: i32 = 0;
  /** Since a button last moved. */
  stillTicks: i32 = 0;
  /** The buttons that make events. */
  mask: i32 = -1;
  repeatDelay: i32 = 50;
  repeatPeriod: i32 = 12;
  repeating: Button = Button.Up;
  ticksUntilRepeat: i32 = NEVER;
  /** Since input was last handed over. */
  quietTicks: i32 = HOLD_TICKS;
  /** Since the program last asked for an event. */
  eventlessTicks: i32 = 0;
}

export const pen = new Pen();
export const keys = new Keys();

export function enqueueKey(character: i32, modifiers: i32, code: i32 = 0): bool {
  if (keys.count === KEY_CAPACITY) return false;
  keys.queue[keys.count++] = <i64>character | ((<i64>code) << 16) | ((<i64>modifiers) << 32);
  return true;
}

export function removeKey(): void {
  keys.count--;
  for (let index = 0; index < keys.count; index++) keys.queue[index] = keys.queue[index + 1];
}

export function characterOfKey(key: Key): i32 {
  return KEY_CHARACTERS[key];
}

export function enqueueNamedKey(key: Key): void {
  const character = characterOfKey(key);
  if (character) enqueueKey(character, character > 0xff ? COMMAND : 0);
}

function enqueueButton(button: Button, modifiers: i32): void {
  const first = button < Button.App1 ? Character.PageUp - Button.Up : Character.App1 - Button.App1;
  if (keys.mask & (1 << button)) enqueueKey(first + button, COMMAND | modifiers);
}

function moveButton(button: Button, isPressed: bool): void {
  if (isPressed === ((keys.held & (1 << button)) !== 0)) return;
  keys.held ^= 1 << button;
  keys.fresh |= 1 << button;
  keys.stillTicks = 0;
  if (isPressed) {
    keys.unseen |= 1 << button;
    enqueueButton(button, 0);
    keys.repeating = button;
    keys.ticksUntilRepeat = keys.repeatDelay;
  } else if (button === keys.repeating) keys.ticksUntilRepeat = NEVER;
}

function movePen(kind: Input, x: i32, y: i32): void {
  if (kind !== Input.PenDown && !pen.isDown) return;
  if (kind === Input.PenDown) {
    pen.isDown = pen.owesDown = true;
    pen.owesMove = pen.owesUp = false;
    pen.startX = x;
    pen.startY = y;
    pen.pointsEnd = pen.pointsTaken = 0;
    beginStroke();
  } else if (kind === Input.PenMove) pen.owesMove = pen.owesMove || x !== pen.x || y !== pen.y;
  else {
    pen.isDown = false;
    pen.owesUp = true;
    // A Palm cannot cancel a touch. Lifting far from everything selects nothing.
    if (kind === Input.PenCancel) pen.x = pen.y = -SCREEN_SIZE;
    return;
  }
  pen.x = x;
  pen.y = y;
  extendStroke(x, y);
  if (pen.pointsEnd === pen.points.length) pen.pointsEnd -= 2;
  pen.points[pen.pointsEnd++] = x;
  pen.points[pen.pointsEnd++] = y;
}

/** A program's own touch. The point -1, -1 lifts the pen. */
export function injectPen(x: i32, y: i32): void {
  if (x !== -1 || y !== -1) movePen(pen.isDown ? Input.PenMove : Input.PenDown, x, y);
  else movePen(Input.PenUp, 0, 0);
}

/** Until the next input may be handed over; NEVER if there is none, or if that is up to the program. */
export function ticksUntilInput(): i32 {
  if (!waiting.count) return NEVER;
  const kind = kindOf(nextInput());
  const motion = kind === Input.Character ? secondOf(nextInput()) : NEVER;
  if (kind === Input.PenMove && pen.startY >= SCREEN_SIZE) return 0;
  const isBrief = motion === Motion.Typed || kind === Input.PenMove;
  let pause = max(0, (isBrief ? 1 : HOLD_TICKS) - keys.quietTicks);
  if (motion > Motion.Typed)
    pause = keys.fresh & (1 << firstOf(nextInput())) ? HOLD_TICKS - keys.stillTicks : 0;
  const begins =
    kind === Input.PenDown || kind === Input.Key || motion === Motion.Typed || motion === Motion.Pressed;
  if (!begins || !(pen.owesDown || pen.owesUp || keys.count)) return pause;
  return task.hasPolled ? max(pause, POLLER_TICKS - keys.eventlessTicks) : NEVER;
}

/** Returns whether a held button has repeated. */
export function repeatButton(): bool {
  if (keys.ticksUntilRepeat) return false;
  if (!keys.count) enqueueButton(keys.repeating, REPEATED);
  keys.ticksUntilRepeat = max(1, keys.repeatPeriod);
  return true;
}

/** Returns whether there was any. */
export function admitInput(): bool {
  const before = waiting.count;
  while (!ticksUntilInput()) {
    const event = nextInput();
    const kind = kindOf(event);
    dropInput();
    if (kind === Input.Key) enqueueNamedKey(firstOf(event));
    else if (kind !== Input.Character) movePen(kind, firstOf(event), secondOf(event));
    else if (secondOf(event) === Motion.Typed) enqueueKey(firstOf(event), 0);
    else moveButton(firstOf(event), secondOf(event) === Motion.Pressed);
    keys.quietTicks = 0;
    task.hasPolled = false;
  }
  return waiting.count < before;
}

export function passInputTime(ticks: i32): void {
  keys.quietTicks = min(keys.quietTicks + ticks, HOLD_TICKS);
  keys.stillTicks = min(keys.stillTicks + ticks, POLLER_TICKS);
  if (keys.stillTicks >= HOLD_TICKS) keys.fresh = 0;
  if (keys.stillTicks === POLLER_TICKS) keys.unseen = 0;
  keys.eventlessTicks = min(keys.eventlessTicks + ticks, POLLER_TICKS);
  if (keys.ticksUntilRepeat !== NEVER) keys.ticksUntilRepeat -= ticks;
}
