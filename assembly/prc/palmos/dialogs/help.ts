// The Tips dialog, and the chart of Graffiti's strokes.
import { Field, Form } from "../../../generated/structures";
import { drawStrokeHelp } from "../../../toolkit/graffiti";
import { Character } from "../characters";
import { needResource } from "../data/resources";
import { characterOf } from "../events/events";
import { Kind } from "../events/kinds";
import { addControl, addField } from "../forms/building";
import { ButtonFrame, Style } from "../forms/controls";
import { FldScrollable, FldScrollField, FldSetTextHandle, FldSetTextPtr } from "../forms/fields";
import { DOWN_SYMBOL, FrmUpdateScrollers, UP_SYMBOL } from "../forms/form-objects";
import { indexOfId } from "../forms/objects";
import { Mode } from "../graphics/canvas";
import { FontId } from "../graphics/fonts";
import { beginStamp, stamp } from "../graphics/stamp";
import { characterText } from "../graphics/text";
import { dataOf } from "../memory/heap";
import { box, literal } from "../scratch";
import { Direction, Word } from "../types";
import { composeMessage } from "./alerts";
import {
  awaitButton,
  awaitEvent,
  beginDialog,
  closeDialog,
  handleInDialog,
  newDialog,
  STILL_OPEN,
} from "./dialog";
import { systemTips } from "./tips";

enum Id {
  Text = 1,
  Done,
  Up,
  Down,
}

const TOP = 2;
const PAGE_LINES = 10;

// The chart's cells.
const STROKES = 36;
const STROKES_ACROSS = 9;
const STROKE_WIDTH = 17;
const STROKE_HEIGHT = 30;
const CHART_X = 2;
const CHART_Y = 15;

function newHelpDialog(title: string): Form {
  const form = newDialog(literal(title), TOP, Id.Done);
  addControl(form, Id.Done, Style.Button, literal("Done"), 5, 140, 37, 12);
  return form;
}

function updateArrows(form: Form, text: Field): void {
  const up = indexOfId(form, Id.Up);
  FrmUpdateScrollers(
    form,
    up,
    up + 1,
    FldScrollable(text, Direction.Up),
    FldScrollable(text, Direction.Down),
  );
}

export function FrmHelp(id: Word): void {
  const own = systemTips(id);
  const words = own ? 0 : dataOf(needResource("tSTR", id));
  const form = newHelpDialog("Tips");
  const text = addField(form, Id.Text, 5, 16, 146, 121, FontId.Bold);
  if (own) FldSetTextHandle(text, composeMessage(own));
  else FldSetTextPtr(text, words);
  addControl(form, Id.Up, Style.Repeating, characterText(UP_SYMBOL), 143, 140, 13, 8, FontId.Symbol7).frame =
    ButtonFrame.None;
  addControl(
    form,
    Id.Down,
    Style.Repeating,
    characterText(DOWN_SYMBOL),
    143,
    148,
    13,
    8,
    FontId.Symbol7,
  ).frame = ButtonFrame.None;
  updateArrows(form, text);
  const event = beginDialog(form);
  do {
    awaitEvent(event);
    const direction =
      event.kind === Kind.ControlRepeat ? event.id - Id.Up : characterOf(event) - Character.PageUp;
    if (direction !== Direction.Up && direction !== Direction.Down) continue;
    FldScrollField(text, PAGE_LINES, direction);
    updateArrows(form, text);
  } while (handleInDialog(form, event) === STILL_OPEN);
  closeDialog(form, event);
}

export function SysGraffitiReferenceDialog(): void {
  const form = newHelpDialog("Graffiti");
  const event = beginDialog(form);
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const x = CHART_X + STROKE_WIDTH * (stroke % STROKES_ACROSS);
    const cell = box(x, CHART_Y + STROKE_HEIGHT * (stroke / STROKES_ACROSS), STROKE_WIDTH, STROKE_HEIGHT);
    drawStrokeHelp(beginStamp(cell), stroke);
    stamp(cell, Mode.Overlay);
  }
  awaitButton(form, event);
  closeDialog(form, event);
}
