// A person's input, until Palm OS is ready for it. Unlike the games' queue, this one empties only as
// time passes, so it is long, and refuses input where that one would drop it.
import { InputEvent, pack } from "../../device/input-queue";
import { Input } from "../../protocol";
import { MAX_WAITING_INPUT } from "../protocol";

const events: usize = memory.data(4 * MAX_WAITING_INPUT);

class Waiting {
  first: i32 = 0;
  count: i32 = 0;
}

export const waiting = new Waiting();

export function addInput(kind: Input, first: i32, second: i32): void {
  assert(waiting.count < MAX_WAITING_INPUT, "the host has checked for room");
  store<i32>(events + 4 * ((waiting.first + waiting.count++) % MAX_WAITING_INPUT), pack(kind, first, second));
}

export function nextInput(): InputEvent {
  return load<i32>(events + 4 * waiting.first);
}

export function dropInput(): void {
  waiting.first = (waiting.first + 1) % MAX_WAITING_INPUT;
  waiting.count--;
}
