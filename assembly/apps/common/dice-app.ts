// The course of a game, which both applications share: seating, turns, pauses and the computer's
// moves. A subclass gives it a look and a sound.

import { needsSolver } from "../../dice/computer";
import { Match } from "../../dice/match";
import { ALL_SEATS, FACES, Level, Phase, Refusal } from "../../dice/protocol";
import { isSolved, solveSlice } from "../../dice/solver/chances";
import { Id } from "../../generated/apps";
import { FormResource } from "../../generated/forms";
import { Application, activeApplication } from "../../os/application";
import { setFieldText } from "../../os/field";
import { FormNumber } from "../../os/forms";
import { dropWaitingInput } from "../../os/kernel";
import { closeTo, openForm } from "../../os/windows";
import { ANY_JOYSTICK, Key, NEVER } from "../../protocol";
import { EMPTY_TEXT, Text, textsMatch } from "../../toolkit/text";
import { happened } from "../host";
import { App, Happening, NAME_LENGTH, Speed } from "../protocol";
import { scramble } from "./chance";
import { Cue } from "./cue";
import { Dealer } from "./dealer";
import { Extension } from "./extension";
import { GameId } from "./game-id";
import { pauseTicks } from "./pace";
import { Playback } from "./playback";
import { computersMove, keptIn, layDice, stoppedIn } from "./played-roll";
import { defaultName, Roster } from "./roster";
import { terms } from "./terms";

export const NOBODY = -1;
export const TUMBLE_FRAMES = 6;
/** It lies just over the table. */
const NAME_ENTRY_DEPTH = 2;

export abstract class DiceApp extends Application {
  readonly match: Match = new Match();
  /** The seat whose name is being asked. */
  entering: i32 = NOBODY;
  /** Frames of the tumble still to show. The faces are settled before it starts. */
  tumble: i32 = 0;
  refusal: Refusal = Refusal.None;
  hasRolled: bool = false;
  extension: Extension = new Extension();
  readonly id: GameId;
  readonly dealer: Dealer = new Dealer();
  readonly playback: Playback = new Playback();

  /** Besides its table, the game's folder must have forms with the ids NameEntry, GameOver and ConfirmNewGame. */
  constructor(
    app: App,
    table: FormNumber,
    readonly roster: Roster,
  ) {
    super(app, table, NAME_LENGTH);
    this.id = new GameId(app);
  }

  abstract get speed(): Speed;

  /** Plays the sound of something that has just happened. */
  abstract sound(cue: Cue): void;

  /** As it looks on the table. */
  abstract drawDie(die: i32, x: i32, y: i32): void;

  /** Called before each game, so that changed preferences take hold. */
  adoptRules(): void {}

  /** From a clean slate: asks for the players. */
  abstract newGame(): void;

  get isAnimating(): bool {
    return this.tumble > 0 || this.match.phase === Phase.Stopped;
  }

  /** It also plays the turns that were taken elsewhere. */
  get isComputersTurn(): bool {
    return this.playback.count > 0 || this.roster.isComputer(this.match.current);
  }

  /** Whether whoever holds the handheld can only look on. */
  get isOthersTurn(): bool {
    return this.isComputersTurn || this.roster.isAway(this.match.current);
  }

  get isUnderWay(): bool {
    return this.hasRolled && this.match.phase !== Phase.Over;
  }

  get showsBadRoll(): bool {
    return this.match.phase === Phase.BadRoll && !this.tumble;
  }

  /** The turn's points, keeping a bad roll secret until the dice lie still. */
  get shownTurnPoints(): i32 {
    return this.tumble ? this.match.lockedPoints : this.match.turnPoints;
  }

  /** The face to draw. A tumbling die's comes from a hash, so it draws nothing from the generator. */
  shownFace(die: i32): i32 {
    const face = this.match.faces[die];
    if (!this.tumble || (this.match.locked >> die) & 1) return face;
    return 1 + <i32>(scramble((this.match.roll * FACES + die) * TUMBLE_FRAMES + this.tumble) % <u32>FACES);
  }

  nameOf(seat: i32): Text {
    return this.roster.nameOf(seat, this.match.seats);
  }

