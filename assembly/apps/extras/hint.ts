import { diceLeftAfter, Move, stops } from "../../dice/move";
import { Phase } from "../../dice/protocol";
import { isSolved } from "../../dice/solver/chances";
import {
  bestRoll,
  bestStop,
  chanceOfMove,
  chanceRolling,
  expertMove,
  surveyTurn,
} from "../../dice/solver/outlook";
import { Id } from "../../generated/apps";
import { showChoice } from "../../os/choices";
import { Control, control } from "../../os/controls";
import { FormHandler } from "../../os/handler";
import { closeForm, runCommand } from "../../os/windows";
import { EMPTY_TEXT, Text } from "../../toolkit/text";
import { game } from "../common/dice-app";
import { extras } from "./extras";
import { facesText } from "./faces";
import { fillIn, percentText } from "./labels";

function keptText(move: Move): Text {
  return facesText(abs(move));
}

/** The lines of a hint, by their items. */
enum HintLine {
  KeepAndRoll,
  KeepAndStop,
  JustRoll,
  Rolling,
  Risk,
  Stopping,
  CannotStop,
  NoChoice,
  Thinking,
  RollingAll,
}

export class HintHandler extends FormHandler {
  prepare(): void {
    const match = game().match;
    for (let each = 0; each <= HintLine.RollingAll; each++) control(Id.HintLine, each).hidden = true;
    fillIn(Id.Whose, 0, match.phase === Phase.Over ? 0 : game().nameOf(match.current));
    if (!isSolved(match)) fillIn(Id.HintLine, HintLine.Thinking, EMPTY_TEXT);
    else if (match.phase === Phase.Choosing) this.weighChoices();
    else if (match.phase !== Phase.Ready) fillIn(Id.HintLine, HintLine.NoChoice, EMPTY_TEXT);
    else {
      surveyTurn(match);
      fillIn(Id.HintLine, HintLine.JustRoll, EMPTY_TEXT);
      fillIn(Id.HintLine, HintLine.RollingAll, percentText(chanceRolling(0, match.rules.dice)));
      fillIn(Id.HintLine, HintLine.Risk, percentText(match.scoring.badRollChance(match.rules.dice)));
    }
  }

  paintGadget(die: Control, _pressed: bool): void {
    if (die.item < game().match.rules.dice) game().drawDie(die.item, die.x, die.y);
  }

  select(_id: Id, _value: i32): void {
    closeForm();
  }

  private weighChoices(): void {
    const match = game().match;
    const best = expertMove(match);
    const roll = bestRoll(match);
    const stop = bestStop(match);
    fillIn(Id.HintLine, stops(best) ? HintLine.KeepAndStop : HintLine.KeepAndRoll, keptText(best));
    fillIn(Id.HintLine, HintLine.Rolling, keptText(roll), percentText(chanceOfMove(match, roll)));
    fillIn(Id.HintLine, HintLine.Risk, percentText(match.scoring.badRollChance(diceLeftAfter(match, roll))));
    if (stop) fillIn(Id.HintLine, HintLine.Stopping, keptText(stop), percentText(chanceOfMove(match, stop)));
    else fillIn(Id.HintLine, HintLine.CannotStop, EMPTY_TEXT);
  }
}

export class CoachHandler extends FormHandler {
  prepare(): void {
    showChoice(Id.Coach, i32(extras().coach));
  }

  select(id: Id, choice: i32): void {
    if (id === Id.Coach) extras().coach = choice !== 0;
    else {
      closeForm();
      runCommand(id);
    }
  }
}
