// Hands each game that is played to its end on the page to the history.

import type { HostedMachine } from "../../machine/dice/hosted-machine.js";
import { APP_NAMES } from "../../machine/dice/names.js";
import type { Palm5000Element } from "../dice/element.js";
import type { Palm5000EventMap } from "../dice/events.js";
import { sessionOf } from "../element/session.js";
import { byId } from "./dom.js";
import { type Entry, entryOf } from "./history-entry.js";
import { outcomeOf } from "./outcome.js";

type GameOver = Palm5000EventMap["gameover"];

async function entryFor({ target, detail: { id, players, winners } }: GameOver): Promise<Entry> {
  const element = target as Palm5000Element;
  const machine = sessionOf(element).runner?.device as HostedMachine;
  const app = APP_NAMES.find((name) => name === machine.app) ?? "5000";
  const rules = machine.rulesOf(app);
  const time = Date.now();
  try {
    const record = element.record();
    const outcome = await outcomeOf(record);
    if (outcome.winners.length) return entryOf(id, time, outcome, record);
  } catch {
    // The game is too long for a record, or began in a save that kept no rolls.
  }
  const results = players.map(({ name, computer, score }) => ({ name, computer, score }));
  return entryOf(id, time, { app, rules, players: results, current: 0, winners });
}

export function onGameOver(keep: (entry: Entry) => unknown): void {
  byId("stage").addEventListener("gameover", (event) => {
    if (!(event as GameOver).detail.scripted) void entryFor(event as GameOver).then(keep);
  });
}
