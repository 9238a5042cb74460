// Scroll bars. One lies along its longer side, and shows only while there is something to scroll.
import { Event, ObjectEvent, Rectangle, ScrollBar } from "../../../generated/structures";
import { NEVER, SCREEN_SIZE } from "../../../protocol";
import { pen } from "../../kernel/input";
import { giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { followPen, isFor, isTouchIn, penIsIn, penX, penY, postEnter, postFor } from "../events/events";
import { Kind } from "../events/kinds";
import { aimAt, CHECKERED, Mode, paint, SOLID } from "../graphics/canvas";
import { RctPtInRectangle } from "../graphics/rectangles";
import { WinEraseRectangle, WinInvertRectangle } from "../graphics/shapes";
import { windows } from "../graphics/windows";
import { box } from "../scratch";
import { click } from "../sound/sound";
import { TimGetTicks } from "../time/clock";
import { Short } from "../types";
import { REPEAT_TICKS } from "./controls";

export enum Region {
  UpArrow,
  DownArrow,
  UpPage,
  DownPage,
  Car,
}

const ARROW_ROWS = 4;
/** An arrow, and the gap between it and the track. */
const END_LENGTH = 6;
const SHORTEST_CAR = 10;
const TRACK_INSET = 2;
/** How far to the side the pen may stray. */
const SLACK = 10;

function isUpright(bar: ScrollBar): bool {
  return bar.bounds.height >= bar.bounds.width;
}

function trackLength(bar: ScrollBar): i32 {
  return max(bar.bounds.width, bar.bounds.height) - 2 * END_LENGTH;
}

function carLength(bar: ScrollBar): i32 {
  const whole = max(1, bar.most - bar.least + bar.page);
  return min(trackLength(bar), max(SHORTEST_CAR, (trackLength(bar) * bar.page) / whole));
}

function carStart(bar: ScrollBar): i32 {
  const range = max(1, bar.most - bar.least);
  return END_LENGTH + ((trackLength(bar) - carLength(bar)) * (bar.value - bar.least)) / range;
}

/** A stretch along the bar, set in from both sides. */
function stretch(bar: ScrollBar, start: i32, length: i32, inset: i32 = 0): Rectangle {
  const bounds = bar.bounds;
  if (isUpright(bar)) return box(bounds.x + inset, bounds.y + start, bounds.width - 2 * inset, length);
  return box(bounds.x + start, bounds.y + inset, length, bounds.height - 2 * inset);
}

export function boundsOfRegion(bar: ScrollBar, region: Region): Rectangle {
  const trackEnd = END_LENGTH + trackLength(bar);
  const carEnd = carStart(bar) + carLength(bar);
  if (region === Region.UpArrow) return stretch(bar, 0, END_LENGTH);
  if (region === Region.DownArrow) return stretch(bar, trackEnd, END_LENGTH);
  if (region === Region.UpPage) return stretch(bar, END_LENGTH, carStart(bar) - END_LENGTH);
  return region === Region.DownPage
    ? stretch(bar, carEnd, trackEnd - carEnd)
    : stretch(bar, carStart(bar), carLength(bar));
}

function paintArea(area: Rectangle, pattern: u64): void {
  paint(area.x, area.y, area.width, area.height, Mode.Copy, pattern);
}

export function eraseScrollBar(bar: ScrollBar): void {
  if (bar.isShown) WinEraseRectangle(bar.bounds, 0);
  bar.isVisible = bar.isShown = false;
}

export function SclDrawScrollBar(bar: ScrollBar): void {
  if (!bar.isUsable) return;
  eraseScrollBar(bar);
  bar.isVisible = true;
  bar.isShown = bar.most > bar.least;
  if (!bar.isShown) return;
  aimAt(windows.drawn);
  for (let row = 0; row < ARROW_ROWS; row++) {
    const inset = ARROW_ROWS - 1 - row;
    paintArea(stretch(bar, 1 + row, 1, inset), SOLID);
    paintArea(stretch(bar, 2 * END_LENGTH + trackLength(bar) - 2 - row, 1, inset), SOLID);
  }
  paintArea(stretch(bar, END_LENGTH, trackLength(bar), TRACK_INSET), ~CHECKERED);
  paintArea(stretch(bar, carStart(bar) - 1, carLength(bar) + 2, TRACK_INSET), 0);
  paintArea(stretch(bar, carStart(bar), carLength(bar), TRACK_INSET), SOLID);
  if (bar.isLit) WinInvertRectangle(boundsOfRegion(bar, bar.region), 0);
}

export function SclGetScrollBar(
  bar: ScrollBar,
  value: Address,
  least: Address,
  most: Address,
  page: Address,
): void {
  giveWord(value, bar.value);
  giveWord(least, bar.least);
  giveWord(most, bar.most);
  giveWord(page, bar.page);
}

export function SclSetScrollBar(bar: ScrollBar, value: Short, least: Short, most: Short, page: Short): void {
  bar.value = max(least, min(value, most));
  bar.least = least;
  bar.most = most;
  bar.page = page;
  if (bar.isVisible) SclDrawScrollBar(bar);
}

function along(bar: ScrollBar, x: i32, y: i32): i32 {
  return isUpright(bar) ? y - bar.bounds.y : x - bar.bounds.x;
}

function penIsBeside(bar: ScrollBar, area: Rectangle): bool {
  const upright = isUpright(bar);
  const acrossX = upright ? SLACK : 0;
  const acrossY = upright ? 0 : SLACK;
  return penIsIn(
    box(area.x - acrossX, area.y - acrossY, area.width + 2 * acrossX, area.height + 2 * acrossY),
  );
}

/** The car goes back to where it was while the pen strays. */
function wantedValue(bar: ScrollBar): i32 {
  const region = bar.region;
  if (region !== Region.Car)
    return bar.value + (region <= Region.DownArrow ? 1 : bar.page) * (region & 1 ? 1 : -1);
  if (!penIsBeside(bar, stretch(bar, -SCREEN_SIZE, 3 * SCREEN_SIZE))) return bar.savedValue;
  const room = max(1, trackLength(bar) - carLength(bar));
  const offset = along(bar, penX(), penY()) - bar.penInCar - END_LENGTH;
  return offset === carStart(bar) - END_LENGTH
    ? bar.value
    : bar.least + (offset * (bar.most - bar.least)) / room;
}

/** Returns whether the value changed, of which the program is then told. */
function scroll(bar: ScrollBar): bool {
  const before = bar.value;
  const value = max(bar.least, min(wantedValue(bar), bar.most));
  if (value === before) return false;
  SclSetScrollBar(bar, value, bar.least, bar.most, bar.page);
  const event = postFor(bar.address, Kind.ScrollRepeat, bar.id);
  event.first = before;
  event.second = value;
  event.time = TimGetTicks() + REPEAT_TICKS;
  return true;
}

function light(bar: ScrollBar, isLit: bool): void {
  if (isLit === bar.isLit || bar.region > Region.DownArrow) return;
  bar.isLit = isLit;
  if (bar.isShown) WinInvertRectangle(boundsOfRegion(bar, bar.region), 0);
}

/** Until the value changes or the pen lifts. */
function track(bar: ScrollBar, due: i32): void {
  // A repeat that falls due as the pen lifts still counts.
  for (let isHeld = pen.isDown; isHeld; ) {
    const wait = bar.region === Region.Car ? 0 : due - TimGetTicks();
    const isOn = bar.region === Region.Car || penIsBeside(bar, boundsOfRegion(bar, bar.region));
    light(bar, isOn);
    if (wait <= 0 && isOn && scroll(bar)) return;
    isHeld = followPen(wait > 0 ? wait : NEVER);
  }
  light(bar, false);
  const event = postFor(bar.address, Kind.ScrollExit, bar.id);
  event.first = event.second = bar.value;
}

export function SclHandleEvent(bar: ScrollBar, event: Event): bool {
  if (isFor(event, Kind.ScrollRepeat, bar.id)) track(bar, ObjectEvent.at(event.address).time);
  else if (!bar.isUsable || !bar.isShown) return false;
  else if (isTouchIn(event, bar.bounds)) postEnter(bar.address, Kind.ScrollEnter, bar.id, event);
  else if (!isFor(event, Kind.ScrollEnter, bar.id)) return false;
  else {
    let region = Region.UpArrow;
    while (region < Region.Car && !RctPtInRectangle(event.x, event.y, boundsOfRegion(bar, region))) region++;
    bar.region = region;
    bar.savedValue = bar.value;
    bar.penInCar = along(bar, event.x, event.y) - carStart(bar);
    if (region !== Region.Car) click();
    light(bar, true);
    if (!scroll(bar)) track(bar, TimGetTicks());
  }
  return true;
}
