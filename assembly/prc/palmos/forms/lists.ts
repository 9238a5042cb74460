// Lists, in a form or popped up over it.
import { Event, List, Rectangle, Window } from "../../../generated/structures";
import { NEVER, SCREEN_SIZE } from "../../../protocol";
import { toCapital } from "../../../toolkit/text";
import { pen } from "../../kernel/input";
import { callProgram, isAbandoned, pushLong, pushWord, reserve } from "../../kernel/program";
import { readByte, readLong } from "../../space/access";
import { Address } from "../../space/map";
import { lengthOfText } from "../bytes";
import { Character } from "../characters";
import {
  characterOf,
  EvtAddEventToQueue,
  EvtGetEvent,
  followPen,
  isFor,
  isTouchIn,
  penIsIn,
  penY,
  postEnter,
  postFor,
} from "../events/events";
import { Kind } from "../events/kinds";
import { SysHandleEvent } from "../events/system-events";
import { Mode } from "../graphics/canvas";
import { charactersWithin, FntSetFont, FontId, lineHeightOf } from "../graphics/fonts";
import { beginLabel, endLabel } from "../graphics/labels";
import { RctCopyRectangle, RctPtInRectangle } from "../graphics/rectangles";
import {
  SIMPLE_FRAME,
  WinDrawRectangleFrame,
  WinEraseRectangle,
  WinInvertRectangle,
} from "../graphics/shapes";
import { characterText, drawText, WinDrawChars } from "../graphics/text";
import { framed, windows } from "../graphics/windows";
import { box } from "../scratch";
import { beep, click } from "../sound/sound";
import { Byte, Direction, Short } from "../types";
import { closeOverlay, openOverlay } from "./overlay";

export const NO_SELECTION = -1;
const TEXT_X = 2;
// In the symbol font.
const UP_ARROW = 8;
const DOWN_ARROW = 7;
const ARROW_SIZE = 9;
const SCREEN_MARGIN = 2;
const SCROLL_TICKS = 12;

class Lists {
  poppedUp: List = List.NONE;
}

export const lists = new Lists();

function rowCount(list: List): i32 {
  return list.bounds.height / lineHeightOf(list.font);
}

export function LstGetVisibleItems(list: List): Short {
  return min(list.count, rowCount(list));
}

function lastTop(list: List): i32 {
  return max(0, list.count - LstGetVisibleItems(list));
}

/** How many rows have an item. */
export function rowsShown(list: List): i32 {
  return min(LstGetVisibleItems(list), list.count - list.top);
}

export function boundsOfItem(list: List, item: i32): Rectangle {
  const height = lineHeightOf(list.font);
  return box(list.bounds.x, list.bounds.y + (item - list.top) * height, list.bounds.width, height);
}

/** Empty while the list cannot scroll that way. */
export function boundsOfArrow(list: List, direction: Direction): Rectangle {
  const isUp = direction === Direction.Up;
  const arrow = boundsOfItem(list, isUp ? list.top : list.top + LstGetVisibleItems(list) - 1);
  arrow.x += arrow.width - ARROW_SIZE;
  if (!isUp) arrow.y += arrow.height - ARROW_SIZE;
  arrow.height = ARROW_SIZE;
  arrow.width = (isUp ? list.top > 0 : list.top < lastTop(list)) && !list.hasScrollBar ? ARROW_SIZE : 0;
  return arrow;
}

function invertItem(list: List, item: i32): void {
  if (list.isVisible && <u32>(item - list.top) < <u32>rowCount(list))
    WinInvertRectangle(boundsOfItem(list, item), 0);
}

export function LstGetSelectionText(list: List, item: Short): Address {
  return list.texts && <u32>item < <u32>list.count ? readLong(list.texts + 4 * item) : 0;
}

function drawItem(list: List, item: i32): void {
  const row = boundsOfItem(list, item);
  row.x += TEXT_X;
  row.width -= TEXT_X;
  if (list.drawItem) {
    const bounds = Rectangle.at(reserve(Rectangle.BYTES));
    RctCopyRectangle(row, bounds);
    pushLong(list.texts);
    pushLong(bounds.address);
    pushWord(item);
    beginLabel(list.address, item - list.top);
    callProgram(list.drawItem, 10 + Rectangle.BYTES);
    endLabel();
  } else {
    const text = LstGetSelectionText(list, item);
    if (text) WinDrawChars(text, charactersWithin(text, lengthOfText(text), row.width), row.x, row.y);
  }
}

