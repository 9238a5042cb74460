// The window manager: the list of windows, which one is drawn in and which is active, and their clips.
import { Device, DrawState, Rectangle, Window } from "../../../generated/structures";
import { SCREEN_SIZE } from "../../../protocol";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { giveWord, readShort, writeWord } from "../../space/access";
import { Address, SCREEN } from "../../space/map";
import { fillBytes } from "../bytes";
import { allocate, fixedArena, free, PROGRAM_OWNER } from "../memory/heap";
import { LARGEST_CHUNK, needMemory } from "../memory/memory";
import { box, permanent } from "../scratch";
import { Byte, Short, SystemError, Word } from "../types";
import { aimAt, blit, Mode, source } from "./canvas";
import { inset, RctCopyRectangle, RctGetIntersection, RctPtInRectangle } from "./rectangles";

/** A circular list must not hold the system for ever. */
const MAX_WINDOWS = 1000;
// Measured on a Palm V.
const COPY_CYCLES = 5500;
const OFFSCREEN_CYCLES = 23000;

export const drawState = DrawState.at(permanent(DrawState.BYTES));
const screenDevice = Device.at(permanent(Device.BYTES));
export const display = Window.at(permanent(Window.BYTES));

class Windows {
  first: Window = display;
  drawn: Window = display;
  active: Window = Window.NONE;
  /** What the next winExit and winEnter events are for. */
  left: Window = Window.NONE;
  entered: Window = Window.NONE;
  /** A touch makes the window under it the active one, as it does while a menu is open. */
  followsTouches: bool = false;
}

export const windows = new Windows();

function attach(window: Window, device: Device): void {
  window.device = device;
  window.displayWidth = device.width;
  window.displayHeight = device.height;
  window.displayPixels = device.pixels;
  window.drawState = drawState;
  setClip(window, box(0, 0, window.bounds.width, window.bounds.height));
}

function describe(device: Device, pixels: Address, width: i32, height: i32): void {
  device.pixels = pixels;
  device.width = width;
  device.height = height;
  device.rowBytes = rowBytesFor(width);
  device.depth = 1;
}

function rowBytesFor(width: i32): i32 {
  return 2 * ((width + 15) >> 4);
}

export function resetWindows(): void {
  describe(screenDevice, SCREEN, SCREEN_SIZE, SCREEN_SIZE);
  screenDevice.isDisplay = true;
  fillBytes(display.address, Window.BYTES);
  RctCopyRectangle(box(0, 0, SCREEN_SIZE, SCREEN_SIZE), display.bounds);
  attach(display, screenDevice);
  windows.followsTouches = false;
  windows.first = windows.drawn = display;
  windows.active = windows.left = windows.entered = Window.NONE;
}

/** `count` is how many have been passed. */
export function windowAfter(window: Window, count: i32): Window {
  if (count > MAX_WINDOWS) crash("it has spoilt the list of windows");
  return window.next;
}

export function WinValidateHandle(wanted: Window): bool {
  for (let window = windows.first, count = 0; window.address; window = windowAfter(window, count++))
    if (window === wanted) return true;
  return false;
}

export function WinInitializeWindow(window: Window): void {
  attach(window, screenDevice);
}

export function WinAddWindow(window: Window): void {
  window.next = windows.first;
  windows.first = window;
}

function replaceWindow(old: Window, inList: Window, elsewhere: Window): void {
  if (windows.first === old) windows.first = inList;
  for (let window = windows.first, count = 0; window.address; window = windowAfter(window, count++))
    if (window.next === old) window.next = inList;
  if (windows.drawn === old) windows.drawn = elsewhere.address ? elsewhere : display;
  if (windows.active === old) windows.active = elsewhere;
  if (windows.left === old && elsewhere.address) windows.left = elsewhere;
  if (windows.entered === old) windows.entered = elsewhere;
}

