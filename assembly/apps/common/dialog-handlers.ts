// The dialogs that both games have. Each game has its own forms for them, with the same ids.

import { Level, MAX_PLAYERS } from "../../dice/protocol";
import { Id, Texts } from "../../generated/apps";
import { workspace } from "../../os/application";
import { control } from "../../os/controls";
import { setFieldText } from "../../os/field";
import { FormHandler } from "../../os/handler";
import { closeForm, runCommand } from "../../os/windows";
import { format, numberText } from "../../toolkit/text";
import { game } from "./dice-app";
import { terms } from "./terms";

export class NameEntryHandler extends FormHandler {
  prepare(): void {
    const prompt = control(Id.Prompt);
    prompt.say(format(prompt.name, numberText(game().entering + 1), numberText(game().match.seats)));
    control(Id.Computer).hidden = terms.isLocked;
  }

  select(id: Id, _value: i32): void {
    const app = game();
    const seat = app.entering;
    if (id === Id.Computer) {
      if (!app.roster.isComputer(seat)) app.roster.levels[seat] = Level.Classic;
      setFieldText(app.roster.computerName);
      return;
    }
    if (!app.roster.isComputer(seat)) app.roster.setName(seat, workspace().fieldText);
    app.askName(seat + 1);
  }
}

function showWins(): void {
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    const wins = control(Id.SeatWins, seat);
    wins.name = game().nameOf(seat);
    wins.showNumber(game().roster.wins[seat]);
    wins.hidden = seat >= game().match.seats;
    if (!wins.hidden) control(Id.SeatName, seat).name = wins.name;
  }
}

export class TotalWinsHandler extends FormHandler {
  prepare(): void {
    showWins();
  }

  select(id: Id, _value: i32): void {
    if (id === Id.Clear) game().clearWins();
    closeForm();
  }
}

export class GameOverHandler extends FormHandler {
  prepare(): void {
    const winners = game().match.winners;
    control(Id.Review).hidden = !game().extension.offers(Id.Review);
    const shared = popcnt(winners) > 1;
    control(Id.Winner).say(
      shared ? Texts.SharedWin : format(control(Id.Winner).name, game().nameOf(ctz(winners))),
    );
    showWins();
  }

  select(id: Id, _value: i32): void {
    if (id === Id.Yes) game().askName(game().match.seats);
    else if (id === Id.No) game().startOver();
    else runCommand(id);
  }
}

export class ConfirmNewGameHandler extends FormHandler {
  select(id: Id, _value: i32): void {
    if (id === Id.Yes) game().startOver();
    else closeForm();
  }
}
