// SAM5000: its settings, its joystick's cursor, and what it says and when.
import { closeSection, demand, keep, keepFlag, openSection } from "../../device/codec";
import { bitmapAfter, drawBitmap, fill, Ink } from "../../device/screen";
import { hush, voiceTicksLeft } from "../../device/speaker";
import { countOf } from "../../dice/hands";
import { FACES, Phase, Place } from "../../dice/protocol";
import { Bitmaps, FormId, Texts, Tunes } from "../../generated/apps";
import { DEFAULT_CHOICES, Preference } from "../../generated/preferences";
import { defaultRules } from "../../generated/rules";
import { Lines } from "../../generated/speech";
import { activeApplication } from "../../os/application";
import { MAX_VOLUME, play, playNote } from "../../os/sound";
import { topFormNumber } from "../../os/windows";
import { Key } from "../../protocol";
import { Cue } from "../common/cue";
import { DiceApp, TUMBLE_FRAMES } from "../common/dice-app";
import { keepGame } from "../common/game-save";
import { Roster } from "../common/roster";
import { App, Speed } from "../protocol";
import { AtariTheme } from "./theme";
import {
  addLine,
  addNumber,
  beginUtterance,
  keepUtterance,
  mouthUtterance,
  reportUtterance,
  speakUtterance,
} from "./utterance";

const TRIPLE = 3;
/** Within a die's outermost pixels. */
const DIE_INSIDE = 13;
/** With no voice to wait for, the caption of a banked turn stays this long. */
const READING_TICKS = 70;

/** Where the joystick's cursor is. Saved by number. */
export enum Cursor {
  Roll,
  Done,
  Dice,
}

export class Sam5000 extends DiceApp {
  speech: bool = true;
  loudness: i32 = DEFAULT_CHOICES[Preference.Sound];
  pace: Speed = DEFAULT_CHOICES[Preference.Speed];
  cursor: Cursor = Cursor.Roll;
  /** The die that the cursor is on, or goes back to. */
  cursorDie: i32 = 0;

  constructor() {
    super(App.Sam5000, FormId.SamTable, new Roster(Texts.SamName));
    this.name = Texts.Sam5000Name;
    this.icon = Bitmaps.Sam5000Icon;
    this.theme = new AtariTheme();
    this.match.setRules(defaultRules(App.Sam5000));
    this.clickTune = Tunes.KeyClick;
    this.beepTune = Tunes.Buzzer;
    this.clicksKeys = true;
  }

  get volume(): i32 {
    return this.loudness;
  }

  get speed(): Speed {
    return this.pace;
  }

  get isHeard(): bool {
    return this.speech && this.loudness > 0;
  }

  get isLastRound(): bool {
    const match = this.match;
    // The last seat's own winning score leaves no round to play.
    for (let seat = 0; seat < match.seats - 1; seat++) {
      if (match.scores[seat] >= match.rules.playTo) return match.phase !== Phase.Over;
    }
    return false;
  }

  newGame(): void {
    this.clearPlayers();
    this.askName(0);
    beginUtterance();
    addLine(Lines.HowManyPlayers);
    this.speak();
  }

  /** Anyone's fire cuts speech short. It still does its work, so that the voice never costs a press. */
  takesKey(key: Key, joystick: i32): bool {
    const skips = key === Key.Fire && voiceTicksLeft() > 0;
    if (skips) hush();
    // But skipping the result must not start the next game.
    return (skips && topFormNumber() === FormId.SamGameOver) || super.takesKey(key, joystick);
  }

  /** One that is out of play is hollow. */
  drawDie(die: i32, x: i32, y: i32): void {
    drawBitmap(bitmapAfter(Bitmaps.AtariDie1, this.shownFace(die) - 1), x, y);
    if (this.match.phase === Phase.Ready || this.match.placeOf(die) === Place.Locked) {
      fill(x + 1, y + 1, DIE_INSIDE, DIE_INSIDE, Ink.Invert);
    }
  }

