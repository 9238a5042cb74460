// The home page. This runs in the head, so that a frame never shows more than the game, even for a moment.
import "../dice/index.js";
import { resolvePreferences } from "../../machine/dice/options.js";
import { attempt, byId, onClick, say } from "./dom.js";
import { startFrame } from "./frame.js";
import { GameList } from "./game-list.js";
import { onGameOver } from "./game-over.js";
import { HistoryList } from "./history-list.js";
import { explainRules } from "./how-to-play.js";
import { offerInstallation } from "./install.js";
import { leadKeysToTheGame } from "./lead-keys.js";
import { makeWayForLinks, optionsOnArrival } from "./links.js";
import { offerOpening } from "./opening.js";
import {
  type Chooser,
  faultOfRules,
  gameOptions,
  type Options,
  recallOptions,
  rememberOptions,
  rulesIn,
  storageKey,
  toQuery,
  withLooksOf,
  withSomeOf,
} from "./options.js";
import { isOn, listPreferences, showOptions, watchOptions } from "./options-form.js";
import { dressProgram, offerPrograms } from "./programs.js";
import { endActivity, isReplaying, offerRecording } from "./recorder.js";
import { optionsInForce } from "./save-options.js";
import { offerDownload } from "./saves.js";
import { offerCopying, showSnippets } from "./snippets.js";
import { isOnStage, onStage, palm, showProgram, stage, watchScreen } from "./stage.js";
import { savedIn } from "./stored-games.js";

/** In these windows the handheld's screen would be tiny. */
const SHORT_WINDOW = matchMedia(
  "(orientation: landscape) and (max-height: 479px), (orientation: landscape) and (max-height: 599px) and (max-resolution: 1.2dppx)",
);
/** A change to one of these keeps the game, but in a new machine, which a recording cannot follow. */
const RESTARTING = ["app", "speed", "sound"];

/** The element's attributes. They name the game's place in storage, so they cannot follow its Preferences. */
let options: Options;
/** What the form and the snippets show: `options`, with the changes made on the handheld. */
let inForce: Options;
let games: GameList;
const chooser: Chooser = { options: () => options, choose };

function show(): void {
  stage(options, SHORT_WINDOW.matches);
  watchScreen(followScreen, () => {
    void games.refresh();
    void followPreferences();
  });
  dressProgram(options);
  describe(options);
  void followPreferences();
  byId("mute").setAttribute("aria-pressed", String(isOn(options, "muted")));
}

function describe(described: Options): void {
  inForce = described;
  showOptions(inForce);
  showSnippets(inForce);
  explainRules(rulesIn(inForce));
}

async function followPreferences(): Promise<void> {
  const asked = options;
  // The element tells the player if it has no game.
  const found = await palm()
    .ready.then(() => optionsInForce(palm().save(), asked))
    .catch(() => undefined);
  if (!found || options !== asked) return;
  // Showing the form again would wipe a seed that is being typed.
  if (toQuery(found) !== toQuery(inForce)) describe(found);
}

/** `wanted` is what the form showed, with the player's change. */
async function chooseInForm(wanted: Options): Promise<void> {
  const shown = inForce;
  if (storageKey(wanted) !== storageKey(shown)) {
    showProgram(false);
    const stays = isOnStage(wanted);
    choose(wanted);
    // The game that began with these options has left them. It gives way, and Undo is offered.
    if (stays) await palm().reset();
    return;
  }
  const changed = RESTARTING.filter((name) => wanted.get(name) !== shown.get(name));
  if (changed.some((name) => name !== "app")) {
    // The element acts on a change of attribute, and sets speed and sound together: it must start from the truth.
    choose(withSomeOf(shown, RESTARTING, options));
    await palm().ready;
  }
  choose(withSomeOf(wanted, changed, withLooksOf(wanted, options)));
}

function choose(chosen: Options): void {
  const restarts = RESTARTING.some((name) => chosen.get(name) !== options.get(name));
  if (restarts || !isOnStage(chosen)) void attempt(endActivity);
  adopt(chosen);
}

function adopt(chosen: Options): void {
  options = chosen;
  rememberOptions(options);
  show();
}

/** The switch in the header follows the handheld's launcher. */
function followScreen(app?: string): void {
  const chosen = new Map(options).set("app", "sam5000");
  if (app === "5000") chosen.delete("app");
  if (app !== "system" && !isReplaying() && isOnStage(chosen) && chosen.get("app") !== options.get("app"))
    adopt(chosen);
}

function toggleMute(): void {
  const chosen = new Map(options).set("muted", "");
  if (isOn(options, "muted")) chosen.delete("muted");
  choose(chosen);
}

/** The game that is played here is the one that the next visit shows. */
function rememberPlay(): void {
  if (savedIn(storageKey(options))?.played) rememberOptions(options);
}

function startHome(): void {
  options = optionsOnArrival(recallOptions());
  makeWayForLinks(chooser);
  listPreferences();
  show();
  const fault = faultOfRules(options);
  if (fault) say(`The rules in this address cannot be played, and are ignored: ${fault}.`);
  const history = new HistoryList(() => resolvePreferences(gameOptions(inForce)));
  onGameOver((entry) => history.keep(entry));
  games = new GameList(chooser, history);
  SHORT_WINDOW.addEventListener("change", show);
  watchOptions({ options: () => inForce, choose: (wanted) => void chooseInForm(wanted) });
  byId("stage").addEventListener("ready", followPreferences);
  onClick("mute", toggleMute);
  onClick("fullscreen", () => onStage().requestFullscreen());
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  onClick("message-close", () => say(""));
  byId("stage").addEventListener("pointerdown", () => say(""), { capture: true });
  for (const type of ["pointerup", "keyup", "click", "roll"])
    byId("stage").addEventListener(type, rememberPlay);
  offerDownload();
  offerOpening({ chooser, history });
  offerPrograms();
  offerRecording();
  offerCopying();
  offerInstallation();
  leadKeysToTheGame();
}

const framed = window.self !== window.top;
document.documentElement.classList.toggle("framed", framed);
document.addEventListener("DOMContentLoaded", framed ? startFrame : startHome);
