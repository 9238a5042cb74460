import { FormId } from "../../generated/apps";
import { handle } from "../../os/handler";
import { install } from "../../os/launcher";
import {
  ConfirmNewGameHandler,
  GameOverHandler,
  NameEntryHandler,
  TotalWinsHandler,
} from "../common/dialog-handlers";
import { palm5000 } from "./app";
import { HouseRulesHandler } from "./house-rules";
import { OfferNewGameHandler, PreferencesHandler } from "./preferences-dialog";
import { RulesHandler } from "./rules-page";
import { PalmTableHandler } from "./table";

export function installPalm5000(): void {
  install(palm5000);
  handle(FormId.Table, new PalmTableHandler());
  handle(FormId.NameEntry, new NameEntryHandler());
  handle(FormId.GameOver, new GameOverHandler());
  handle(FormId.ConfirmNewGame, new ConfirmNewGameHandler());
  handle(FormId.TotalWins, new TotalWinsHandler());
  handle(FormId.Rules, new RulesHandler());
  handle(FormId.Preferences, new PreferencesHandler());
  handle(FormId.OfferNewGame, new OfferNewGameHandler());
  handle(FormId.HouseRules, new HouseRulesHandler());
  handle(FormId.OfferNewRules, new OfferNewGameHandler());
}