  sound(cue: Cue): void {
    const match = this.match;
    if (cue === Cue.DieMoved) {
      play(Tunes.SamDieMoved);
      return;
    }
    beginUtterance();
    if (cue === Cue.Tumbled) playNote(Tunes.SamClatter, TUMBLE_FRAMES - this.tumble);
    else if (cue === Cue.GoodRoll) this.describeRoll();
    else if (cue === Cue.BadRoll) addLine(Lines.BadRoll);
    else if (cue === Cue.TurnStarted) this.callTurn();
    else if (cue === Cue.GameOver) this.callWinners();
    else if (!match.score) addLine(Lines.NotOnTheBoard);
    else {
      addPoints(match.turnPoints);
      if (cue === Cue.StoppedFromZero) addLine(Lines.OnTheBoard);
    }
    if (cue === Cue.GoodRoll) this.cursorDie = ctz(match.freeDice);
    if (cue === Cue.GoodRoll || cue === Cue.TurnStarted)
      this.cursor = cue === Cue.GoodRoll ? Cursor.Dice : Cursor.Roll;
    this.speak();
  }

  /** When the choosing ends: the total so far, and what bears on rolling again. */
  callTotal(): void {
    const match = this.match;
    beginUtterance();
    if (match.stopPoints) addPoints(match.turnPoints);
    else {
      addLine(Lines.YouNeed);
      addPoints(match.rules.startPoints);
    }
    if (match.pulled === match.freeDice) addLine(Lines.FiveNewDice);
    this.speak();
  }

  /** The total that was called no longer holds once the dice may change. */
  returnToDice(): void {
    if (this.cursor !== Cursor.Dice) beginUtterance();
    this.cursor = Cursor.Dice;
  }

  keep(): void {
    if (!openSection("SAM5")) return;
    this.speech = keepFlag(this.speech);
    this.loudness = keep(this.loudness, 0, MAX_VOLUME);
    this.pace = keep(this.pace, Speed.Slow, Speed.Fast);
    this.cursor = keep(this.cursor, Cursor.Roll, Cursor.Dice);
    this.cursorDie = keep(this.cursorDie, 0, this.match.rules.dice - 1);
    keepUtterance();
    demand(!voiceTicksLeft() || activeApplication() === this);
    keepGame(this);
    closeSection();
  }

  private speak(): void {
    const hurries = this.isComputersTurn && this.pace === Speed.Fast;
    if (this.isHeard) speakUtterance();
    else if (this.match.phase === Phase.Stopped && !hurries) mouthUtterance(READING_TICKS);
  }

  private describeRoll(): void {
    const match = this.match;
    let mostAlike = 0;
    for (let face = 1; face <= FACES; face++) mostAlike = max(mostAlike, countOf(match.roll, face));
    if (mostAlike >= TRIPLE) addLine(Lines.ThreeOfAKind);
    else if (match.rolledPoints === match.rules.straight) addLine(Lines.Straight);
  }

  private callTurn(): void {
    if (this.isLastRound) addLine(Lines.LastRound);
    addLine(Lines.Player);
    addNumber(this.match.current + 1);
    addLine(Lines.YourTurn);
  }

  private callWinners(): void {
    addLine(Lines.Player);
    for (let seat = 0, called = 0; seat < this.match.seats; seat++) {
      if (!this.match.hasWon(seat)) continue;
      if (called++) addLine(Lines.And);
      addNumber(seat + 1);
    }
    addLine(Lines.YouWin);
    addNumber(this.match.topScore);
    addLine(Lines.FullStop);
  }
}

function addPoints(points: i32): void {
  addNumber(points);
  addLine(Lines.Points);
}

export const sam5000 = new Sam5000();

/** For a host that takes over a core which may be in mid-line. */
export function reportSpeech(): void {
  if (sam5000.isHeard) reportUtterance();
}
