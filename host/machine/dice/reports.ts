// Collects what the core reports of its games.

import { LATEST_GAME } from "../../../assembly/apps/protocol.js";
import { Level, Phase } from "../../../assembly/dice/protocol.js";
import type { DiceCore } from "./core.js";
import { LEVEL_NAMES, PLACE_NAMES } from "./names.js";
import { type AllRules, rulesFrom } from "./rules.js";
import type { Game, PlaceName } from "./types.js";

/** A game, with what `game()` leaves out. */
export interface Table {
  game: Game;
  phase: Phase;
  /** What the turn's earlier rolls made. */
  lockedPoints: number;
}

/** Takes an App, or else reads the game that is on screen or last was. */
export function readTable(core: DiceCore, app: number = LATEST_GAME): Table {
  const game: Game = {
    players: [],
    current: 0,
    dice: [],
    rolledPoints: 0,
    turnPoints: 0,
    canRoll: false,
    canStop: false,
    winners: [],
  };
  const table = { game, phase: Phase.Ready, lockedPoints: 0 };
  core.callbacks.tellPlayer = (name, score, wins, level, won): void => {
    if (won) game.winners.push(game.players.length);
    const computer = LEVEL_NAMES[level - Level.Novice] ?? false;
    game.players.push({ name: core.text(name), score, wins, computer });
  };
  core.callbacks.tellDie = (face, place): void => {
    game.dice.push({ face, place: PLACE_NAMES[place] as PlaceName });
  };
  core.callbacks.tellTurn = (current, rolledPoints, turnPoints, canRoll, canStop): void => {
    Object.assign(game, { current, rolledPoints, turnPoints, canRoll: !!canRoll, canStop: !!canStop });
  };
  core.callbacks.tellPhase = (phase, lockedPoints): void => {
    Object.assign(table, { phase, lockedPoints });
  };
  core.wasm.reportGame(app);
  return table;
}

/** Those in play in an App, which a changed preference may not have reached yet. */
export function readRules(core: DiceCore, app: number): AllRules {
  return rulesFrom((index) => core.wasm.ruleInPlay(app, index));
}