function drawArrow(list: List, direction: Direction): void {
  const arrow = boundsOfArrow(list, direction);
  if (!arrow.width) return;
  const font = FntSetFont(FontId.Symbol);
  WinEraseRectangle(arrow, 0);
  const isUp = direction === Direction.Up;
  drawText(characterText(isUp ? UP_ARROW : DOWN_ARROW), arrow.x - 1, arrow.y + (isUp ? 1 : -1), Mode.Overlay);
  FntSetFont(font);
}

function drawItems(list: List): void {
  const font = FntSetFont(list.font);
  WinEraseRectangle(list.bounds, 0);
  for (let row = 0; row < rowsShown(list); row++) drawItem(list, list.top + row);
  drawArrow(list, Direction.Up);
  drawArrow(list, Direction.Down);
  list.isVisible = true;
  invertItem(list, list.selection);
  FntSetFont(font);
}

export function LstDrawList(list: List): void {
  if (!list.isUsable && !list.isPoppedUp) return;
  drawItems(list);
  if (!list.isPoppedUp) WinDrawRectangleFrame(SIMPLE_FRAME, list.bounds);
}

export function LstEraseList(list: List): void {
  if (list.isVisible) WinEraseRectangle(framed(SIMPLE_FRAME, list.bounds), 0);
  list.isVisible = false;
}

export function LstGetSelection(list: List): Short {
  return list.selection;
}

export function LstGetNumberOfItems(list: List): Short {
  return list.count;
}

export function LstSetHeight(list: List, rows: Short): void {
  const height = lineHeightOf(list.font);
  list.bounds.height = height * min(rows, (SCREEN_SIZE - 2) / height);
  const isCut = list.bounds.height < height * rows;
  list.bounds.y = isCut
    ? SCREEN_MARGIN
    : min(list.bounds.y, SCREEN_SIZE - SCREEN_MARGIN - list.bounds.height);
}

export function LstSetPosition(list: List, x: Short, y: Short): void {
  list.bounds.x = x;
  list.bounds.y = y;
}

export function LstSetListChoices(list: List, texts: Address, count: Short): void {
  list.texts = texts;
  list.count = count;
  list.selection = min(list.selection, max(0, count - 1));
  list.isVisible = false;
  LstSetTopItem(list, list.top);
}

export function LstSetDrawFunction(list: List, draw: Address): void {
  list.drawItem = draw;
}

export function LstSetTopItem(list: List, item: Short): void {
  list.top = max(0, min(item, lastTop(list)));
}

export function LstMakeItemVisible(list: List, item: Short): void {
  if (item !== NO_SELECTION && <u32>(item - list.top) >= <u32>LstGetVisibleItems(list))
    LstSetTopItem(list, item);
}

function highlight(list: List, item: i32): void {
  if (item === list.selection) return;
  invertItem(list, list.selection);
  invertItem(list, item);
  list.selection = item;
}

export function LstSetSelection(list: List, item: Short): void {
  const top = list.top;
  highlight(list, item);
  if (list.isVisible) LstMakeItemVisible(list, item);
  if (list.top !== top) drawItems(list);
}

export function LstScrollList(list: List, direction: Byte, count: Short): bool {
  const top = list.top;
  LstSetTopItem(list, direction === Direction.Up ? top - count : top + count);
  if (list.isVisible && list.top !== top) drawItems(list);
  return list.top !== top;
}

function scrollPage(list: List, direction: Direction): void {
  LstScrollList(list, direction, max(1, LstGetVisibleItems(list) - 1));
}

function itemAt(list: List, y: i32): i32 {
  const row = (y - list.bounds.y) / lineHeightOf(list.font);
  return row < rowsShown(list) ? list.top + row : NO_SELECTION;
}

