// SAM5000's other screens.
import { hush } from "../../device/speaker";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../dice/protocol";
import { FormId, Id } from "../../generated/apps";
import { showChoice } from "../../os/choices";
import { control } from "../../os/controls";
import { DismissHandler } from "../../os/dialogs";
import { FormHandler, handle } from "../../os/handler";
import { install } from "../../os/launcher";
import { closeForm, runCommand } from "../../os/windows";
import { format, lengthOf, numberText } from "../../toolkit/text";
import {
  ConfirmNewGameHandler,
  GameOverHandler,
  NameEntryHandler,
  TotalWinsHandler,
} from "../common/dialog-handlers";
import { terms } from "../common/terms";
import { sam5000 } from "./app";
import { SamTableHandler, showCaption } from "./table";
import { CELL } from "./theme";
import { beginUtterance } from "./utterance";

class SamNameEntryHandler extends NameEntryHandler {
  prepare(): void {
    super.prepare();
    showCaption();
    showChoice(Id.Players, sam5000.match.seats - MIN_PLAYERS);
    // Later on, a smaller number could cut off players who are already seated.
    control(Id.Players).hidden = sam5000.entering > 0 || terms.isLocked;
  }

  select(id: Id, choice: i32): void {
    if (id === Id.Players) sam5000.reseat(MIN_PLAYERS + choice);
    else {
      beginUtterance();
      super.select(id, choice);
    }
  }
}

class SamGameOverHandler extends GameOverHandler {
  prepare(): void {
    super.prepare();
    showCaption();
    // A name of full length would run into a score of five digits.
    const indent =
      lengthOf(numberText(sam5000.match.topScore)) * CELL < control(Id.SeatScore).width ? 0 : -CELL;
    for (let seat = 0; seat < MAX_PLAYERS; seat++) {
      control(Id.SeatName, seat).x += indent;
      const score = control(Id.SeatScore, seat);
      score.name = format(score.name, sam5000.nameOf(seat));
      score.showNumber(sam5000.match.scores[seat]);
      score.hidden = seat >= sam5000.match.seats;
    }
  }
}

class SamMenuHandler extends FormHandler {
  prepare(): void {
    control(Id.Coach).hidden = !sam5000.extension.offers(Id.Coach);
    showChoice(Id.Speech, i32(sam5000.speech));
    showChoice(Id.Sound, sam5000.loudness);
    showChoice(Id.Speed, sam5000.pace);
  }

  select(id: Id, choice: i32): void {
    hush();
    if (id === Id.Speech) sam5000.speech = choice !== 0;
    else if (id === Id.Sound) sam5000.loudness = choice;
    else if (id === Id.Speed) sam5000.pace = choice;
    else {
      closeForm();
      runCommand(id);
    }
  }
}

export function installSam5000(): void {
  install(sam5000);
  handle(FormId.SamTable, new SamTableHandler());
  handle(FormId.SamMenu, new SamMenuHandler());
  handle(FormId.SamNameEntry, new SamNameEntryHandler());
  handle(FormId.SamGameOver, new SamGameOverHandler());
  handle(FormId.SamConfirmNewGame, new ConfirmNewGameHandler());
  handle(FormId.SamTotalWins, new TotalWinsHandler());
  handle(FormId.SamRules, new DismissHandler());
}
