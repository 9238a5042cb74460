// The key manager, and the system's queues of keys and of strokes.
import { AREA_BYTES, AREAS, AreaResource, SILKSCREEN_KEY_COUNT } from "../../../generated/silkscreen";
import { Point, SilkscreenButton } from "../../../generated/structures";
import { characterOfKey, enqueueKey, injectPen, keys, pen } from "../../kernel/input";
import { notePoll } from "../../kernel/task";
import { giveByte, giveWord, readWord } from "../../space/access";
import { Address } from "../../space/map";
import { COMMAND } from "../characters";
import { RctSetRectangle } from "../graphics/rectangles";
import { permanent } from "../scratch";
import { Err, Long, Word } from "../types";
import { EventError } from "./events";

const DOUBLE_TAP_TICKS = 200;
const KEY_QUEUE_BYTES = 64;
const PEN_QUEUE_BYTES = 256;

/** A press shows once, however short it was. */
export function KeyCurrentState(): Long {
  const pressed = keys.held | keys.unseen;
  keys.unseen = 0;
  notePoll();
  return pressed;
}

export function KeySetMask(mask: Long): Long {
  const earlier = keys.mask;
  keys.mask = mask;
  return earlier;
}

export function KeyRates(
  sets: bool,
  delay: Address,
  period: Address,
  doubleTap: Address,
  queuesAhead: Address,
): Err {
  if (sets) {
    if (delay) keys.repeatDelay = readWord(delay);
    if (period) keys.repeatPeriod = readWord(period);
  } else {
    giveWord(delay, keys.repeatDelay);
    giveWord(period, keys.repeatPeriod);
    giveWord(doubleTap, DOUBLE_TAP_TICKS);
    giveByte(queuesAhead, 0);
  }
  return 0;
}

export function EvtEnqueueKey(character: Word, code: Word, modifiers: Word): Err {
  return enqueueKey(character, modifiers, code) ? 0 : EventError.Full;
}

export function EvtKeyQueueEmpty(): bool {
  notePoll();
  return !keys.count;
}

export function EvtFlushKeyQueue(): Err {
  keys.count = 0;
  return 0;
}

export function EvtKeyQueueSize(): Long {
  return KEY_QUEUE_BYTES;
}

export function EvtPenQueueSize(): Long {
  return PEN_QUEUE_BYTES;
}

export function EvtFlushPenQueue(): Err {
  pen.owesDown = pen.owesMove = pen.owesUp = false;
  return 0;
}

export function EvtFlushNextPenStroke(): Err {
  pen.pointsTaken = pen.pointsEnd;
  return 0;
}

/** The point -1, -1 lifts the pen. */
export function EvtEnqueuePenPoint(point: Point): Err {
  injectPen(point.x, point.y);
  return 0;
}

export function EvtDequeuePenStrokeInfo(start: Point, end: Point): Err {
  start.x = pen.startX;
  start.y = pen.startY;
  end.x = pen.x;
  end.y = pen.y;
  return 0;
}

/** After a stroke's last point comes -1, -1. */
export function EvtDequeuePenPoint(point: Point): Err {
  const hasMore = pen.pointsTaken < pen.pointsEnd;
  point.x = hasMore ? pen.points[pen.pointsTaken++] : -1;
  point.y = hasMore ? pen.points[pen.pointsTaken++] : -1;
  return 0;
}

const silkscreenButtons = SilkscreenButton.at(permanent(SILKSCREEN_KEY_COUNT * SilkscreenButton.BYTES));

export function EvtGetPenBtnList(count: Address): SilkscreenButton {
  for (let index = 0; index < SILKSCREEN_KEY_COUNT; index++) {
    const area = changetype<AreaResource>(AREAS + index * AREA_BYTES);
    const button = silkscreenButtons.nth(index);
    RctSetRectangle(button.bounds, area.x, area.y, area.width, area.height);
    button.character = characterOfKey(area.key);
    button.modifiers = COMMAND;
  }
  giveWord(count, SILKSCREEN_KEY_COUNT);
  return silkscreenButtons;
}

/** No press counts as the second of two here. */
export function KeyResetDoubleTap(): void {}

/** The digitizer is exact, so its own units are the screen's. */
export function PenRawToScreen(): Err {
  return 0;
}

export function PenScreenToRaw(): Err {
  return 0;
}

/** This handheld never switches itself off. */
export function EvtResetAutoOffTimer(): Err {
  return 0;
}
