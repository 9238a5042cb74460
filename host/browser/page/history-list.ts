// The History section: the standings, and the finished games with what can be done with each.
import { resolveRules, rulesNamed } from "../../machine/dice/rules.js";
import type { Preferences } from "../../machine/dice/types.js";
import { storedMatch } from "../dice/match-store.js";
import { download } from "../element/download.js";
import { attempt, byId, counted, onClick, say } from "./dom.js";
import type { Entry } from "./history-entry.js";
import { MAX_GAMES, readHistory, writeHistory } from "./history-file.js";
import { HISTORY_PREFIX, HistoryStore, type StoredEntry, toStored } from "./history-store.js";
import { copyLink } from "./links.js";
import { replayRecord } from "./recorder.js";
import { DELETED, errorLine, type Row, type RowAction, Rows } from "./rows.js";
import { nameRules } from "./rule-text.js";
import { scoreLine } from "./score-line.js";
import { standingsOf } from "./standings.js";
import { showStandings } from "./standings-table.js";

const FIRST_GAMES = 5;
const FIRST_NAMES = 8;
/** For each press of a button that shows more. */
const MORE = 50;
const FAULTS_NAMED = 2;
/** In ms. An import in another tab comes as one event for each game. */
const STORAGE_LULL_MS = 100;

const BLOCKED = "This browser does not let the page keep a history. Export it before you leave.";
const UNSTORED = "Not stored: export it before you leave";
const DAMAGED = new Error("this game is damaged, and cannot be read");

/** ISO dates sort as text. */
function newestFirst({ entry: one }: StoredEntry, { entry: other }: StoredEntry): number {
  const [first, second] = [`${one?.date}${one?.id}`, `${other?.date}${other?.id}`];
  return Number(first < second) - Number(first > second);
}

function aboutOf({ rules, record }: Entry): string {
  const named = rules === undefined ? "SAM5000" : nameRules(resolveRules(rulesNamed(rules)));
  return `Rules: ${named}${record ? "" : " · It has no record, so it is not counted and cannot be replayed"}`;
}

function leftOut(faults: readonly string[]): string {
  const causes = faults.slice(0, FAULTS_NAMED).join(" ");
  return causes && ` Left out ${counted(faults.length, "game")}. ${causes}`;
}

export class HistoryList {
  readonly #store = new HistoryStore();
  readonly #rows = new Rows(byId("history"), () => this.#draw());
  readonly #preferences: () => Preferences;
  /** By id. They keep their rows, and can be brought back, until the page is left. */
  readonly #deleted = new Map<string, StoredEntry>();
  /** What Delete all has taken. */
  #cleared: StoredEntry[] = [];
  #gamesShown = FIRST_GAMES;
  #namesShown = FIRST_NAMES;