  /** Until whatever happens next by itself; NEVER while the game waits for a person. */
  get pause(): i32 {
    if (this.entering !== NOBODY) return NEVER;
    return pauseTicks(this.match, this.tumble > 0, this.isComputersTurn, this.speed);
  }

  /** The last pull-down is the extension's. */
  get hiddenPullDowns(): i32 {
    return i32(!this.extension.offers(Id.Coach));
  }

  start(): void {
    this.newGame();
  }

  command(id: Id): bool {
    if (id !== Id.NewGame) return false;
    if (this.isUnderWay) openForm(this.formWithId(Id.ConfirmNewGame));
    else this.startOver();
    return true;
  }

  /** A new game at the player's wish. */
  startOver(): void {
    if (!terms.isLocked) this.newGame();
    else if (this.entering === NOBODY) {
      this.clearWins();
      this.askName(this.match.seats);
    } else closeTo(NAME_ENTRY_DEPTH);
  }

  commandOfKey(key: Key): Id {
    return key === Key.Calculator ? Id.TotalWins : Id.Rules;
  }

  get needsThought(): bool {
    return this.waitsForSolver || this.extension.needsThought;
  }

  think(): void {
    if (this.waitsForSolver) solveSlice(this.match);
    else this.extension.think();
  }

  changeLevel(seat: i32, level: Level): void {
    this.roster.levels[seat] = level;
    if (seat === this.entering) setFieldText(this.nameOf(seat));
    this.schedule();
  }

  /** People with default names and no wins. */
  clearPlayers(): void {
    if (!this.roster.isClear) this.warnOfDiscard();
    this.roster.clear();
    this.extension.playersCleared();
  }

  /** At the table, a person's turn is for their own joystick. */
  takesKey(_key: Key, joystick: i32): bool {
    const playing = this.workspace.depth === 1 && !this.isComputersTurn;
    return playing && joystick !== ANY_JOYSTICK && joystick !== this.match.current;
  }

  clearWins(): void {
    if (this.roster.hasWins) this.warnOfDiscard();
    this.roster.clearWins();
  }

  /** Lays the table for a game between the first so many of the roster. */
  startGame(seats: i32): void {
    // The others may not have been sent the ending yet.
    const isLinkedRematch = this.match.phase === Phase.Over && this.roster.ownSeats !== ALL_SEATS;
    if (this.isUnderWay || isLinkedRematch) this.warnOfDiscard();
    if (isLinkedRematch) this.id.follow();
    else if (this.hasRolled) this.id.renew();
    this.dealer.beginGame(this.hasRolled);
    this.playback.count = 0;
    this.adoptRules();
    this.match.start(seats);
    this.entering = NOBODY;
    this.tumble = 0;
    this.hasRolled = false;
    this.extension.tableLaid();
    closeTo(1);
    setFieldText(EMPTY_TEXT);
    this.schedule();
  }

  /** Starts the game once there are no more seats to ask for. */
  askName(seat: i32): void {
    this.startGame(this.match.seats);
    if (seat >= this.match.seats) {
      this.sound(Cue.TurnStarted);
      return;
    }
    this.entering = seat;
    openForm(this.formWithId(Id.NameEntry));
    setFieldText(this.nameOf(seat));
    this.schedule();
  }

  /** Changes the number of players during name entry, keeping the names so far. */
  reseat(seats: i32): void {
    this.match.seats = seats;
    this.extension.tableLaid();
    if (this.entering < seats) this.adoptRules();
    else this.askName(seats);
  }

  fieldChanged(): void {
    this.roster.levels[this.entering] = Level.Person;
  }

  isPlaceholder(text: Text): bool {
    return textsMatch(text, defaultName(this.entering));
  }

  roll(): void {
    const match = this.match;
    this.pickUp();
    if (this.playback.count) {
      this.dealer.pass(match);
      layDice(match, this.playback.roll);
    } else this.dealer.deal(match);
    this.land();
    this.tumble = TUMBLE_FRAMES;
    happened(Happening.Roll, match.current, match.rolledPoints);
    this.proceed(Cue.Tumbled);
  }

  /** The first half of a roll, with no show. */
  pickUp(): void {
    if (this.match.phase === Phase.Choosing) this.leaveRoll(false);
    this.match.pickUp();
  }

