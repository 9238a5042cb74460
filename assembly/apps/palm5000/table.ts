// The look of 5000's table.
import { fill, fillRounded, Ink } from "../../device/screen";
import { MAX_DICE, Phase, Place, Refusal } from "../../dice/protocol";
import { Fonts, Id, Texts } from "../../generated/apps";
import { Control, control } from "../../os/controls";
import { SCREEN_SIZE } from "../../protocol";
import { centredX, drawText, fitText, lineHeight, textWidth } from "../../toolkit/fonts";
import { format, numberText, Text } from "../../toolkit/text";
import { refusalText, TableHandler } from "../common/table-handler";
import { palm5000 } from "./app";

/** Between one player's text and the next's. */
const COLUMN_GAP = 2;
const SCORE_Y = 13;
// The white face within a die's outline and shadow. The corner is for fillRounded.
const FACE_INSET = 1;
const FACE_SIZE = 19;
const FACE_CORNER = 0x12;

function notice(): Text {
  const match = palm5000.match;
  const lost = match.lockedPoints;
  if (palm5000.showsBadRoll) return lost ? format(Texts.LostNotice, numberText(lost)) : Texts.BadRollNotice;
  const isLastTurn = match.phase < Phase.Stopped && match.topScore >= match.rules.playTo;
  if (!isLastTurn || palm5000.refusal !== Refusal.None) return refusalText(Texts.Refusals);
  return format(Texts.LastTurnNotice, numberText(match.topScore));
}

function paintPlayer(column: Control): void {
  const room = column.width - COLUMN_GAP;
  const name = fitText(Fonts.Standard, column.name, room);
  const nameX = centredX(Fonts.Standard, name, column.x, column.width);
  drawText(Fonts.Standard, name, nameX, column.y);
  if (column.item === palm5000.match.current) {
    // A glyph's last column is blank.
    fill(nameX, column.y + lineHeight(Fonts.Standard), textWidth(Fonts.Standard, name) - 1, 1);
  }
  const score = fitText(Fonts.Bold, numberText(column.value), room);
  drawText(Fonts.Bold, score, centredX(Fonts.Bold, score, column.x, column.width), column.y + SCORE_Y);
}

function paintDie(die: Control, pressed: bool): void {
  palm5000.drawDie(die.item, die.x, die.y);
  if (pressed)
    fillRounded(die.x + FACE_INSET, die.y + FACE_INSET, FACE_SIZE, FACE_SIZE, FACE_CORNER, Ink.Invert);
}

export class PalmTableHandler extends TableHandler {
  prepare(): void {
    super.prepare();
    const match = palm5000.match;
    control(Id.Notice).say(notice());
    for (let seat = 0; seat < match.seats; seat++) {
      const column = control(Id.Player, seat);
      column.width = SCREEN_SIZE / match.seats;
      column.x = seat * column.width;
    }
    for (let die = 0; die < MAX_DICE; die++) {
      if (match.placeOf(die) !== Place.Rolled) control(Id.Die, die).y = control(Id.PulledRow).y;
    }
  }

  paintGadget(gadget: Control, pressed: bool): void {
    if (gadget.id === Id.Player) paintPlayer(gadget);
    else paintDie(gadget, pressed);
  }
}
