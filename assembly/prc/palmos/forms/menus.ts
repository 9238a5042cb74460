// Menus. A bar is loaded when it is first wanted, and closes as an item is chosen.
import {
  Event,
  MenuBar,
  MenuItem,
  Overlay,
  PullDown,
  Rectangle,
  Window,
} from "../../../generated/structures";
import { SCREEN_SIZE } from "../../../protocol";
import { COMMAND_TICKS } from "../../../toolkit/graffiti";
import { toCapital } from "../../../toolkit/text";
import { pen } from "../../kernel/input";
import { yieldIfDue } from "../../kernel/task";
import { giveWord, readByte } from "../../space/access";
import { Address } from "../../space/map";
import { Character } from "../characters";
import { copyOfResource, DmGetResource } from "../data/resources";
import { characterOf, followPen, isCommand, post } from "../events/events";
import { Kind } from "../events/kinds";
import { aimAt, Mode, paint } from "../graphics/canvas";
import { FntCharWidth, FntSetFont, FontId } from "../graphics/fonts";
import { WinDrawGrayLine } from "../graphics/lines";
import { RctPtInRectangle } from "../graphics/rectangles";
import { POPUP_FRAME, WinDrawWindowFrame, WinEraseWindow, WinInvertRectangle } from "../graphics/shapes";
import { drawText, WinDrawChar } from "../graphics/text";
import {
  discardWindow,
  display,
  restoreBitsTo,
  saveBitsOf,
  WinCreateWindow,
  WinSetActiveWindow,
  WinSetDrawWindow,
  windows,
} from "../graphics/windows";
import { free } from "../memory/heap";
import { box } from "../scratch";
import { beep } from "../sound/sound";
import { TimGetTicks } from "../time/clock";
import { fourLetters, Word } from "../types";
import { EDIT_MENU, newEditMenu } from "./edit-menu";
import { areaAround, closeOverlay, openOverlay } from "./overlay";

const NONE = -1;
const BAR_WIDTH = 157;
const BAR_HEIGHT = 12;
const SHARED_ROWS = 3;
const ITEM_HEIGHT = 11;
const SEPARATOR_HEIGHT = 5;
const TITLE_TEXT_X = 4;
const ITEM_TEXT_X = 3;
const SHORTCUT_MARGIN = 2;
const STROKE_WIDTH = 10;
const COMMAND_STROKE = 0x16;

class Menus {
  active: MenuBar = MenuBar.NONE;
  /** The resource to load when there is no active menu. */
  resourceId: i32 = 0;
  /** Null unless the bar is on screen. */
  overlay: Overlay = Overlay.NONE;
  /** The touch that is coming has closed the menu, and is for nothing else. */
  dropsTouch: bool = false;
  awaitsShortcut: bool = false;
  promptEnd: i32 = 0;
}

export const menus = new Menus();

export function resetMenus(): void {
  menus.active = MenuBar.NONE;
  menus.overlay = Overlay.NONE;
  menus.resourceId = 0;
  menus.awaitsShortcut = menus.dropsTouch = false;
}

/** In a resource, pointers are offsets from its start. */
export function ResLoadMenu(id: Word): MenuBar {
  if (id === EDIT_MENU && !DmGetResource(fourLetters("MBAR"), id)) return newEditMenu();
  const bar = MenuBar.at(copyOfResource("MBAR", id));
  bar.pullDowns = PullDown.at(bar.nth(1).address);
  for (let index = 0; index < bar.count; index++) {
    const pullDown = bar.pullDowns.nth(index);
    pullDown.title += bar.address;
    pullDown.items = MenuItem.at(bar.address + pullDown.items.address);
    pullDown.window = Window.NONE;
    for (let item = 0; item < pullDown.count; item++) pullDown.items.nth(item).text += bar.address;
    yieldIfDue();
  }
  bar.isVisible = false;
  return bar;
}

export function MenuInit(id: Word): MenuBar {
  return ResLoadMenu(id);
}

export function MenuGetActiveMenu(): MenuBar {
  return menus.active;
}

export function MenuSetActiveMenu(bar: MenuBar): MenuBar {
  const earlier = menus.active;
  closeMenu();
  menus.active = bar;
  return earlier;
}

export function MenuSetActiveMenuRscID(id: Word): void {
  menus.resourceId = id;
}

export function MenuDispose(bar: MenuBar): void {
  if (!bar.address) return;
  if (bar === menus.active) MenuSetActiveMenu(MenuBar.NONE);
  free(bar.address);
}

export function isSeparator(item: MenuItem): bool {
  return readByte(item.text) === Character.Minus;
}