  /** The second half, once the free dice have their faces. */
  land(): void {
    const match = this.match;
    match.land();
    this.extension.diceLanded();
    this.hasRolled = true;
    if (match.phase === Phase.BadRoll) this.leaveRoll(false);
    // A roll that was not decided elsewhere is left to the player.
    else if (this.playback.count && !keptIn(match, this.playback.roll)) this.playback.count = 0;
  }

  /** A stop, with no show. */
  bank(): void {
    this.leaveRoll(true);
    this.match.stop();
  }

  /** Passes the turn or ends the game, with no sound. */
  endTurn(): void {
    const match = this.match;
    match.passTurn();
    if (match.phase !== Phase.Over) return;
    this.playback.count = 0;
    for (let seat = 0; seat < match.seats; seat++) if (match.hasWon(seat)) this.roster.addWin(seat);
    openForm(this.formWithId(Id.GameOver));
  }

  moveDie(die: i32): void {
    assert(this.match.dieRefusal(die) === Refusal.None, "the rules allow the die to move");
    this.match.pull(this.match.pulled ^ (1 << die));
    this.proceed(Cue.DieMoved);
  }

  stop(): void {
    happened(Happening.TurnEnd, this.match.current, this.match.stopPoints);
    const opens = !this.match.score;
    this.bank();
    this.proceed(opens ? Cue.StoppedFromZero : Cue.Stopped);
  }

  timeUp(): void {
    const phase = this.match.phase;
    if (this.tumble) this.tumbleOn();
    else if (phase === Phase.BadRoll || phase === Phase.Stopped) this.passTurn();
    else this.playComputerStep();
  }

  /** Sets the timer for whatever happens next by itself. */
  schedule(): void {
    this.refusal = Refusal.None;
    this.workspace.timer = this.pause;
  }

  proceed(cue: Cue): void {
    this.schedule();
    this.sound(cue);
  }

  opensOver(form: FormResource, beneath: FormResource): bool {
    const overTable = <i32>beneath.number === this.mainForm;
    if (<i32>form.id === Id.NameEntry) return overTable && this.entering !== NOBODY;
    if (<i32>form.id === Id.GameOver) return overTable && this.match.phase === Phase.Over;
    return beneath.menu !== 0;
  }

  private get waitsForSolver(): bool {
    const match = this.match;
    return match.phase < Phase.BadRoll && needsSolver(this.roster.levels[match.current]) && !isSolved(match);
  }

  private warnOfDiscard(): void {
    happened(Happening.Discard, 0, 0);
  }

  private leaveRoll(stops: bool): void {
    this.extension.rollPlayed(stops);
    if (this.playback.count) this.playback.count--;
  }

  private tumbleOn(): void {
    this.tumble--;
    if (this.showsBadRoll) happened(Happening.BadRoll, this.match.current, this.match.lockedPoints);
    this.proceed(this.tumble ? Cue.Tumbled : this.showsBadRoll ? Cue.BadRoll : Cue.GoodRoll);
  }

  private passTurn(): void {
    const match = this.match;
    if (match.phase === Phase.BadRoll) happened(Happening.TurnEnd, match.current, 0);
    dropWaitingInput();
    this.endTurn();
    const over = match.phase === Phase.Over;
    if (over) happened(Happening.GameOver, match.current, match.topScore);
    this.proceed(over ? Cue.GameOver : Cue.TurnStarted);
  }

  /** One visible act: a die moved, or a button pressed. The move is worked out anew each time. */
  private playComputerStep(): void {
    const match = this.match;
    if (match.phase === Phase.Ready) {
      this.roll();
      return;
    }
    const move = this.playback.count
      ? this.playback.roll
      : computersMove(match, this.roster.levels[match.current]);
    const misplaced = keptIn(match, move) ^ match.pulled;
    if (misplaced) this.moveDie(ctz(misplaced));
    else if (match.refusalOf(stoppedIn(move)) !== Refusal.None) {
      // Only a forged save can hold such a roll.
      this.playback.count = 0;
      this.schedule();
    } else if (stoppedIn(move)) this.stop();
    else this.roll();
  }
}

/** For the handlers of a game's forms, which run only while it is active. */
export function game(): DiceApp {
  assert(activeApplication() instanceof DiceApp, "a game is on screen");
  return changetype<DiceApp>(activeApplication());
}
