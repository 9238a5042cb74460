// The list of games: each can be resumed, downloaded or deleted.
import { SaveError } from "../../machine/save-error.js";
import { download } from "../element/download.js";
import { KEY_PREFIX, UNREADABLE } from "../storage/save-slot.js";
import { MAX_REPLACED } from "../storage/shelf.js";
import { byId, say } from "./dom.js";
import type { HistoryList } from "./history-list.js";
import { HISTORY_PREFIX } from "./history-store.js";
import { MatchList } from "./match-list.js";
import type { Chooser } from "./options.js";
import { endActivity } from "./recorder.js";
import { DELETED, errorLine, type KeyedRow, type Row, type RowAction, Rows } from "./rows.js";
import { optionsOfSlot } from "./save-options.js";
import { type SavedGame, type Summary, summarize } from "./save-summary.js";
import { openGame, SAVE_EXTENSION } from "./saves.js";
import { scoreLine } from "./score-line.js";
import { bringIntoView, gameSession, palm } from "./stage.js";
import { putBack, type StoredGame, storedGames } from "./stored-games.js";

const BLOCKED = "This browser does not let the page keep games. Download a save to keep one.";

async function summaryOf({ saved }: StoredGame): Promise<Summary | Error> {
  if (!saved) return new SaveError(UNREADABLE);
  return summarize(saved.save).catch((error: Error) => error);
}

function isOnScreen({ key }: StoredGame): boolean {
  return key === KEY_PREFIX + palm().getAttribute("storage-key");
}

function gamesIn(summary?: Summary | Error): SavedGame[] {
  return !summary || summary instanceof Error ? [] : summary.games;
}

/** What is no save comes as the text that was stored. */
function downloadGame({ saved, text }: StoredGame): void {
  say(
    `Downloaded ${saved ? download(saved.save.slice(), "5000", SAVE_EXTENSION) : download(text, "5000", "txt")}`,
  );
}

export class GameList {
  readonly #chooser: Chooser;
  /** They keep their rows, and can be brought back, until the page is left. */
  readonly #deleted = new Set<StoredGame>();
  /** By stored text, since each takes a machine to work out. */
  #summaries = new Map<string, Summary | Error>();
  readonly #rows = new Rows(byId("games"), () => this.refresh());
  readonly #matches: MatchList;
  #drawn = Promise.resolve();

  constructor(chooser: Chooser, history: HistoryList) {
    this.#chooser = chooser;
    this.#matches = new MatchList(
      history,
      (id) => this.#evict(id),
      () => this.refresh(),
    );
    byId("games-limit").textContent = `${MAX_REPLACED}`;
    addEventListener("storage", ({ key }) => key?.startsWith(HISTORY_PREFIX) || this.refresh());
    byId("stage").addEventListener("ready", () => this.refresh());
    void this.refresh();
  }

  refresh(): Promise<void> {
    this.#drawn = this.#drawn.then(() => this.#draw());
    return this.#drawn;
  }

  async #draw(): Promise<void> {
    let games: StoredGame[];
    try {
      games = [...storedGames(), ...this.#deleted];
    } catch {
      byId("games-empty").textContent = BLOCKED;
      return;
    }
    games.sort((one, other) => (other.time ?? 0) - (one.time ?? 0) || one.key.localeCompare(other.key));
    const summaries = new Map<string, Summary | Error>();
    for (const game of games)
      summaries.set(game.text, this.#summaries.get(game.text) ?? (await summaryOf(game)));
    this.#summaries = summaries;
    const onScreen = games.find((game) => isOnScreen(game) && !this.#deleted.has(game));
    const [, , matchOnScreen] = gamesIn(onScreen && summaries.get(onScreen.text))[0] ?? [];
    const matchCount = await this.#matches.draw(matchOnScreen);
    const rows = games.flatMap((game): KeyedRow[] => {
      const row = this.#rowOf(game, summaries.get(game.text) as Summary | Error);
      const identity = JSON.stringify([game.key, game.text, row.status, row.lines.length]);
      return row.lines.length ? [[identity, row]] : [];
    });
    this.#rows.show(rows);
    byId("games-empty").hidden = rows.length + matchCount > 0;
  }

  #statusOf(game: StoredGame): string {
    if (this.#deleted.has(game)) return DELETED;
    if (isOnScreen(game)) return "On screen";
    const status = game.shelved
      ? { replaced: "Replaced", "set-aside": "Set aside" }[game.shelved]
      : "In play";
    return !game.saved || optionsOfSlot(game, this.#chooser.options()) ? status : `${status} at ${game.slot}`;
  }

  #rowOf(game: StoredGame, summary: Summary | Error): Row {
    const own = gamesIn(summary).filter(([, , matchId]) => !this.#matches.covers(matchId));
    const lines =
      summary instanceof Error ? [errorLine(summary)] : own.map(([app, table]) => scoreLine(app, table));
    const about = { lines, time: game.time, status: this.#statusOf(game) };
    if (this.#deleted.has(game)) return { ...about, actions: [["Undo", () => this.#undelete(game)]] };
    const actions: RowAction[] = [
      ["Download", () => downloadGame(game)],
      ["Delete", () => this.#delete(game)],
    ];
    if (!(summary instanceof Error || isOnScreen(game)))
      actions.unshift(["Resume", () => this.#resume(game)]);
    return { ...about, actions };
  }

  /** A save that also holds another game is kept, and only leaves the screen. */
  async #evict(matchId: string): Promise<() => Promise<void>> {
    const removed: StoredGame[] = [];
    for (const game of storedGames()) {
      const ids = gamesIn(await summaryOf(game)).map(([, , id]) => id);
      if (!ids.includes(matchId)) continue;
      if (ids.length === 1) {
        await this.#remove(game);
        removed.push(game);
      } else if (isOnScreen(game)) {
        await endActivity();
        await gameSession().replace();
      }
    }
    return async () => {
      for (const game of removed) await this.#bringBack(game);
    };
  }

  /** Another page's game stays where it is, and is played on here as a copy. */
  async #resume(game: StoredGame): Promise<void> {
    const options = optionsOfSlot(game, this.#chooser.options());
    if (options && !game.shelved) this.#chooser.choose(options);
    else await openGame(game.saved?.save as Uint8Array, this.#chooser, options);
    bringIntoView();
  }

  async #remove(game: StoredGame): Promise<void> {
    if (isOnScreen(game)) {
      await endActivity();
      const session = gameSession();
      await session.replace(undefined, undefined, session.runner);
    } else localStorage.removeItem(game.key);
  }

  async #bringBack(game: StoredGame): Promise<void> {
    if (isOnScreen(game) && game.saved) await openGame(game.saved.save, this.#chooser);
    else putBack(game);
  }

  async #delete(game: StoredGame): Promise<void> {
    await this.#remove(game);
    this.#deleted.add({ ...game });
  }

  async #undelete(game: StoredGame): Promise<void> {
    await this.#bringBack(game);
    this.#deleted.delete(game);
  }
}