/** Within the pull-down. */
export function boundsOfMenuItem(pullDown: PullDown, item: i32): Rectangle {
  let y = 0;
  for (let above = 0; above < item; above++)
    y += isSeparator(pullDown.items.nth(above)) ? SEPARATOR_HEIGHT : ITEM_HEIGHT;
  return box(0, y, pullDown.bounds.width, ITEM_HEIGHT);
}

/** The items that start on the screen. */
export function itemsShown(pullDown: PullDown): i32 {
  return min(pullDown.count, SCREEN_SIZE / SEPARATOR_HEIGHT);
}

/** Null if none is open. */
export function openPullDown(bar: MenuBar): PullDown {
  const pullDown = bar.pullDowns.nth(bar.current);
  return <u32>bar.current < <u32>bar.count && pullDown.window.address ? pullDown : PullDown.NONE;
}

function invertIn(window: Window, area: Rectangle): void {
  const earlier = WinSetDrawWindow(window);
  WinInvertRectangle(area, 0);
  WinSetDrawWindow(earlier);
}

function highlight(bar: MenuBar, item: i32): void {
  const pullDown = openPullDown(bar);
  if (item === bar.item) return;
  if (bar.item !== NONE) invertIn(pullDown.window, boundsOfMenuItem(pullDown, bar.item));
  if (item !== NONE) invertIn(pullDown.window, boundsOfMenuItem(pullDown, item));
  bar.item = item;
}

function drawItem(item: MenuItem, row: Rectangle, shortcutX: i32): void {
  const middle = row.y + (SEPARATOR_HEIGHT >> 1);
  if (isSeparator(item)) WinDrawGrayLine(0, middle, row.width - 1, middle);
  else drawText(item.text, ITEM_TEXT_X, row.y);
  if (!item.shortcut || isSeparator(item)) return;
  WinDrawChar(COMMAND_STROKE, shortcutX - STROKE_WIDTH, row.y);
  WinDrawChar(item.shortcut, shortcutX, row.y);
}

function drawItems(pullDown: PullDown): void {
  let widest = 0;
  for (let item = 0; item < itemsShown(pullDown); item++)
    widest = max(widest, FntCharWidth(pullDown.items.nth(item).shortcut));
  for (let item = 0; item < itemsShown(pullDown); item++)
    drawItem(
      pullDown.items.nth(item),
      boundsOfMenuItem(pullDown, item),
      pullDown.bounds.width - widest - SHORTCUT_MARGIN,
    );
}

/** A pull-down clears a pixel around its frame, but for the bar's own bottom lines. */
function areaOf(pullDown: PullDown): Rectangle {
  return areaAround(pullDown.bounds, 1);
}

function closePullDown(bar: MenuBar): void {
  const pullDown = openPullDown(bar);
  if (!pullDown.address) return;
  restoreBitsTo(display, pullDown.behind, areaOf(pullDown).x, areaOf(pullDown).y);
  if (windows.active === pullDown.window) WinSetActiveWindow(bar.window);
  discardWindow(pullDown.window);
  pullDown.window = Window.NONE;
  invertIn(bar.window, pullDown.titleBounds);
}

function showPullDown(bar: MenuBar, index: i32, item: i32): void {
  const pullDown = bar.pullDowns.nth(index);
  const font = FntSetFont(FontId.Bold);
  closePullDown(bar);
  invertIn(bar.window, pullDown.titleBounds);
  pullDown.window = WinCreateWindow(pullDown.bounds, POPUP_FRAME, false, true, 0);
  const area = areaOf(pullDown);
  pullDown.behind = saveBitsOf(display, area, 0);
  aimAt(display);
  paint(area.x, area.y + SHARED_ROWS, area.width, area.height - SHARED_ROWS, Mode.Erase);
  WinSetActiveWindow(pullDown.window);
  WinEraseWindow();
  WinDrawWindowFrame();
  drawItems(pullDown);
  FntSetFont(font);
  bar.current = index;
  bar.item = NONE;
  highlight(bar, item < itemsShown(pullDown) ? max(NONE, item) : NONE);
}

export function MenuDrawMenu(bar: MenuBar): void {
  if (!bar.address || menus.overlay.address) return;
  const font = FntSetFont(FontId.Bold);
  menus.active = bar;
  menus.overlay = openOverlay(box(1, 1, BAR_WIDTH, BAR_HEIGHT), 0);
  bar.window = menus.overlay.window;
  bar.isVisible = windows.followsTouches = true;
  for (let index = 0; index < bar.count; index++) {
    const pullDown = bar.pullDowns.nth(index);
    drawText(pullDown.title, pullDown.titleBounds.x + TITLE_TEXT_X, pullDown.titleBounds.y);
  }
  FntSetFont(font);
  if (bar.count > 0) showPullDown(bar, <u32>bar.current < <u32>bar.count ? bar.current : 0, bar.item);
}

