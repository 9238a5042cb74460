import { Id } from "../../generated/apps";
import { handle } from "../../os/handler";
import { DiceApp } from "../common/dice-app";
import { Extras } from "./extras";
import { CoachHandler, HintHandler } from "./hint";
import { LinkHandler } from "./link";
import { DiceCountsHandler, LevelsHandler } from "./players";
import { ReviewHandler } from "./review-screen";

/** The game's folder must have a form with each of these ids. */
export function installExtras(app: DiceApp): Extras {
  handle(app.formWithId(Id.Hint), new HintHandler());
  handle(app.formWithId(Id.Review), new ReviewHandler());
  handle(app.formWithId(Id.Coach), new CoachHandler());
  handle(app.formWithId(Id.Levels), new LevelsHandler());
  handle(app.formWithId(Id.DiceCounts), new DiceCountsHandler());
  handle(app.formWithId(Id.Link), new LinkHandler());
  const installed = new Extras(app.match, app.formWithId(Id.Hint), app.formWithId(Id.Review));
  app.extension = installed;
  return installed;
}
