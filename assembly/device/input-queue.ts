// Pen and key events, waiting their turn. A gesture is a pen down, its moves and its end; the
// queue takes or drops gestures whole.
import { ANY_JOYSTICK, DIGITIZER_HEIGHT, Input, JOYSTICKS, Key, SCREEN_SIZE } from "../protocol";
import { demand, keep } from "./codec";

const CAPACITY = 512;
const BYTE = 0xff;
const FIRST_SHIFT = 8;
const SECOND_SHIFT = 16;

/** An Input and its two numbers: x and y, a key and its joystick, or a character. */
export type InputEvent = i32;

export function kindOf(event: InputEvent): Input {
  return event & BYTE;
}

export function firstOf(event: InputEvent): i32 {
  return (event >> FIRST_SHIFT) & BYTE;
}

export function secondOf(event: InputEvent): i32 {
  return event >> SECOND_SHIFT;
}

export function pack(kind: Input, first: i32, second: i32): InputEvent {
  return kind | (first << FIRST_SHIFT) | (second << SECOND_SHIFT);
}

class InputQueue {
  readonly events: StaticArray<InputEvent> = new StaticArray<InputEvent>(CAPACITY);
  count: i32 = 0;
  /** A gesture has been admitted and has not ended. One place stays free for its end. */
  penIsDown: bool = false;
}

const queue = new InputQueue();

function isPen(event: InputEvent): bool {
  return kindOf(event) <= Input.PenCancel;
}

function removeAt(index: i32): void {
  assert(index < queue.count, "the event is in the queue");
  queue.count--;
  for (let at = index; at < queue.count; at++) queue.events[at] = queue.events[at + 1];
}

/** Takes back what is queued of the unfinished gesture. What was already handled is cancelled. */
function dropOpenGesture(): void {
  queue.penIsDown = false;
  for (let index = queue.count - 1; index >= 0; index--) {
    const event = queue.events[index];
    if (isPen(event)) removeAt(index);
    if (kindOf(event) === Input.PenDown) return;
  }
  queue.events[queue.count++] = Input.PenCancel;
}

function isPossibleEvent(kind: Input, first: i32, second: i32): bool {
  if (kind === Input.Key)
    return <u32>first <= <u32>Key.Digits && second >= ANY_JOYSTICK && second < JOYSTICKS;
  if (kind === Input.Character) return <u32>first <= <u32>BYTE;
  return <u32>first < <u32>SCREEN_SIZE && <u32>second < <u32>DIGITIZER_HEIGHT;
}

export function enqueue(kind: Input, first: i32, second: i32): void {
  assert(isPossibleEvent(kind, first, second), "input is on the digitizer, or is a key or a character");
  if (kind === Input.PenDown && queue.penIsDown) enqueue(Input.PenCancel, 0, 0);
  const ends = kind === Input.PenUp || kind === Input.PenCancel;
  if ((ends || kind === Input.PenMove) && !queue.penIsDown) return;
  if (!ends && queue.count >= CAPACITY - 1) {
    if (kind === Input.PenMove) dropOpenGesture();
    return;
  }
  if (ends || kind === Input.PenDown) queue.penIsDown = !ends;
  queue.events[queue.count++] = pack(kind, first, second);
}

export function hasInput(): bool {
  return queue.count > 0;
}

export function peekInput(): InputEvent {
  assert(hasInput(), "there is input");
  return queue.events[0];
}

/** With its pen down gone, the rest of a gesture does nothing. */
export function removeInput(): void {
  removeAt(0);
}

function keepEvent(event: InputEvent): InputEvent {
  const kind = keep(kindOf(event), Input.PenDown, Input.Character);
  const first = keep(firstOf(event), 0, BYTE);
  const second = keep(secondOf(event), ANY_JOYSTICK, DIGITIZER_HEIGHT - 1);
  demand(isPossibleEvent(kind, first, second));
  return pack(kind, first, second);
}

/** The pen counts as lifted: a gesture that has not ended is saved as cancelled. */
export function keepInput(): void {
  if (queue.penIsDown) queue.events[queue.count++] = Input.PenCancel;
  queue.count = keep(queue.count, 0, CAPACITY);
  for (let index = 0; index < queue.count; index++) queue.events[index] = keepEvent(queue.events[index]);
  if (queue.penIsDown) queue.count--;
}
