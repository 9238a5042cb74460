// A game in a save, and what must hold of one that play has led to.
import { demand, keep, keepEach, keepFlag } from "../../device/codec";
import { Match } from "../../dice/match";
import { FACES, MAX_DICE, MAX_PLAYERS, MIN_PLAYERS, Phase, POINT_STEP, Refusal } from "../../dice/protocol";
import { Id } from "../../generated/apps";
import { formOf } from "../../os/forms";
import { NEVER } from "../../protocol";
import { DiceApp, NOBODY, TUMBLE_FRAMES } from "./dice-app";

/** Out of reach even with loaded dice, and small enough that sums cannot overflow. */
const MAX_POINTS = 1_000_000_000;

function keepPoints(points: i32): i32 {
  return keep(points / POINT_STEP, 0, MAX_POINTS / POINT_STEP) * POINT_STEP;
}

function demandPossibleScores(match: Match): void {
  const rules = match.rules;
  for (let seat = 0; seat < match.seats; seat++) {
    const score = match.scores[seat];
    const justStopped = seat === match.current && match.phase >= Phase.Stopped;
    demand(!score || score >= rules.startPoints);
    const awaitsReplies = rules.lastTurn ? seat !== match.current : rules.finishRound && seat < match.current;
    demand(score < rules.playTo || justStopped || awaitsReplies);
  }
  demand(match.phase !== Phase.Over || match.isDecided);
}

function demandPossibleDice(match: Match): void {
  const phase = match.phase;
  demand(!(match.pulled & match.locked) && match.freeDice !== 0);
  // Under house rules, several dice may pay the least that one can.
  demand(match.lockedPoints > 0 || !match.locked);
  if (phase === Phase.Ready) demand(!(match.pulled | match.locked | match.lockedPoints));
  else if (phase === Phase.Choosing) demand(match.rolledPoints > 0);
  else if (phase === Phase.BadRoll) demand(!match.rolledPoints && !match.pulled);
  else if (phase === Phase.Stopped) demand(match.pulledPoints > 0);
}

/** The match's rules must already be those of the save. */
function keepMatch(match: Match): void {
  match.seats = keep(match.seats, MIN_PLAYERS, MAX_PLAYERS);
  for (let seat = 0; seat < match.seats; seat++) match.scores[seat] = keepPoints(match.scores[seat]);
  match.current = keep(match.current, 0, match.seats - 1);
  match.phase = keep(match.phase, Phase.Ready, Phase.Over);
  keepEach(match.faces, MAX_DICE, 1, FACES);
  match.pull(keep(match.pulled, 0, match.allDice));
  match.locked = keep(match.locked, 0, match.allDice);
  match.lockedPoints = keepPoints(match.lockedPoints);
  if (match.phase !== Phase.Ready) match.readRoll();
  demandPossibleScores(match);
  demandPossibleDice(match);
}

export function keepGame(app: DiceApp): void {
  const state = app.workspace;
  state.keep();
  app.roster.keep();
  keepMatch(app.match);
  const phase = app.match.phase;
  app.entering = keep(app.entering, NOBODY, app.match.seats - 1);
  app.tumble = keep(app.tumble, 0, TUMBLE_FRAMES);
  app.refusal = keep(app.refusal, Refusal.None, Refusal.ComputersTurn);
  app.hasRolled = keepFlag(app.hasRolled);
  const dialog = state.depth > 1 ? <i32>formOf(state.forms[1]).id : Id.None;
  demand((dialog === Id.NameEntry) === (app.entering !== NOBODY));
  demand((dialog === Id.GameOver) === (phase === Phase.Over));
  demand(app.hasRolled ? app.entering === NOBODY : phase === Phase.Ready && !app.match.topScore);
  demand(!app.tumble || ((phase === Phase.Choosing || phase === Phase.BadRoll) && !app.match.pulled));
  demand(!app.tumble || state.depth === 1);
  demand((state.timer === NEVER) === (app.pause === NEVER));
}
