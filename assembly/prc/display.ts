// The frame: the LCD's picture with the cursor over it, or else the message of a fault.
import { sooner } from "../device/clock";
import { tellControl } from "../device/host";
import { frame } from "../device/screen";
import { Fonts } from "../generated/toolkit";
import { FRAME_BYTES, NEVER, Role, SCREEN_SIZE, ValueKind } from "../protocol";
import { lineHeight, wrapText } from "../toolkit/fonts";
import { DIALOG_FRAME, drawDialog } from "../toolkit/frames";
import { drawCommandPrompt } from "../toolkit/graffiti";
import { appendCharacter, beginText, characterAt, hasGlyph, lineCount, SPACE, Text } from "../toolkit/text";
import { drawLines, Widget } from "../toolkit/widget";
import { areaOfCaptions, describeScreen } from "./description";
import { beginMessage, stoppage } from "./fault";
import { loop, picture, ticksUntilDue } from "./loop";
import { promptTicksLeft } from "./palmos/forms/menus";
import { describeCaptions } from "./palmos/graphics/captions";
import { drawCursor, isCursorLit, ticksUntilBlink } from "./palmos/graphics/cursor";

const BAND_HEIGHT = 12;
const MARGIN = 4;
const MOST_LINES = 12;

const band = new Widget();
const message = new Widget();

/** A program's own message may have characters that the toolkit cannot draw. */
function legibleMessage(): Text {
  const text = beginText();
  for (let at = stoppage.message; characterAt(at); at++)
    appendCharacter(hasGlyph(characterAt(at)) ? characterAt(at) : SPACE);
  return text;
}

function layOutFault(): void {
  message.x = DIALOG_FRAME + MARGIN;
  message.width = SCREEN_SIZE - 2 * message.x;
  message.name = wrapText(Fonts.Standard, legibleMessage(), message.width);
  message.height = min(lineCount(message.name), MOST_LINES) * lineHeight(Fonts.Standard);
  message.y = SCREEN_SIZE - message.x - message.height;
  band.x = DIALOG_FRAME;
  band.y = message.y - MARGIN - BAND_HEIGHT;
  band.width = SCREEN_SIZE - 2 * DIALOG_FRAME;
  band.height = BAND_HEIGHT;
  band.font = Fonts.Bold;
  band.name = beginMessage("Stopped");
}

export function render(): usize {
  memory.copy(frame, picture, FRAME_BYTES);
  if (stoppage.fault) {
    layOutFault();
    drawDialog(band);
    drawLines(message, message.name);
  } else {
    drawCursor();
    if (promptTicksLeft()) drawCommandPrompt();
  }
  return frame;
}

/** Nothing is kept from one frame to the next. */
export function renderAfresh(): usize {
  return render();
}

export function frameRevision(): i32 {
  return stoppage.fault ? -1 : 4 * loop.revision + 2 * i32(promptTicksLeft() > 0) + i32(isCursorLit());
}

export function ticksUntilWake(): i32 {
  if (stoppage.fault) return NEVER;
  return sooner(sooner(ticksUntilDue(), ticksUntilBlink()), promptTicksLeft() ? promptTicksLeft() : NEVER);
}

function tellWidget(role: Role, widget: Widget): void {
  tellControl(
    0,
    0,
    role,
    widget.name,
    widget.x,
    widget.y,
    widget.width,
    widget.height,
    true,
    ValueKind.None,
    0,
  );
}

export function reportControls(): void {
  if (!stoppage.fault) describeScreen();
  else {
    layOutFault();
    tellWidget(Role.Title, band);
    tellWidget(Role.Text, message);
  }
}

export function reportCaptions(): void {
  if (!stoppage.fault && areaOfCaptions().address) describeCaptions(picture, areaOfCaptions());
}
