// The screens about the players: their levels and their dice.

import { FACES, MAX_PLAYERS } from "../../dice/protocol";
import { Id } from "../../generated/apps";
import { popupItem, showChoice } from "../../os/choices";
import { control } from "../../os/controls";
import { FormHandler } from "../../os/handler";
import { closeForm } from "../../os/windows";
import { append, appendCharacter, beginText, LINE_FEED } from "../../toolkit/text";
import { game } from "../common/dice-app";
import { extras } from "./extras";
import { decimalText } from "./labels";
import { forgetReview } from "./review";

/** Names a seat's popup, and the label beside it. */
export function nameSeat(popup: Id, seat: i32, isShown: bool): void {
  control(popup, seat).name = control(Id.SeatName, seat).name = game().nameOf(seat);
  control(popup, seat).hidden = control(Id.SeatName, seat).hidden = !isShown;
}

export class LevelsHandler extends FormHandler {
  prepare(): void {
    for (let seat = 0; seat < MAX_PLAYERS; seat++) {
      showChoice(Id.Level, game().roster.levels[seat], true, seat);
      nameSeat(Id.Level, seat, seat < game().match.seats);
    }
  }

  select(id: Id, level: i32): void {
    if (id === Id.Level) game().changeLevel(popupItem(), level);
    else closeForm();
  }
}

/** A screen about one player, who is picked from a popup. */
export class SeatHandler extends FormHandler {
  prepare(): void {
    const seats = game().match.seats;
    let names = game().nameOf(0);
    for (let seat = 1; seat < seats; seat++) {
      const name = game().nameOf(seat);
      const earlier = names;
      names = beginText();
      append(earlier);
      appendCharacter(LINE_FEED);
      append(name);
    }
    control(Id.Seat).choices = names;
    showChoice(Id.Seat, extras().chosenSeat);
  }

  select(id: Id, seat: i32): void {
    if (id === Id.Seat) extras().chosenSeat = seat;
    else closeForm();
    forgetReview();
  }
}

export class DiceCountsHandler extends SeatHandler {
  prepare(): void {
    super.prepare();
    const history = extras().history;
    const seat = extras().chosenSeat;
    let dice = 0;
    let expectedBadRolls: f64 = 0;
    for (let size = 1; size <= game().match.rules.dice; size++) {
      dice += size * history.rollsOf(seat, size);
      expectedBadRolls += history.rollsOf(seat, size) * game().match.scoring.badRollChance(size);
    }
    for (let row = 0; row <= FACES; row++) {
      const isFace = row < FACES;
      control(Id.Counted, row).showNumber(isFace ? history.faceCount(seat, row + 1) : history.badRolls(seat));
      control(Id.Expected, row).showText(decimalText(isFace ? <f64>dice / FACES : expectedBadRolls));
    }
  }
}
