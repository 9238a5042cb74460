// The engine with no screen: the odds of a position, and games between computers. For a core that
// plays no game of its own.
import { transfer } from "../device/codec";
import { chooseMove } from "../dice/computer";
import { stops } from "../dice/move";
import { MAX_PLAYERS, Phase } from "../dice/protocol";
import { isSolved, solveProgress, solveSlice } from "../dice/solver/chances";
import { highestMeanTurn } from "../dice/solver/mean";
import { chanceRolling, surveyTurn } from "../dice/solver/outlook";
import { Rules } from "../generated/rules";
import { throwDice } from "./common/chance";
import { sideMatch as match } from "./common/side-match";

const shares = new StaticArray<f64>(MAX_PLAYERS);

/** The fields are in the transfer buffer, 32 bits each. The host has checked them against the solver's limits. */
export function studyRules(): void {
  match.setRules(changetype<Rules>(transfer));
}

/** Does one slice. Returns how far the solve has come: 1 when it is done. */
export function studySolve(): f64 {
  if (!isSolved(match)) solveSlice(match);
  return isSolved(match) ? 1 : solveProgress();
}

/** Of the first of two seats, about to roll. */
export function studyChance(first: i32, second: i32, turnPoints: i32, dice: i32): f64 {
  match.start(2);
  match.scores[0] = first;
  match.scores[1] = second;
  surveyTurn(match, turnPoints);
  return chanceRolling(turnPoints, dice);
}

export function studyMeanTurn(): f64 {
  return highestMeanTurn(match.rules);
}

export function studyBadRollChance(dice: i32): f64 {
  return match.scoring.badRollChance(dice);
}

/** The players' levels are in the transfer buffer. In game number n, player n sits first; game 0 clears the wins. */
export function studyGames(first: i32, count: i32, seats: i32): void {
  for (let player = 0; !first && player < seats; player++) shares[player] = 0;
  for (let game = first; game < first + count; game++) {
    match.start(seats);
    while (match.phase !== Phase.Over) {
      const level = <i32>load<u8>(transfer + ((match.current + game) % seats));
      do {
        throwDice(match.faces, match.pickUp());
        match.land();
        if (match.phase !== Phase.Choosing) break;
        const move = chooseMove(match, level);
        match.pullUnseen(abs(move));
        if (stops(move)) match.stop();
      } while (match.phase === Phase.Choosing);
      match.passTurn();
    }
    const winners = match.winners;
    for (let seat = 0; seat < seats; seat++)
      shares[(seat + game) % seats] += f64((winners >> seat) & 1) / popcnt(winners);
  }
}

/** Games won so far; a shared win is divided. */
export function studyWins(player: i32): f64 {
  return shares[player];
}