export function WinRemoveWindow(window: Window): void {
  replaceWindow(window, window.next, Window.NONE);
}

export function WinMoveWindowAddr(old: Window, moved: Window): void {
  replaceWindow(old, moved, moved);
}

export function WinCreateWindow(
  bounds: Rectangle,
  frame: Word,
  isModal: bool,
  isFocusable: bool,
  error: Address,
): Window {
  const window = Window.at(needMemory(Window.BYTES));
  RctCopyRectangle(bounds, window.bounds);
  window.frame = frame;
  window.isModal = isModal;
  window.isFocusable = isFocusable;
  WinInitializeWindow(window);
  WinAddWindow(window);
  giveWord(error, 0);
  return window;
}

/** One chunk has the window, its device and its pixels. */
export function WinCreateOffscreenWindow(width: Short, height: Short, format: Byte, error: Address): Window {
  const pixelBytes = rowBytesFor(max(0, width)) * max(0, height);
  const bytes = Window.BYTES + Device.BYTES + pixelBytes;
  const window = Window.at(pixelBytes > LARGEST_CHUNK ? 0 : allocate(fixedArena, bytes, PROGRAM_OWNER));
  giveWord(error, window.address ? 0 : SystemError.NoFreeResource);
  if (!window.address) return window;
  spend(OFFSCREEN_CYCLES);
  fillBytes(window.address, bytes);
  const device = Device.at(window.nth(1).address);
  describe(device, device.nth(1).address, max(0, width), max(0, height));
  RctCopyRectangle(box(0, 0, width, height), window.bounds);
  window.isOffscreen = true;
  window.isGeneric = format !== 0;
  attach(window, device);
  WinAddWindow(window);
  return window;
}

export function discardWindow(window: Window): void {
  WinRemoveWindow(window);
  free(window.address);
}

export function WinSetActiveWindow(window: Window): void {
  if (window === windows.active) return;
  // A window that was never told it was entered is not told that it is left.
  if (!windows.entered.address && windows.active.address) windows.left = windows.active;
  if (windows.active.address) windows.active.isEnabled = false;
  windows.entered = windows.active = window;
  if (!window.address) return;
  window.isEnabled = true;
  windows.drawn = window;
}

export function activateWindowAt(x: i32, y: i32): void {
  for (let window = windows.first, count = 0; window.address; window = windowAfter(window, count++)) {
    if (!window.isFocusable || !RctPtInRectangle(x, y, window.bounds)) continue;
    WinSetActiveWindow(window);
    return;
  }
}

export function WinSetDrawWindow(window: Window): Window {
  const earlier = windows.drawn;
  windows.drawn = window.address ? window : display;
  return earlier;
}

export function WinGetDrawWindow(): Window {
  return windows.drawn;
}

export function WinGetActiveWindow(): Window {
  return windows.active;
}

export function WinGetDisplayWindow(): Window {
  return display;
}

export function WinGetFirstWindow(): Window {
  return windows.first;
}

export function WinEnableWindow(window: Window): void {
  window.isEnabled = true;
}

export function WinDisableWindow(window: Window): void {
  window.isEnabled = false;
}

export function WinModal(window: Window): bool {
  return window.isModal;
}

// A frame's word has the corner's size in its upper byte, then the shadow's width and its own in the lowest bits.

export function frameWidth(frame: i32): i32 {
  return frame & 3;
}

export function shadowWidth(frame: i32): i32 {
  return (frame >> 2) & 3;
}

export function framed(frame: i32, rectangle: Rectangle): Rectangle {
  const outer = inset(rectangle, -frameWidth(frame));
  outer.width += shadowWidth(frame);
  outer.height += shadowWidth(frame);
  return outer;
}

export function WinGetFramesRectangle(frame: Word, rectangle: Rectangle, result: Rectangle): void {
  RctCopyRectangle(framed(frame, rectangle), result);
}

