import { Phase } from "../../dice/protocol";
import { FormId, Id, Texts } from "../../generated/apps";
import { PREFERENCE_COUNT, PREFERENCE_IDS, Preference } from "../../generated/preferences";
import { showChoice } from "../../os/choices";
import { control } from "../../os/controls";
import { FormHandler } from "../../os/handler";
import { closeForm, openForm, replaceForm } from "../../os/windows";
import { wrapText } from "../../toolkit/fonts";
import { format, numberText } from "../../toolkit/text";
import { NOBODY } from "../common/dice-app";
import { terms } from "../common/terms";
import { palm5000 } from "./app";

/** Takes the draft. `offer` is the form that asks whether to start a new game by it. */
export function accept(offer: FormId): void {
  const app = palm5000;
  const changesPlay = !app.draft.playsLike(app.preferences);
  app.preferences.copyFrom(app.draft);
  if (!changesPlay) return;
  // After a game, "Play same players" takes up every change but that of their number.
  const waits =
    app.match.phase === Phase.Over
      ? app.preferences.seats !== app.match.seats
      : !app.preferences.playsLike(app.inPlay);
  if (app.entering !== NOBODY) app.reseat(app.preferences.seats);
  else if (waits) openForm(offer);
}

export class PreferencesHandler extends FormHandler {
  opened(): void {
    palm5000.draft.copyFrom(palm5000.preferences);
  }

  prepare(): void {
    for (let each = 0; each < PREFERENCE_COUNT; each++) {
      const isFree = !terms.isLocked || each === Preference.Speed || each === Preference.Sound;
      showChoice(PREFERENCE_IDS[each], palm5000.draft.choiceOf(each), isFree && !palm5000.isDemo);
    }
    // A house rule need not be one of the list's.
    control(Id.PlayTo).showText(numberText(palm5000.draft.rules.playTo));
  }

  select(id: Id, choice: i32): void {
    if (id === Id.Ok || id === Id.Cancel) {
      closeForm();
      if (id === Id.Ok) accept(FormId.OfferNewGame);
    } else palm5000.draft.choose(PREFERENCE_IDS.indexOf(id), choice);
  }

  refuse(_id: Id, _item: i32): void {
    openForm(palm5000.isDemo ? FormId.DemoIsFixed : FormId.Locked);
  }
}

/** The same players go on, with their wins, unless their number is to change: then losing wins needs a yes. */
export class OfferNewGameHandler extends FormHandler {
  prepare(): void {
    const seats = palm5000.preferences.seats;
    const message = control(Id.Message);
    if (seats === palm5000.match.seats) return;
    message.name = wrapText(message.font, format(Texts.OfferNewPlayers, numberText(seats)), message.width);
  }

  select(id: Id, _value: i32): void {
    const seats = palm5000.match.seats;
    if (id === Id.No) closeForm();
    else if (palm5000.preferences.seats === seats) palm5000.askName(seats);
    else if (palm5000.roster.hasWins) replaceForm(FormId.ConfirmNewGame);
    else palm5000.newGame();
  }
}