/** Dragging past an end scrolls. Returns whether the pen lifted on an item, which is then selected. */
function track(list: List): bool {
  const before = list.selection;
  let scrolls: bool = false;
  do {
    const isInside = penIsIn(list.bounds);
    highlight(list, isInside ? itemAt(list, penY()) : NO_SELECTION);
    const isAbove = penY() < list.bounds.y;
    const isBeyond = isAbove || penY() >= list.bounds.y + list.bounds.height;
    scrolls = isBeyond && pen.isDown && LstScrollList(list, isAbove ? Direction.Up : Direction.Down, 1);
    if (scrolls) highlight(list, isAbove ? list.top : list.top + rowsShown(list) - 1);
  } while (!isAbandoned() && followPen(scrolls ? SCROLL_TICKS : NEVER));
  const chose = list.selection !== NO_SELECTION;
  if (chose) click();
  else highlight(list, before);
  return chose;
}

function trackArrow(list: List, direction: Direction): void {
  let isPressed = false;
  do {
    if (penIsIn(boundsOfArrow(list, direction)) === isPressed) continue;
    isPressed = !isPressed;
    WinInvertRectangle(boundsOfArrow(list, direction), 0);
  } while (followPen());
  if (!isPressed) return;
  click();
  scrollPage(list, direction);
}

/** Returns whether the touch was on an arrow, which turns a page. */
function tryArrows(list: List, touch: Event): bool {
  for (let direction = Direction.Up; direction <= Direction.Down; direction++) {
    if (!RctPtInRectangle(touch.x, touch.y, boundsOfArrow(list, direction))) continue;
    trackArrow(list, direction);
    return true;
  }
  return false;
}

export function LstHandleEvent(list: List, event: Event): bool {
  if (!list.isUsable || !list.isVisible) return false;
  if (isTouchIn(event, list.bounds))
    postEnter(list.address, Kind.ListEnter, list.id, event).first = itemAt(list, event.y);
  else if (!isFor(event, Kind.ListEnter, list.id)) return false;
  else if (tryArrows(list, event)) return true;
  else if (track(list)) postFor(list.address, Kind.ListSelect, list.id).first = list.selection;
  else postFor(list.address, Kind.ListExit, list.id);
  return true;
}

/** In a sorted list, a letter goes to the first item that starts with it. */
function search(list: List, character: i32): void {
  for (let item = 0; item < list.count; item++) {
    const text = LstGetSelectionText(list, item);
    if (!text || toCapital(readByte(text)) < toCapital(character)) continue;
    LstSetSelection(list, item);
    return;
  }
}

/** Returns whether an item was chosen. */
function runPopup(list: List): bool {
  const event = Event.at(reserve(Event.BYTES));
  while (!isAbandoned()) {
    EvtGetEvent(event, NEVER);
    if (SysHandleEvent(event)) continue;
    const character = characterOf(event);
    if (isTouchIn(event, list.bounds)) {
      if (!tryArrows(list, event) && track(list)) return true;
    } else if (event.kind === Kind.PenDown) {
      beep();
      return false;
    } else if (event.kind === Kind.AppStop || character === Character.Escape) {
      if (event.kind === Kind.AppStop) EvtAddEventToQueue(event);
      return false;
    } else if (character === Character.PageUp || character === Character.PageDown)
      scrollPage(list, character - Character.PageUp);
    else if (list.searches && character === Character.LineFeed) return true;
    else if (list.searches && character > Character.Space) search(list, character);
  }
  return false;
}

/** It keeps to the screen. While it is up, its bounds are within a window of its own. */
export function LstPopupList(list: List): Short {
  const bounds = list.bounds;
  const x = bounds.x;
  const y = bounds.y;
  const origin = windows.drawn.bounds;
  const left = max(1, min(origin.x + x, SCREEN_SIZE - 2 - bounds.width));
  const top = max(1, min(origin.y + y, SCREEN_SIZE - 2 - bounds.height));
  const overlay = openOverlay(box(left, top, bounds.width, bounds.height), 1);
  list.popup = overlay.window;
  list.isPoppedUp = true;
  lists.poppedUp = list;
  LstSetPosition(list, 0, 0);
  LstMakeItemVisible(list, list.selection);
  drawItems(list);
  const chose = runPopup(list);
  LstSetPosition(list, x, y);
  list.isPoppedUp = list.isVisible = false;
  list.popup = Window.NONE;
  lists.poppedUp = List.NONE;
  closeOverlay(overlay);
  return chose ? list.selection : NO_SELECTION;
}
