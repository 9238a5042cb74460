// The whole machine: which applications it has, and the order of their parts in a save.

import { keepClock } from "../device/clock";
import { closeSection, codecPosition, demand, keep, keepFlag, openSection } from "../device/codec";
import { keepInput } from "../device/input-queue";
import { keepSpeaker } from "../device/speaker";
import { ALL_SEATS, NO_SEAT_YET } from "../dice/protocol";
import { activeApplication } from "../os/application";
import { keepBlink } from "../os/blink";
import { defineSave, readSave } from "../os/envelope";
import { keepGraffiti } from "../os/graffiti";
import { installSystem } from "../os/install";
import { keepForeground, keepLauncher, launcher, switchOn } from "../os/launcher";
import { SaveFault } from "../protocol";
import { keepDice, seedDice } from "./common/chance";
import { DiceApp } from "./common/dice-app";
import { setSalt } from "./common/game-id";
import { terms } from "./common/terms";
import { Extras, keepExtras } from "./extras/extras";
import { installExtras } from "./extras/install";
import { palm5000 } from "./palm5000/app";
import { installPalm5000 } from "./palm5000/install";
import { App } from "./protocol";
import { sam5000 } from "./sam5000/app";
import { installSam5000 } from "./sam5000/screens";

const SAVE_FORMAT = 2;

installPalm5000();
installSam5000();
const palmExtras = installExtras(palm5000);
const samExtras = installExtras(sam5000);
installSystem();
defineSave("P5KS", SAVE_FORMAT, keepSections);

/** What the site has chosen to offer. */
export function setOffers(demo: bool, extras: bool, hasLauncher: bool): void {
  palm5000.isDemo = demo;
  palmExtras.isOffered = samExtras.isOffered = extras;
  launcher.isOffered = hasLauncher;
}

/** Before `boot`. */
export function setTerms(seed: u32, dealsByTurn: bool, isLocked: bool): void {
  terms.isLocked = isLocked;
  palm5000.dealer.seed = sam5000.dealer.seed = seed;
  palm5000.dealer.byTurn = sam5000.dealer.byTurn = dealsByTurn;
  seedDice(seed);
}

function renewIds(mark: u32 = 0): void {
  palm5000.id.renew(mark);
  sam5000.id.renew(mark);
}

/** For the ids of all later games and, on a machine that has just booted, of those on the table. */
export function saltIds(high: u32, low: u32, isNew: bool): void {
  setSalt(high, low);
  if (isNew) renewIds();
}

export function boot(app: App): void {
  renewIds();
  switchOn(app);
}

/** An App while one of the games is on screen. */
export function activeApp(): i32 {
  return activeApplication().number;
}

function keepMachine(): void {
  demand(openSection("SYST"));
  setOffers(keepFlag(palm5000.isDemo), keepFlag(palmExtras.isOffered), keepFlag(launcher.isOffered));
  keepClock();
  keepDice();
  keepSpeaker();
  keepInput();
  keepBlink();
  closeSection();
}

/** A save of format 1 has none, and gets them from its checksum, which follows its last section. */
function keepIds(): void {
  if (openSection("GAME")) {
    palm5000.id.keep();
    sam5000.id.keep();
    closeSection();
  } else renewIds(load<u32>(codecPosition()));
}

function keepMatchTerms(app: DiceApp, extras: Extras): void {
  app.dealer.keep();
  app.playback.keep();
  app.roster.ownSeats = keep(app.roster.ownSeats, NO_SEAT_YET, ALL_SEATS);
  extras.draftSeats = keep(extras.draftSeats, NO_SEAT_YET, ALL_SEATS);
}

/** It comes before the games, which are checked against it. */
function keepTerms(): void {
  if (!openSection("TERM")) return;
  terms.isLocked = keepFlag(terms.isLocked);
  palm5000.keepRules();
  keepMatchTerms(palm5000, palmExtras);
  keepMatchTerms(sam5000, samExtras);
  closeSection();
}

/** A new section comes with a new SAVE_FORMAT. */
function keepSections(): void {
  keepMachine();
  keepForeground();
  keepTerms();
  palm5000.keep();
  keepGraffiti();
  sam5000.keep();
  keepLauncher();
  keepExtras(palmExtras, samExtras);
  keepIds();
}

/** From the transfer buffer, in place of `boot`. An application that the save lacks stays as it starts. */
export function restore(length: i32): SaveFault {
  boot(App.Palm5000);
  return readSave(length);
}
