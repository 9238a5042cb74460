// A window that is active for a while over the others, and leaves no trace: a popup list, or a menu's bar.
import { Overlay, Rectangle, Window } from "../../../generated/structures";
import { aimAt, Mode, paint } from "../graphics/canvas";
import { InsPtEnable, InsPtEnabled } from "../graphics/cursor";
import { inset, RctCopyRectangle } from "../graphics/rectangles";
import { POPUP_FRAME, WinDrawWindowFrame } from "../graphics/shapes";
import {
  discardWindow,
  display,
  framed,
  restoreBitsTo,
  saveBitsOf,
  WinCreateWindow,
  WinSetActiveWindow,
  WinSetDrawWindow,
  WinValidateHandle,
  windows,
} from "../graphics/windows";
import { free } from "../memory/heap";
import { needMemory } from "../memory/memory";

/** What a popup's frame covers, and so many pixels around it. */
export function areaAround(bounds: Rectangle, margin: i32): Rectangle {
  return inset(framed(POPUP_FRAME, bounds), -margin);
}

/** It is blank, and so is its margin. */
export function openOverlay(bounds: Rectangle, margin: i32): Overlay {
  const overlay = Overlay.at(needMemory(Overlay.BYTES));
  overlay.activeWindow = windows.active;
  overlay.drawWindow = windows.drawn;
  overlay.showsCursor = i32(InsPtEnabled());
  InsPtEnable(false);
  overlay.window = WinCreateWindow(bounds, POPUP_FRAME, true, true, 0);
  WinSetActiveWindow(overlay.window);
  const area = areaAround(bounds, margin);
  RctCopyRectangle(area, overlay.area);
  overlay.behind = saveBitsOf(display, area, 0);
  aimAt(display);
  paint(area.x, area.y, area.width, area.height, Mode.Erase);
  WinDrawWindowFrame();
  return overlay;
}

/** The program may have deleted it meanwhile. */
export function ifStillThere(window: Window): Window {
  return WinValidateHandle(window) ? window : Window.NONE;
}

export function closeOverlay(overlay: Overlay): void {
  restoreBitsTo(display, overlay.behind, overlay.area.x, overlay.area.y);
  WinSetActiveWindow(ifStillThere(overlay.activeWindow));
  discardWindow(overlay.window);
  WinSetDrawWindow(ifStillThere(overlay.drawWindow));
  InsPtEnable(overlay.showsCursor !== 0);
  free(overlay.address);
}
