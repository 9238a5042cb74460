// A match as its moves: telling the host of one, and playing one that the host has read.
import { hush } from "../device/speaker";
import { needsSolver } from "../dice/computer";
import { MIN_PLAYERS, Phase, Refusal } from "../dice/protocol";
import { isSolved, solveSlice } from "../dice/solver/chances";
import { Preference } from "../generated/preferences";
import { leaveFor } from "../os/launcher";
import { seedDice } from "./common/chance";
import { Cue } from "./common/cue";
import { game } from "./common/dice-app";
import { computersMove, keptIn, layDice, PlayedRoll, playedRoll, stoppedIn } from "./common/played-roll";
import { Extras } from "./extras/extras";
import { gameOf } from "./games";
import { tellRoll, tellTerms } from "./host";
import { palm5000 } from "./palm5000/app";
import { App, LATEST_GAME } from "./protocol";

/** Of the latest game, with the rolls that it has yet to show. One that is not decided comes last. */
export function reportRecord(): void {
  const app = gameOf(LATEST_GAME);
  const history = changetype<Extras>(app.extension).history;
  const playback = app.playback;
  tellTerms(app.number, app.dealer.seed, app.dealer.byTurn, history.isKept);
  for (let index = 0; index < history.length; index++) tellRoll(history.rolls[index]);
  for (let index = playback.count - 1; index >= 0; index--) tellRoll(playback.rolls[index]);
  if (app.match.phase === Phase.Choosing && !playback.count) tellRoll(playedRoll(app.match, false));
}

/** Brings a game on screen with its table cleared, for `seatPlayer`. The rules of 5000 have been set. */
export function layTable(number: App, seats: i32, seed: u32, dealsByTurn: bool): void {
  leaveFor(number);
  const app = game();
  app.hasRolled = false;
  app.clearPlayers();
  app.match.seats = seats;
  app.dealer.seed = seed;
  app.dealer.byTurn = dealsByTurn;
  seedDice(seed);
  if (app === palm5000) palm5000.preferences.choose(Preference.Players, seats - MIN_PLAYERS);
}

/** In the game on screen, at once. The game must not be over. Returns whether the dealer gave the same faces. */
export function replayDice(roll: PlayedRoll): bool {
  const app = game();
  app.pickUp();
  app.dealer.deal(app.match);
  const dealt = playedRoll(app.match, false);
  layDice(app.match, roll);
  app.land();
  return dealt === playedRoll(app.match, false);
}

/** Follows `replayDice`. The last roll may be undecided, with any dice pulled. */
export function replayMove(roll: PlayedRoll, isLast: bool): Refusal {
  const app = game();
  const match = app.match;
  const kept = keptIn(match, roll);
  if (match.phase === Phase.Choosing) {
    match.pull(kept);
    const refusal = isLast && !stoppedIn(roll) ? Refusal.None : match.refusalOf(stoppedIn(roll));
    if (refusal !== Refusal.None || !stoppedIn(roll)) return refusal;
    app.bank();
  } else if (kept) return Refusal.TurnOver;
  app.endTurn();
  return Refusal.None;
}

/** Of the game on screen. */
export function replayedPhase(): Phase {
  return game().match.phase;
}

export function replayedSeat(): i32 {
  return game().match.current;
}

/** What the computer whose turn it is would do with the roll on the table. */
export function ownMove(): PlayedRoll {
  const match = game().match;
  const level = game().roster.levels[match.current];
  while (needsSolver(level) && !isSolved(match)) solveSlice(match);
  return computersMove(match, level);
}

/** Puts a roll ahead of those that are still to be shown. */
export function queueRoll(roll: PlayedRoll): void {
  const playback = game().playback;
  playback.rolls[playback.count++] = roll;
}

/** Play goes on from the rolls that were replayed, in silence. */
export function endReplay(): void {
  const phase = game().match.phase;
  game().proceed(
    phase === Phase.Over ? Cue.GameOver : phase === Phase.Ready ? Cue.TurnStarted : Cue.GoodRoll,
  );
  hush();
}

/** Makes the game on screen one that is played by link. */
export function joinMatch(high: u32, low: u32, ownSeats: i32): void {
  game().id.high = high;
  game().id.low = low;
  game().roster.ownSeats = ownSeats;
}

/** Those of the latest game that are played here. */
export function ownSeats(): i32 {
  return gameOf(LATEST_GAME).roster.ownSeats;
}

export function rollsToShow(): i32 {
  return gameOf(LATEST_GAME).playback.count;
}
