// SAM5000's table: a column of dice, and the joystick's way around it.
import { drawBitmap, fill, Ink } from "../../device/screen";
import { voiceTicksLeft } from "../../device/speaker";
import { MAX_PLAYERS, Phase, Refusal } from "../../dice/protocol";
import { Bitmaps, Fonts, Id, Texts } from "../../generated/apps";
import { Control, control, indexOfControl, NO_CONTROL } from "../../os/controls";
import { choose } from "../../os/selection";
import { click } from "../../os/sound";
import { runCommand } from "../../os/windows";
import { Key } from "../../protocol";
import { drawText, fitText } from "../../toolkit/fonts";
import { entryOf, lineCount, numberText, Text } from "../../toolkit/text";
import { refusalText, TableHandler } from "../common/table-handler";
import { Cursor, sam5000 } from "./app";
import { CELL, drawCapitals } from "./theme";
import { caption } from "./utterance";

/** A die's control spans the pointer, the die and the word beside it. */
const DIE_X = CELL;
const PLACE_X = 4 * CELL;

/** The caption and the face beside it, for any form that has them. */
export function showCaption(): void {
  const label = control(Id.Caption);
  label.say(caption(label.width / CELL));
  control(Id.Face).bitmap = voiceTicksLeft() ? Bitmaps.SamFaceOpen : Bitmaps.SamFaceShut;
}

function isPersonChoosing(): bool {
  return sam5000.match.phase === Phase.Choosing && !sam5000.tumble && !sam5000.isOthersTurn;
}

/** What went wrong, or else a warning. */
function notice(): Text {
  const match = sam5000.match;
  const addsNothing = isPersonChoosing() && match.stopRefusal === Refusal.None && !match.stopPoints;
  return addsNothing && sam5000.refusal === Refusal.None
    ? Texts.DoneAddsNothing
    : refusalText(Texts.SamRefusals);
}

/** Says how to leave the dice, or how to get back to them. */
function prepareHelp(): void {
  const label = control(Id.Caption);
  const wayBack = control(Id.WayBack);
  const onDice = sam5000.cursor === Cursor.Dice;
  wayBack.hidden = onDice || !isPersonChoosing();
  if (label.hidden && onDice && isPersonChoosing()) label.say(Texts.JoystickHelp);
  // Its own place is the caption's last line.
  if (lineCount(label.name) * CELL >= label.height) wayBack.y = control(Id.Done).y - CELL / 2;
}

function paintPlayer(player: Control): void {
  const score = fitText(Fonts.Atari, numberText(player.value), player.width - CELL);
  drawText(Fonts.Atari, player.name, player.x, player.y);
  drawText(Fonts.Atari, score, player.x + CELL, player.y + CELL);
  if (player.item === sam5000.match.current)
    fill(player.x, player.y, player.width, player.height, Ink.Invert);
}

function paintDie(die: Control, lit: bool): void {
  const place = sam5000.match.placeOf(die.item);
  const textY = die.y + CELL / 2;
  sam5000.drawDie(die.item, die.x + DIE_X, die.y);
  drawCapitals(entryOf(Texts.Places, place), die.x + PLACE_X, textY);
  if (lit) drawBitmap(Bitmaps.AtariPointer, die.x, textY);
}

/** To the next die that is not used up, if there is one that way. */
function moveAmongDice(step: i32): void {
  const free = sam5000.match.freeDice;
  for (let die = sam5000.cursorDie + step; <u32>die < <u32>sam5000.match.rules.dice; die += step) {
    if ((free >> die) & 1) {
      sam5000.cursorDie = die;
      return;
    }
  }
}

function steer(key: Key): void {
  const app = sam5000;
  click();
  app.refusal = Refusal.None;
  if (key === Key.Left && app.cursor === Cursor.Dice && app.extension.offers(Id.Hint)) runCommand(Id.Hint);
  else if (key === Key.Left) app.returnToDice();
  else if (app.cursor !== Cursor.Dice) {
    if (key !== Key.Right) app.cursor = key === Key.Up ? Cursor.Roll : Cursor.Done;
  } else if (key !== Key.Right) moveAmongDice(key === Key.Up ? -1 : 1);
  else {
    app.cursor = Cursor.Roll;
    app.refusal = app.match.rollRefusal;
    if (app.refusal === Refusal.None) app.callTotal();
  }
}

export class SamTableHandler extends TableHandler {
  prepare(): void {
    super.prepare();
    showCaption();
    prepareHelp();
    control(Id.Notice).say(notice());
    // A blank line between players, where there is room.
    for (let seat = 0; sam5000.match.seats < MAX_PLAYERS && seat < MAX_PLAYERS; seat++)
      control(Id.Player, seat).y += seat * CELL;
    control(Id.LastRound).hidden = !sam5000.isLastRound;
  }

  get ownFocus(): i32 {
    if (!isPersonChoosing())
      return sam5000.match.phase === Phase.Ready && !sam5000.isOthersTurn
        ? indexOfControl(Id.Roll)
        : NO_CONTROL;
    if (sam5000.cursor === Cursor.Dice) return indexOfControl(Id.Die, sam5000.cursorDie);
    return indexOfControl(sam5000.cursor === Cursor.Roll ? Id.Roll : Id.Done);
  }

  paintGadget(gadget: Control, lit: bool): void {
    if (gadget.id === Id.Player) paintPlayer(gadget);
    else paintDie(gadget, lit);
  }

  select(id: Id, die: i32): void {
    if (id === Id.Die) {
      sam5000.returnToDice();
      sam5000.cursorDie = die;
    }
    super.select(id, die);
  }

  press(key: Key): bool {
    if (key === Key.Fire || key === Key.Enter) choose(this.ownFocus);
    else if (key < Key.Up || key > Key.Right) return false;
    else if (isPersonChoosing()) steer(key);
    return true;
  }
}
