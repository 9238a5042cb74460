// A match record from a core's game, and a core's game from a match record.
import { CHANCE_WORDS, MAX_ROLLS } from "../../../assembly/apps/protocol.js";
import { KEPT_SHIFT, Phase, Refusal } from "../../../assembly/dice/protocol.js";
import type { DiceCore } from "./core.js";
import { APP_NAMES, DEALINGS } from "./names.js";
import { seatPlayers, setHouseRules } from "./options.js";
import { RecordError } from "./record-error.js";
import { endsTurn, type MatchRecord, writeRecord } from "./record-text.js";
import { readRules, readTable } from "./reports.js";
import type { AppName, Dealing } from "./types.js";

/** Sees each roll as it is replayed, and throws to object. Rolls are counted from 0. */
export interface Scrutineer {
  /** `isDealt` says whether the record's seed gives these faces here. */
  landed(index: number, isDealt: boolean): void;
  refused(index: number, refusal: Refusal): void;
}

/** Of the game that `game()` describes. Throws a RecordError if the core lacks some of its rolls. */
export function recordOf(core: DiceCore): string {
  const { wasm, callbacks } = core;
  const { players, winners } = readTable(core).game;
  const rolls: number[] = [];
  let terms: number[] = [];
  callbacks.tellTerms = (...values): void => {
    terms = values.map(Number);
  };
  callbacks.tellRoll = (roll): void => void rolls.push(roll);
  wasm.reportRecord();
  const [app = 0, seed = 0, byTurn = 0, hasRolls] = terms;
  if (!hasRolls || rolls.length >= MAX_ROLLS) {
    const cause = hasRolls
      ? `it is over the limit of ${MAX_ROLLS - 1} rolls`
      : "its save did not keep its rolls";
    throw new RecordError(`this game has no record: ${cause}`, "incomplete");
  }
  return writeRecord({
    app: APP_NAMES[app] as AppName,
    rules: readRules(core, app),
    seed: seed >>> 0,
    dealing: DEALINGS[byTurn] as Dealing,
    chance: [...Array(CHANCE_WORDS)].map((_, word) => wasm.chanceWord(word) >>> 0),
    players: players.map(({ name, computer }) => (computer ? { computer } : name)),
    wins: players.map(({ wins }, seat) => Math.max(0, wins - Number(winners.includes(seat)))),
    rolls,
  });
}

/** Plays the first `count` rolls at once, on a table that is laid for them. Throws a RecordError at an illegal one. */
export function replayRolls(
  core: DiceCore,
  match: MatchRecord,
  count: number,
  scrutineer?: Scrutineer,
): void {
  const { wasm } = core;
  const { app, players, rolls } = match;
  if (app === "5000") setHouseRules(core, match.rules);
  wasm.layTable(APP_NAMES.indexOf(app), players.length, match.seed, match.dealing === "by-turn");
  seatPlayers(core, players, match.wins);
  for (const [index, roll] of rolls.slice(0, count).entries()) {
    const isOver = wasm.replayedPhase() === Phase.Over;
    if (!isOver) {
      const isDealt = wasm.replayDice(roll);
      scrutineer?.landed(index, Boolean(isDealt));
    }
    const refusal = isOver ? Refusal.TurnOver : wasm.replayMove(roll, index === rolls.length - 1);
    if (refusal === Refusal.None) continue;
    scrutineer?.refused(index, refusal);
    throw new RecordError(`roll ${index + 1} of the record breaks the rules`, "illegal-move", index + 1);
  }
}

/**
 * Puts the match on screen, in place of that game's own. From the turn of roll `shownFrom` on, it is played out as
 * time passes. After a RecordError the core's game is spoiled.
 */
export function openRecord(core: DiceCore, match: MatchRecord, shownFrom = match.rolls.length): void {
  const { wasm } = core;
  const { rolls, chance } = match;
  replayRolls(core, match, rolls.length);
  if (shownFrom < rolls.length) {
    const start = rolls.slice(0, shownFrom).findLastIndex(endsTurn) + 1;
    replayRolls(core, match, start);
    for (const [index, roll] of rolls.slice(start).reverse().entries())
      wasm.queueRoll(index || endsTurn(roll) ? roll : roll % (1 << KEPT_SHIFT));
  }
  for (const [index, word] of chance.entries()) wasm.setChanceWord(index, word);
  wasm.endReplay();
}
