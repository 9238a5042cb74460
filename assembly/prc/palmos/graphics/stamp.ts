// Lets the toolkit draw for Palm OS. It draws on the device's own frame, which is then copied into the draw window.
import { clearScreen, frame } from "../../../device/screen";
import { Rectangle } from "../../../generated/structures";
import { ROW_BYTES, SCREEN_SIZE } from "../../../protocol";
import { EMPTY_TEXT } from "../../../toolkit/text";
import { Widget } from "../../../toolkit/widget";
import { aimAt, blit, Mode, source } from "./canvas";
import { windows } from "./windows";

const widget = new Widget();

/** A widget with no face, on a blank frame. */
export function beginStamp(bounds: Rectangle): Widget {
  clearScreen();
  widget.x = bounds.x;
  widget.y = bounds.y;
  widget.width = min(max(0, bounds.width), SCREEN_SIZE);
  widget.height = min(max(0, bounds.height), SCREEN_SIZE);
  widget.name = EMPTY_TEXT;
  widget.bitmap = 0;
  return widget;
}

/** Copies an area of the frame to the same place in the window. */
export function stamp(area: Rectangle, mode: Mode): void {
  aimAt(windows.drawn);
  source.set(frame, ROW_BYTES, SCREEN_SIZE, SCREEN_SIZE);
  blit(area.x, area.y, area.width, area.height, area.x, area.y, mode);
}
