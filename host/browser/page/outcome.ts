// What a match record comes to, found by playing it through the real rules.
import { replayRolls } from "../../machine/dice/record.js";
import { endsTurn, readRecord } from "../../machine/dice/record-text.js";
import { readTable } from "../../machine/dice/reports.js";
import { coreForReplays } from "../../machine/dice/start.js";
import type { AppName, Game, LevelName, Rules } from "../../machine/dice/types.js";

export interface Result {
  name: string;
  computer: LevelName | false;
  score: number;
  /** The most that one turn banked. Only a record tells it. */
  bestTurn?: number;
}

export interface Outcome {
  app: AppName;
  rules: Rules;
  players: Result[];
  current: number;
  /** Empty until the game is over. */
  winners: number[];
}

/** Rejects with a RecordError. The computer's moves are not checked, since its level may change in mid-game. */
export async function outcomeOf(record: string): Promise<Outcome> {
  const match = readRecord(record);
  const core = await coreForReplays();
  const { app, rules, rolls } = match;
  let players: Result[] = [];
  const tally = (): Game => {
    const { game } = readTable(core);
    players = game.players.map(({ name, computer, score }, seat) => {
      const { score: before = 0, bestTurn = 0 } = players[seat] ?? {};
      return { name, computer, score, bestTurn: Math.max(bestTurn, score - before) };
    });
    return game;
  };
  replayRolls(core, match, rolls.length, {
    landed: (index) => index > 0 && endsTurn(rolls[index - 1] as number) && tally(),
    refused: () => {},
  });
  const { current, winners } = tally();
  return { app, rules, players, current, winners };
}
