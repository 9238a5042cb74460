// The controls that both tables have: players, dice, points, Roll and Done.

import { MAX_DICE, MAX_PLAYERS, Phase, Refusal } from "../../dice/protocol";
import { Id } from "../../generated/apps";
import { control } from "../../os/controls";
import { FormHandler } from "../../os/handler";
import { beep } from "../../os/sound";
import { runCommand } from "../../os/windows";
import { entryOf, format, numberText, Text } from "../../toolkit/text";
import { game } from "./dice-app";

function refusalOf(id: Id, die: i32 = 0): Refusal {
  const match = game().match;
  if (game().isOthersTurn) return Refusal.ComputersTurn;
  return id === Id.Roll ? match.rollRefusal : id === Id.Done ? match.stopRefusal : match.dieRefusal(die);
}

/** The words for the last refusal, from a list that has an entry for each. */
export function refusalText(list: Text): Text {
  const match = game().match;
  const refusal = game().refusal;
  const subject =
    refusal === Refusal.BelowStart ? numberText(match.rules.startPoints) : game().nameOf(match.current);
  return format(entryOf(list, refusal), subject);
}

export class TableHandler extends FormHandler {
  prepare(): void {
    const app = game();
    const match = app.match;
    // While the dice tumble, nothing may give away how they will land.
    const still = !app.tumble;
    const rolled = match.phase !== Phase.Ready;
    for (let seat = 0; seat < MAX_PLAYERS; seat++) {
      const player = control(Id.Player, seat);
      player.hidden = seat >= match.seats;
      player.name = app.nameOf(seat);
      player.showNumber(match.scores[seat]);
    }
    for (let index = 0; index < MAX_DICE; index++) {
      const die = control(Id.Die, index);
      die.hidden = index >= match.rules.dice;
      die.enabled = still && refusalOf(Id.Die, index) === Refusal.None;
      if (rolled && (still || (match.locked >> index) & 1)) die.showNumber(match.faces[index]);
    }
    control(Id.RolledPoints).hidden = !rolled || !still;
    control(Id.RolledPoints).showNumber(match.rolledPoints);
    control(Id.TurnPoints).showNumber(app.shownTurnPoints);
    control(Id.Hint).hidden = !app.extension.offers(Id.Hint);
    control(Id.Roll).enabled = refusalOf(Id.Roll) === Refusal.None;
    control(Id.Done).enabled = refusalOf(Id.Done) === Refusal.None;
  }

  select(id: Id, die: i32): void {
    if (id === Id.Roll || id === Id.Done) game().roster.claim(game().match.current);
    if (id === Id.Roll) game().roll();
    else if (id === Id.Done) game().stop();
    else if (id === Id.Die) game().moveDie(die);
    else runCommand(id);
  }

  refuse(id: Id, die: i32): void {
    if (game().showsBadRoll) return;
    game().refusal = refusalOf(id, die);
    beep();
  }
}