  /** A replay has the speed and sound of `preferences`. */
  constructor(preferences: () => Preferences) {
    this.#preferences = preferences;
    byId("history-limit").textContent = MAX_GAMES.toLocaleString("en");
    this.#offerTools();
    let timer: ReturnType<typeof setTimeout>;
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(HISTORY_PREFIX)) return;
      clearTimeout(timer);
      timer = setTimeout(() => this.#draw(), STORAGE_LULL_MS);
    });
    this.#draw();
  }

  has(id: string): boolean {
    return this.#store.has(id);
  }

  /** Says whether it is stored, now or from before. If not, the player is told. */
  keep(entry: Entry): boolean {
    try {
      if (!this.has(entry.id)) this.#store.keep([toStored(entry)]);
    } catch (error) {
      say(`History cannot keep this game: ${(error as Error).message}. Export it before you leave the page.`);
    }
    this.#draw();
    return !this.#store.unstored.has(entry.id);
  }

  /** Makes way for another ending of the game. */
  forget(id: string): void {
    this.#store.remove(id);
  }

  async import(file: File): Promise<void> {
    try {
      say(`Checking ${file.name}…`);
      const { entries, faults } = await readHistory(file);
      const added = this.#store.add(entries.map(toStored));
      const known = entries.length - added;
      const had = known ? ` ${counted(known, "game")} ${known > 1 ? "were" : "was"} here already.` : "";
      say(`Imported ${counted(added, "game")} from ${file.name}.${had}${leftOut(faults)}`);
    } catch (error) {
      throw new Error(`Nothing was imported from ${file.name}: ${(error as Error).message}.`);
    }
    this.#draw();
    byId("history-title").scrollIntoView();
  }

  #offerTools(): void {
    // Each of these may hide its own button, so the focus is handed on.
    const offer = (id: string, act: () => unknown, heir: () => HTMLElement | null | undefined): void =>
      onClick(id, async () => {
        await attempt(act);
        this.#draw();
        if (byId(id).hidden) heir()?.focus({ preventScroll: true });
      });
    let firstAdded = 0;
    const showGames = (): void => {
      firstAdded = this.#gamesShown;
      this.#gamesShown += MORE;
    };
    const showNames = (): number => (this.#namesShown += MORE);
    offer("history-more", showGames, () => byId("history").children[firstAdded]?.querySelector("button"));
    offer("standings-more", showNames, () => byId("history").querySelector("button"));
    offer(
      "history-clear",
      () => this.#clear(),
      () => byId("history-restore"),
    );
    offer(
      "history-restore",
      () => this.#store.keep(this.#cleared.splice(0)),
      () => byId("history-clear"),
    );
    onClick("history-export", () => this.#export());
  }

  #sorted(): StoredEntry[] {
    return this.#store.all().sort(newestFirst);
  }

  #export(): void {
    const games = this.#sorted();
    const entries = games.flatMap(({ entry }) => entry ?? []);
    const damaged = games.length - entries.length;
    const name = download(writeHistory(entries), "5000-history", "json");
    say(`Downloaded ${name}${damaged ? `, without ${counted(damaged, "damaged game")}` : ""}`);
  }

  #clear(): void {
    const games = this.#store.all();
    for (const { id } of games) this.#store.remove(id);
    this.#cleared = [...this.#cleared, ...games];
    say(`Deleted ${counted(games.length, "game")}. You can undo this until you leave the page.`);
  }

  #draw(): void {
    const games = this.#sorted();
    for (const { id } of games) this.#deleted.delete(id);
    const listed = [...games, ...this.#deleted.values()].sort(newestFirst);
    const standings = standingsOf(games.flatMap(({ entry }) => entry ?? []));
    showStandings(standings.slice(0, this.#namesShown));
    this.#rows.show(
      listed.slice(0, this.#gamesShown).map((game) => {
        const row = this.#rowOf(game);
        return [JSON.stringify([game.id, game.text, row.status, row.actions.length]), row];
      }),
    );
    const unlisted = listed.length - this.#gamesShown;
    Object.assign(byId("history-more"), {
      hidden: unlisted <= 0,
      textContent: `Earlier games (${unlisted})`,
    });
    byId("standings-more").hidden = standings.length <= this.#namesShown;
    byId("history-export").hidden = byId("history-clear").hidden = !games.length;
    byId("history-restore").hidden = !this.#cleared.length;
    if (this.#store.isBlocked) byId("history-empty").textContent = BLOCKED;
    byId("history-empty").hidden = listed.length > 0 && !this.#store.isBlocked;
  }

  #rowOf(game: StoredEntry): Row {
    const { id, entry } = game;
    const lines = [entry ? scoreLine(entry.app, entry) : errorLine(DAMAGED)];
    const time = entry && Date.parse(entry.date);
    if (this.#deleted.has(id))
      return { lines, time, status: DELETED, actions: [["Undo", () => this.#store.keep([game])]] };
    const about = entry ? aboutOf(entry) : "Import it again to mend it";
    const remove = (): void => {
      this.#store.remove(id);
      this.#deleted.set(id, game);
    };
    const status = this.#store.unstored.has(id) ? `${about} · ${UNSTORED}` : about;
    return { lines, time, status, actions: [...this.#usesOf(game), ["Delete", remove]] };
  }

  #usesOf({ id, text, entry }: StoredEntry): RowAction[] {
    if (!entry) return [["Download", () => say(`Downloaded ${download(text, "5000", "txt")}`)]];
    const { record, players } = entry;
    if (!record) return [];
    const title = players.map(({ name }) => name).join(" v ");
    const uses: RowAction[] = [["Replay", () => replayRecord(record, title, this.#preferences())]];
    // The others have yet to see how it ended.
    if (storedMatch(id)) uses.push(["Copy link", () => copyLink(id, record)]);
    return uses;
  }
}