export function WinGetWindowFrameRect(window: Window, result: Rectangle): void {
  WinGetFramesRectangle(window.frame, window.bounds, result);
}

export function WinGetWindowBounds(result: Rectangle): void {
  RctCopyRectangle(windows.drawn.bounds, result);
}

export function WinSetWindowBounds(window: Window, bounds: Rectangle): void {
  RctCopyRectangle(bounds, window.bounds);
  attach(window, window.device);
}

export function WinGetWindowExtent(width: Address, height: Address): void {
  giveWord(width, windows.drawn.bounds.width);
  giveWord(height, windows.drawn.bounds.height);
}

export function WinGetDisplayExtent(width: Address, height: Address): void {
  giveWord(width, SCREEN_SIZE);
  giveWord(height, SCREEN_SIZE);
}

export function WinDisplayToWindowPt(x: Address, y: Address): void {
  writeWord(x, readShort(x) - windows.drawn.bounds.x);
  writeWord(y, readShort(y) - windows.drawn.bounds.y);
}

export function WinWindowToDisplayPt(x: Address, y: Address): void {
  writeWord(x, readShort(x) + windows.drawn.bounds.x);
  writeWord(y, readShort(y) + windows.drawn.bounds.y);
}

function setClip(window: Window, wanted: Rectangle): void {
  const clip = box(0, 0, window.bounds.width, window.bounds.height);
  RctGetIntersection(wanted, clip, clip);
  window.clip.left = clip.x;
  window.clip.top = clip.y;
  window.clip.right = clip.x + clip.width - 1;
  window.clip.bottom = clip.y + clip.height - 1;
}

export function WinSetClip(clip: Rectangle): void {
  setClip(windows.drawn, clip);
}

export function WinResetClip(): void {
  WinSetClip(box(0, 0, windows.drawn.bounds.width, windows.drawn.bounds.height));
}

export function currentClip(): Rectangle {
  const edges = windows.drawn.clip;
  return box(edges.left, edges.top, edges.right + 1 - edges.left, edges.bottom + 1 - edges.top);
}

export function WinGetClip(result: Rectangle): void {
  RctCopyRectangle(currentClip(), result);
}

export function WinClipRectangle(rectangle: Rectangle): void {
  RctGetIntersection(rectangle, currentClip(), rectangle);
}

/** A null window is the draw window. */
export function WinCopyRectangle(
  from: Window,
  to: Window,
  area: Rectangle,
  x: Short,
  y: Short,
  mode: Byte,
): void {
  const origin = from.address ? from : windows.drawn;
  spend(COPY_CYCLES);
  source.setToWindow(origin);
  aimAt(to.address ? to : windows.drawn);
  blit(origin.bounds.x + area.x, origin.bounds.y + area.y, area.width, area.height, x, y, mode);
}

export function saveBitsOf(window: Window, area: Rectangle, error: Address): Window {
  const saved = WinCreateOffscreenWindow(area.width, area.height, 0, error);
  if (saved.address) WinCopyRectangle(window, saved, area, 0, 0, Mode.Copy);
  return saved;
}

export function restoreBitsTo(window: Window, saved: Window, x: i32, y: i32): void {
  if (!saved.address) return;
  WinCopyRectangle(saved, window, saved.bounds, x, y, Mode.Copy);
  discardWindow(saved);
}

export function WinSaveBits(area: Rectangle, error: Address): Window {
  return saveBitsOf(windows.drawn, area, error);
}

export function WinRestoreBits(saved: Window, x: Short, y: Short): void {
  restoreBitsTo(windows.drawn, saved, x, y);
}

/** What a window and its frame will cover. Null if there is no room for it. */
export function saveBehind(window: Window): Window {
  return saveBitsOf(display, framed(window.frame, window.bounds), 0);
}

export function restoreBehind(window: Window, saved: Window): void {
  const area = framed(window.frame, window.bounds);
  restoreBitsTo(display, saved, area.x, area.y);
}
