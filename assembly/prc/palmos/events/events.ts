// The event manager. A program gets, in this order: changes of the active window, what is queued, keys, the pen.

import { sooner } from "../../../device/clock";
import {
  Event,
  KeyEvent,
  ObjectEvent,
  PenUpEvent,
  Rectangle,
  Window,
  WindowEvent,
} from "../../../generated/structures";
import { NEVER } from "../../../protocol";
import { crash } from "../../fault";
import { keys, pen, removeKey } from "../../kernel/input";
import { notePoll, sleep, spend, task, yieldIfDue } from "../../kernel/task";
import { giveByte, giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes, fillBytes } from "../bytes";
import { COMMAND } from "../characters";
import { RctPtInRectangle } from "../graphics/rectangles";
import { activateWindowAt, windows } from "../graphics/windows";
import { permanent } from "../scratch";
import { TimGetTicks } from "../time/clock";
import { Err, Long, Word } from "../types";
import { Kind } from "./kinds";

const CAPACITY = 32;
/** Measured on a Palm V. */
const EVENT_CYCLES = 17000;
const PEN_CYCLES = 2000;

const queue = Event.at(permanent(CAPACITY * Event.BYTES));

class Events {
  count: i32 = 0;
  readonly uniqueIds: StaticArray<i32> = new StaticArray<i32>(CAPACITY);
  /** Another application is to run. Whenever there is nothing else, the program is told to stop. */
  isStopping: bool = false;
  wantsNil: bool = false;
  /** This is handed in, since it launches applications. It gives the ticks until it is next due. */
  runErrands: () => i32 = (): i32 => NEVER;
}

export const events = new Events();

export function resetEvents(): void {
  events.count = keys.count = 0;
  events.isStopping = events.wantsNil = pen.owesDown = pen.owesMove = pen.owesUp = false;
}

/** In the draw window. */
export function penX(): i32 {
  return pen.x - windows.drawn.bounds.x;
}

export function penY(): i32 {
  return pen.y - windows.drawn.bounds.y;
}

export function penIsIn(area: Rectangle): bool {
  return RctPtInRectangle(penX(), penY(), area);
}

/** For what holds the pen: waits for it to move or lift, at most so long. Returns false if it is up already. */
export function followPen(ticks: i32 = NEVER): bool {
  if (!pen.isDown) return false;
  sleep(ticks, true);
  pen.owesMove = false;
  return true;
}

export function describeEvent(event: Event, kind: Kind, id: i32 = 0): Event {
  fillBytes(event.address, Event.BYTES);
  event.kind = kind;
  event.isPenDown = i32(pen.isDown);
  event.x = penX();
  event.y = penY();
  event.id = id;
  return event;
}

/** Queues an event, and gives it so that the rest can be filled in. */
export function post(kind: Kind, id: i32 = 0): Event {
  if (events.count === CAPACITY) crash("it has overfilled the queue of events");
  events.uniqueIds[events.count] = 0;
  return describeEvent(queue.nth(events.count++), kind, id);
}

export function postFor(object: Address, kind: Kind, id: i32): ObjectEvent {
  const event = ObjectEvent.at(post(kind, id).address);
  event.object = object;
  return event;
}

/** For an event that a touch brings about: it has that touch's place. */
export function postEnter(object: Address, kind: Kind, id: i32, touch: Event): ObjectEvent {
  const event = postFor(object, kind, id);
  Event.at(event.address).x = touch.x;
  Event.at(event.address).y = touch.y;
  return event;
}

export function isFor(event: Event, kind: Kind, id: i32): bool {
  return event.kind === kind && event.id === id;
}

export function isTouchIn(event: Event, area: Rectangle): bool {
  return event.kind === Kind.PenDown && RctPtInRectangle(event.x, event.y, area);
}

/** -1 for another kind of event. */
export function characterOf(event: Event): i32 {
  return event.kind === Kind.Key ? KeyEvent.at(event.address).character : -1;
}

export function isCommand(event: Event): bool {
  return (KeyEvent.at(event.address).modifiers & COMMAND) !== 0;
}

export function EvtCopyEvent(from: Event, to: Event): void {
  copyBytes(to.address, from.address, Event.BYTES);
}

export function EvtAddEventToQueue(event: Event): void {
  EvtCopyEvent(event, post(Kind.Nil));
}

