// The games as the host sees them: how it sets them up, and what it may ask of them.

import { transfer } from "../device/codec";
import { hush } from "../device/speaker";
import { handOf } from "../dice/hands";
import { Level, Refusal } from "../dice/protocol";
import { Preference } from "../generated/preferences";
import { Rules } from "../generated/rules";
import { applicationOf, latestApplication, leaveFor } from "../os/launcher";
import { DiceApp, game, NOBODY } from "./common/dice-app";
import { tellDie, tellPhase, tellPlayer, tellTurn } from "./host";
import { palm5000 } from "./palm5000/app";
import { App, LATEST_GAME } from "./protocol";
import { sam5000 } from "./sam5000/app";

/** Takes an App or LATEST_GAME. While an application that is no game is the latest, 5000 answers. */
export function gameOf(app: i32): DiceApp {
  const application = app === LATEST_GAME ? latestApplication() : applicationOf(app);
  return application instanceof DiceApp ? changetype<DiceApp>(application) : palm5000;
}

/** Takes the place of the choice. Speed and sound may change in mid-game; the others only before `boot`. */
export function setPreference(preference: Preference, choice: i32): void {
  hush();
  palm5000.preferences.choose(preference, choice);
  if (preference === Preference.Players) sam5000.match.seats = palm5000.preferences.seats;
  else if (preference === Preference.Speed) sam5000.pace = choice;
  else if (preference === Preference.Sound) sam5000.loudness = choice;
}

/** Of 5000, from its next game. The fields are in the transfer buffer, 32 bits each. */
export function setHouseRules(): void {
  palm5000.preferences.rules.copyFrom(changetype<Rules>(transfer));
}

/** Returns how many seats the game has if it still asks for its first name, or else 0. */
export function switchTo(app: App): i32 {
  leaveFor(app);
  return game().entering ? 0 : game().match.seats;
}

/** In the game on screen. The name is in the transfer buffer. */
export function seatPlayer(seat: i32, level: Level, wins: i32): void {
  game().roster.setName(seat, transfer);
  game().roster.levels[seat] = level;
  game().roster.wins[seat] = wins;
}

export function skipNameEntry(): void {
  game().askName(game().match.seats);
}

export function reportGame(number: i32): void {
  const app = gameOf(number);
  const match = app.match;
  const roster = app.roster;
  for (let seat = 0; seat < match.seats; seat++) {
    tellPlayer(
      app.nameOf(seat),
      match.scores[seat],
      roster.wins[seat],
      roster.levels[seat],
      match.hasWon(seat),
    );
  }
  for (let die = 0; die < match.rules.dice; die++) tellDie(match.faces[die], match.placeOf(die));
  const canRoll = app.entering === NOBODY && match.rollRefusal === Refusal.None;
  tellTurn(match.current, match.rolledPoints, match.turnPoints, canRoll, match.stopRefusal === Refusal.None);
  tellPhase(match.phase, match.lockedPoints);
}

/** Half of the latest game's id. */
export function gameIdWord(isHigh: bool): u32 {
  const id = gameOf(LATEST_GAME).id;
  return isHigh ? id.high : id.low;
}

export function ruleInPlay(app: i32, rule: i32): i32 {
  return gameOf(app).match.rules.field(rule);
}

/** The place of the choice with which the game of 5000 began; below 0 for a house rule that is none of them. */
export function choiceInPlay(preference: Preference): i32 {
  return palm5000.inPlay.choiceOf(preference);
}

/** What keeping some of the dice on the table would pay. It lets a test try every keep of every roll. */
export function pointsOfKeep(dice: i32): i32 {
  const match = gameOf(LATEST_GAME).match;
  return match.scoring.pointsOf(handOf(match.faces, dice));
}
