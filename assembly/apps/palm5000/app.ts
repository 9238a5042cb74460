// 5000: its preferences, its dice and its sounds.
import { closeSection, demand, keep, openSection } from "../../device/codec";
import { bitmapAfter, bitmapWidth, drawBitmap, fade, fill } from "../../device/screen";
import { Phase, Place } from "../../dice/protocol";
import { Bitmaps, FormId, Texts, Tunes } from "../../generated/apps";
import { FormResource } from "../../generated/forms";
import { Preference } from "../../generated/preferences";
import { RULE_COUNT, Rule } from "../../generated/rules";
import { play, playNote } from "../../os/sound";
import { Cue } from "../common/cue";
import { DiceApp, TUMBLE_FRAMES } from "../common/dice-app";
import { keepGame } from "../common/game-save";
import { Roster } from "../common/roster";
import { App, Speed } from "../protocol";
import { Preferences } from "./preferences";

const LOCK_LINE_GAP = 2;
const LOCK_LINE_THICKNESS = 2;

export class Palm5000 extends DiceApp {
  readonly preferences: Preferences = new Preferences();
  /** As they were when this game began. */
  readonly inPlay: Preferences = new Preferences();
  /** As they stand in the open dialog. */
  readonly draft: Preferences = new Preferences();
  /** The number that the House Rules dialog changes. */
  chosenRule: Rule = Rule.PlayTo;
  /** The demo edition cannot change its preferences. */
  isDemo: bool = false;

  constructor() {
    super(App.Palm5000, FormId.Table, new Roster(Texts.PalmName));
    this.name = Texts.Palm5000Name;
    this.icon = Bitmaps.Palm5000Icon;
    // At start-up, so that a core that is reused for many scripts has its scoring table already.
    this.match.setRules(this.inPlay.rules);
  }

  get volume(): i32 {
    return this.preferences.choiceOf(Preference.Sound);
  }

  get speed(): Speed {
    return this.preferences.choiceOf(Preference.Speed);
  }

  adoptRules(): void {
    this.inPlay.copyFrom(this.preferences);
    this.match.setRules(this.inPlay.rules);
  }

  newGame(): void {
    this.clearPlayers();
    this.match.seats = this.preferences.seats;
    this.askName(0);
  }

  drawDie(die: i32, x: i32, y: i32): void {
    const place = this.match.placeOf(die);
    const face = bitmapAfter(Bitmaps.Die1, this.shownFace(die) - 1);
    const size = bitmapWidth(face);
    const hop = this.tumble && place === Place.Rolled ? (this.tumble + die) & 1 : 0;
    drawBitmap(face, x, y - hop);
    if (this.match.phase === Phase.Ready) fade(x, y, size, size);
    if (place === Place.Locked) fill(x, y + size + LOCK_LINE_GAP, size, LOCK_LINE_THICKNESS);
  }

  sound(cue: Cue): void {
    if (cue === Cue.Tumbled) playNote(Tunes.Clatter, TUMBLE_FRAMES - this.tumble);
    else if (cue === Cue.DieMoved) play(Tunes.DieMoved);
    else if (cue === Cue.BadRoll) play(Tunes.BadRoll);
    else if (cue === Cue.Stopped || cue === Cue.StoppedFromZero) play(Tunes.TurnDone);
    else if (cue === Cue.GameOver) play(Tunes.GameEnd);
  }

  opensOver(form: FormResource, beneath: FormResource): bool {
    const number = <i32>form.number;
    const isRefusal = number === FormId.DemoIsFixed || number === FormId.Locked || number === FormId.TooRich;
    if (!isRefusal) return super.opensOver(form, beneath);
    return <i32>beneath.number === FormId.Preferences || <i32>beneath.number === FormId.HouseRules;
  }

  keepRules(): void {
    this.preferences.keepRules(false);
    this.draft.keepRules(true);
    this.inPlay.keepRules(false);
    this.chosenRule = keep(this.chosenRule, Rule.Dice, RULE_COUNT - 1);
  }

  keep(): void {
    demand(openSection("5000"));
    this.preferences.keep();
    this.draft.keep();
    this.inPlay.keep();
    this.match.setRules(this.inPlay.rules);
    keepGame(this);
    closeSection();
  }
}

export const palm5000 = new Palm5000();