function removeEvent(index: i32): void {
  events.count--;
  for (let at = index; at < events.count; at++) {
    EvtCopyEvent(queue.nth(at + 1), queue.nth(at));
    events.uniqueIds[at] = events.uniqueIds[at + 1];
  }
}

/** An id of 0 matches any event of the kind. */
export function EvtAddUniqueEventToQueue(event: Event, id: Long, keepsPlace: bool): void {
  let index = 0;
  while (
    index < events.count &&
    (queue.nth(index).kind !== event.kind || (id && events.uniqueIds[index] !== id))
  )
    index++;
  if (index < events.count && keepsPlace) EvtCopyEvent(event, queue.nth(index));
  else {
    if (index < events.count) removeEvent(index);
    EvtAddEventToQueue(event);
    events.uniqueIds[events.count - 1] = id;
  }
}

export function EvtEventAvail(): bool {
  return events.count > 0;
}

export function EvtSysEventAvail(ignoresPenUp: bool): bool {
  notePoll();
  return keys.count > 0 || pen.owesDown || events.isStopping || (pen.owesUp && !ignoresPenUp);
}

export function EvtDequeueKeyEvent(event: Event, peeks: Word): Err {
  if (!keys.count) return EventError.Empty;
  describeEvent(event, Kind.Key, <i32>keys.queue[0]);
  KeyEvent.at(event.address).keyCode = <i32>(keys.queue[0] >> 16);
  KeyEvent.at(event.address).modifiers = <i32>(keys.queue[0] >> 32);
  if (!peeks) removeKey();
  return 0;
}

export enum EventError {
  Full = 0x0702,
  Empty,
}

function takePenEvent(event: Event): bool {
  if (pen.owesDown) {
    pen.owesDown = false;
    describeEvent(event, Kind.PenDown).isPenDown = 1;
    event.x += pen.startX - pen.x;
    event.y += pen.startY - pen.y;
  } else if (pen.owesUp) {
    pen.owesUp = pen.owesMove = false;
    const lift = PenUpEvent.at(describeEvent(event, Kind.PenUp).address);
    lift.start.x = pen.startX;
    lift.start.y = pen.startY;
    lift.end.x = pen.x;
    lift.end.y = pen.y;
  } else if (pen.owesMove) {
    pen.owesMove = false;
    describeEvent(event, Kind.PenMove);
  } else return false;
  return true;
}

/** A negative timeout is for ever. */
function awaitInput(timeout: i32): void {
  const deadline = TimGetTicks() + timeout;
  while (true) {
    const due = events.runErrands();
    if (EvtSysEventAvail(false) || pen.owesMove || events.wantsNil) return;
    const left = deadline - TimGetTicks();
    if (timeout >= 0 && left <= 0) return;
    sleep(sooner(timeout < 0 ? NEVER : left, due), true);
  }
}

export function EvtGetSysEvent(event: Event, timeout: Long): void {
  awaitInput(timeout);
  keys.eventlessTicks = 0;
  task.hasPolled = false;
  if (!EvtDequeueKeyEvent(event, 0) || takePenEvent(event)) return;
  describeEvent(event, events.isStopping ? Kind.AppStop : Kind.Nil);
  events.wantsNil = false;
}

function isWindowChanging(): bool {
  return windows.left.address !== 0 || windows.entered.address !== 0;
}

export function EvtGetEvent(event: Event, timeout: Long): void {
  keys.eventlessTicks = 0;
  spend(EVENT_CYCLES);
  yieldIfDue();
  if (!isWindowChanging() && !events.count) {
    awaitInput(timeout);
    if (windows.followsTouches && !keys.count && pen.owesDown) activateWindowAt(pen.startX, pen.startY);
  }
  if (isWindowChanging()) {
    const exits = windows.left.address !== 0;
    const change = WindowEvent.at(describeEvent(event, exits ? Kind.WindowExit : Kind.WindowEnter).address);
    change.entered = windows.entered;
    change.left = windows.left;
    if (exits) windows.left = Window.NONE;
    else windows.entered = Window.NONE;
  } else if (events.count) {
    EvtCopyEvent(queue, event);
    removeEvent(0);
  } else EvtGetSysEvent(event, 0);
}

export function EvtGetPen(x: Address, y: Address, isDown: Address): void {
  notePoll();
  spend(PEN_CYCLES);
  pen.owesMove = false;
  giveWord(x, penX());
  giveWord(y, penY());
  giveByte(isDown, i32(pen.isDown));
}

export function EvtWakeup(): Err {
  events.wantsNil = true;
  return 0;
}
