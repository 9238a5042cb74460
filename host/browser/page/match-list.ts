// The matches that are under way by link. Each is listed once, however many saves hold a copy of it.
import { NO_SEAT_YET } from "../../../assembly/dice/protocol.js";
import { MATCH_PREFIX, type StoredMatch, storedMatch } from "../dice/match-store.js";
import { create } from "../element/dom.js";
import { byId } from "./dom.js";
import { entryOf } from "./history-entry.js";
import type { HistoryList } from "./history-list.js";
import { copyLink, resumeMatch } from "./links.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import { DELETED, errorLine, type KeyedRow, type Row, type RowAction, Rows } from "./rows.js";
import { areHouseRules, nameRules } from "./rule-text.js";
import { scoreLine } from "./score-line.js";

/**
 * Holds the ending that was handed to the history, so that it does not come back once deleted there. The match itself
 * stays, since by it the element knows an old link.
 */
const FILED_PREFIX = "palm5000-filed:";

interface Match {
  id: string;
  text: string;
  record: string;
  ownSeats: number;
  time?: number;
}

/** Takes a match off the handheld and out of the saves, and gives what puts those saves back. */
type Evict = (id: string) => Promise<() => Promise<void>>;

function matchAt(id: string): Match {
  const [record, ownSeats, time]: StoredMatch = storedMatch(id) ?? ["", NO_SEAT_YET, 0];
  const text = localStorage.getItem(MATCH_PREFIX + id) ?? "";
  return { id, text, record, ownSeats, time: new Date(time).getTime() || undefined };
}

function unfiledMatches(): Match[] {
  const ids = Object.keys(localStorage).flatMap((key) =>
    key.startsWith(MATCH_PREFIX) ? key.slice(MATCH_PREFIX.length) : [],
  );
  return ids.map(matchAt).filter(({ id, record }) => localStorage.getItem(FILED_PREFIX + id) !== record);
}

/** It stands out if the match waits for this browser. */
function turnLine({ players, current }: Outcome, ownSeats: number): HTMLElement {
  const { name, computer } = players[current] ?? {};
  const due = (text: string): HTMLElement => create("div", { class: "due" }, text);
  if (computer) return due(`${name} plays next`);
  if (ownSeats === NO_SEAT_YET) return due(`It is ${name}'s turn, which may be yours`);
  return (ownSeats >> current) & 1 ? due(`Your turn, ${name}`) : create("div", {}, `Waiting for ${name}`);
}

export class MatchList {
  readonly #rows: Rows;
  readonly #history: HistoryList;
  readonly #evict: Evict;
  /** By id. They keep their rows, and can be brought back, until the page is left. */
  readonly #deleted = new Map<string, [match: Match, putBack: () => Promise<void>]>();
  /** By record. */
  #outcomes = new Map<string, Outcome | Error>();

  constructor(history: HistoryList, evict: Evict, acted: () => unknown) {
    this.#rows = new Rows(byId("matches"), acted);
    this.#history = history;
    this.#evict = evict;
  }

  /** Whether it is told of here or in the history, and so needs no line among the saves. */
  covers(id?: string): boolean {
    return id !== undefined && (this.#deleted.has(id) || storedMatch(id) !== undefined);
  }

  /** Hands those that are over to the history, and returns how many rows there are. Rejects if storage is blocked. */
  async draw(idOnScreen?: string): Promise<number> {
    const stored = unfiledMatches();
    for (const { id } of stored) this.#deleted.delete(id);
    const matches = [...stored, ...[...this.#deleted.values()].map(([match]) => match)];
    matches.sort((one, other) => (other.time ?? 0) - (one.time ?? 0) || one.id.localeCompare(other.id));
    const outcomes = new Map<string, Outcome | Error>();
    const rows: KeyedRow[] = [];
    for (const match of matches) {
      const { id, record, text } = match;
      const outcome = this.#outcomes.get(record) ?? (await outcomeOf(record).catch((error: Error) => error));
      outcomes.set(record, outcome);
      if (!(outcome instanceof Error) && outcome.winners.length) this.#file(match, outcome);
      else {
        const row = this.#rowOf(match, outcome, id === idOnScreen);
        rows.push([JSON.stringify([id, text, row.status]), row]);
      }
    }
    this.#outcomes = outcomes;
    this.#rows.show(rows);
    return rows.length;
  }

  #file({ id, record, time = Date.now() }: Match, outcome: Outcome): void {
    try {
      // Of a match that has forked, the player has chosen this ending.
      if (localStorage.getItem(FILED_PREFIX + id)) this.#history.forget(id);
      if (this.#history.keep(entryOf(id, time, outcome, record)))
        localStorage.setItem(FILED_PREFIX + id, record);
    } catch {
      // Storage is full. The next drawing tries again.
    }
  }

  #rowOf(match: Match, outcome: Outcome | Error, isOnScreen: boolean): Row {
    const { id, record, time, ownSeats } = match;
    const isDamaged = outcome instanceof Error;
    const lines = [isDamaged ? errorLine(outcome) : scoreLine(outcome.app, outcome)];
    if (this.#deleted.has(id))
      return { lines, time, status: DELETED, actions: [["Undo", () => this.#undelete(match)]] };
    const remove: RowAction = ["Delete", () => this.#delete(id)];
    if (isDamaged) return { lines, time, status: "By link · Open its latest link again", actions: [remove] };
    const actions: RowAction[] = [["Copy link", () => copyLink(id, record)], remove];
    if (!isOnScreen) actions.unshift(["Resume", () => resumeMatch(id)]);
    const { app, rules } = outcome;
    const status = [
      "By link",
      ...(app === "5000" && areHouseRules(rules) ? [`Rules: ${nameRules(rules)}`] : []),
      ...(isOnScreen ? ["On screen"] : []),
    ].join(" · ");
    return { lines: [...lines, turnLine(outcome, ownSeats)], time, status, actions };
  }

  /** It leaves the handheld first, or else the element would store it again. */
  async #delete(id: string): Promise<void> {
    const putBack = await this.#evict(id);
    this.#deleted.set(id, [matchAt(id), putBack]);
    localStorage.removeItem(MATCH_PREFIX + id);
  }

  async #undelete({ id, text }: Match): Promise<void> {
    const [, putBack] = this.#deleted.get(id) ?? [];
    if (!storedMatch(id)) localStorage.setItem(MATCH_PREFIX + id, text);
    this.#deleted.delete(id);
    await putBack?.();
  }
}