export function closeMenu(): void {
  if (!menus.overlay.address) return;
  closePullDown(menus.active);
  closeOverlay(menus.overlay);
  menus.overlay = Overlay.NONE;
  menus.active.isVisible = windows.followsTouches = false;
}

/** For which the prompt of a command stroke is laid over the frame; 0 if there is none. */
export function promptTicksLeft(): i32 {
  return menus.awaitsShortcut ? max(0, menus.promptEnd - TimGetTicks()) : 0;
}

export function MenuEraseStatus(): void {
  menus.awaitsShortcut = false;
}

function titleUnderPen(bar: MenuBar): i32 {
  for (let index = 0; index < bar.count; index++)
    if (RctPtInRectangle(pen.x - 1, pen.y - 1, bar.pullDowns.nth(index).titleBounds)) return index;
  return NONE;
}

function isPenOnPullDown(bar: MenuBar): bool {
  return openPullDown(bar).address !== 0 && RctPtInRectangle(pen.x, pen.y, openPullDown(bar).bounds);
}

function itemUnderPen(bar: MenuBar): i32 {
  const pullDown = openPullDown(bar);
  let item = isPenOnPullDown(bar) ? itemsShown(pullDown) - 1 : NONE;
  while (item >= 0 && boundsOfMenuItem(pullDown, item).y > pen.y - pullDown.bounds.y) item--;
  return item < 0 || isSeparator(pullDown.items.nth(item)) ? NONE : item;
}

function track(bar: MenuBar): void {
  if (!isPenOnPullDown(bar) && !RctPtInRectangle(pen.x, pen.y, bar.window.bounds)) {
    closeMenu();
    return;
  }
  do {
    const title = titleUnderPen(bar);
    if (title !== NONE && (title !== bar.current || !openPullDown(bar).address)) {
      showPullDown(bar, title, NONE);
      WinSetActiveWindow(bar.window);
    }
    if (openPullDown(bar).address) highlight(bar, itemUnderPen(bar));
  } while (followPen());
  if (itemUnderPen(bar) !== NONE) {
    post(Kind.Menu, openPullDown(bar).items.nth(bar.item).id);
    closeMenu();
  } else if (titleUnderPen(bar) === NONE && !isPenOnPullDown(bar)) closePullDown(bar);
}

function runShortcut(bar: MenuBar, letter: i32): void {
  for (let index = 0; index < bar.count; index++) {
    const pullDown = bar.pullDowns.nth(index);
    for (let item = 0; item < itemsShown(pullDown); item++) {
      if (toCapital(pullDown.items.nth(item).shortcut) !== toCapital(letter)) continue;
      post(Kind.Menu, pullDown.items.nth(item).id);
      closeMenu();
      return;
    }
  }
  beep();
}

export function MenuHandleEvent(given: MenuBar, event: Event, error: Address): bool {
  const character = characterOf(event);
  const callsMenu = (character === Character.Menu || character === Character.Command) && isCommand(event);
  giveWord(error, 0);
  if (callsMenu && !given.address && !menus.active.address && menus.resourceId)
    menus.active = MenuInit(menus.resourceId);
  const bar = given.address && !menus.overlay.address ? given : menus.active;
  if (!bar.address) return false;
  const isOpen = menus.overlay.address !== 0;
  const takesShortcut = isOpen || promptTicksLeft() > 0;
  if (character >= 0) menus.awaitsShortcut = character === Character.Command;
  if (callsMenu) {
    menus.promptEnd = TimGetTicks() + COMMAND_TICKS;
    if (isOpen) closeMenu();
    else if (character === Character.Menu) MenuDrawMenu(bar);
  } else if (isOpen && character === Character.Escape) closeMenu();
  else if (takesShortcut && character > Character.Space && !isCommand(event)) runShortcut(bar, character);
  else if (isOpen && event.kind === Kind.PenDown) track(bar);
  else if (menus.dropsTouch && event.kind === Kind.PenDown) menus.dropsTouch = false;
  else {
    const isLeft = isOpen && event.kind === Kind.WindowExit && windows.active.isForm;
    if (isLeft) {
      menus.dropsTouch = pen.owesDown;
      closeMenu();
    }
    if (event.kind === Kind.AppStop || event.kind === Kind.FormLoad || event.kind === Kind.FormClose)
      closeMenu();
    return isOpen && character >= 0;
  }
  return true;
}
