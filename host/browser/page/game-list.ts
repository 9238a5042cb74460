// The list of games: each can be resumed, downloaded or deleted.
import { SaveError } from "../../machine/save-error.js";
import { create } from "../element/dom.js";
import { download } from "../element/download.js";
import { KEY_PREFIX, UNREADABLE } from "../storage/save-slot.js";
import { MAX_REPLACED } from "../storage/shelf.js";
import { attempt, byId, isSecondClick, say } from "./dom.js";
import { gameRow } from "./game-row.js";
import type { Chooser } from "./options.js";
import { endActivity } from "./recorder.js";
import { optionsOfSlot } from "./save-options.js";
import { type Summary, summarize } from "./save-summary.js";
import { openGame, SAVE_EXTENSION } from "./saves.js";
import { bringIntoView, gameSession, palm } from "./stage.js";
import { putBack, type StoredGame, storedGames } from "./stored-games.js";

const BLOCKED = "This browser does not let the page keep games. Download a save to keep one.";
const DELETED = "Deleted. You can undo this until you leave the page";

async function summaryOf({ saved }: StoredGame): Promise<Summary | Error> {
  if (!saved) return new SaveError(UNREADABLE);
  return summarize(saved.save).catch((error: Error) => error);
}

function isOnScreen({ key }: StoredGame): boolean {
  return key === KEY_PREFIX + palm().getAttribute("storage-key");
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
  /** By all that a row depends on. One that has not changed is kept, with its focus. */
  #rows = new Map<string, HTMLElement>();
  #drawn = Promise.resolve();

  constructor(chooser: Chooser) {
    this.#chooser = chooser;
    byId("games-limit").textContent = `${MAX_REPLACED}`;
    addEventListener("storage", () => this.refresh());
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
    const rows = new Map<string, HTMLElement>();
    for (const game of games) {
      const summary = this.#summaries.get(game.text) ?? (await summaryOf(game));
      const id = JSON.stringify([game.key, game.text, this.#statusOf(game)]);
      summaries.set(game.text, summary);
      rows.set(id, this.#rows.get(id) ?? this.#rowOf(game, summary));
    }
    this.#summaries = summaries;
    this.#rows = rows;
    const list = byId("games");
    const focused = list.contains(document.activeElement) && (document.activeElement as HTMLElement);
    const wanted = [...rows.values()];
    if (wanted.length !== list.children.length || wanted.some((row, index) => row !== list.children[index])) {
      const place = [...list.children].findIndex((row) => focused && row.contains(focused));
      list.replaceChildren(...wanted);
      const heir = focused && (focused.isConnected ? focused : wanted[place]?.querySelector("button"));
      if (heir) heir.focus({ preventScroll: true });
    }
    byId("games-empty").hidden = games.length > 0;
  }

  #statusOf(game: StoredGame): string {
    if (this.#deleted.has(game)) return DELETED;
    if (isOnScreen(game)) return "On screen";
    const status = game.shelved
      ? { replaced: "Replaced", "set-aside": "Set aside" }[game.shelved]
      : "In play";
    return !game.saved || optionsOfSlot(game, this.#chooser.options()) ? status : `${status} at ${game.slot}`;
  }

  #rowOf(game: StoredGame, summary: Summary | Error): HTMLElement {
    const button = (label: string, act: (game: StoredGame) => unknown): HTMLElement => {
      const element = create("button", { type: "button" }, label);
      element.onclick = async (event): Promise<void> => {
        if (isSecondClick(event)) return;
        await attempt(() => act.call(this, game));
        await this.refresh();
      };
      return element;
    };
    const resumes = !(summary instanceof Error || isOnScreen(game));
    const buttons = this.#deleted.has(game)
      ? [button("Undo", this.#undelete)]
      : [
          ...(resumes ? [button("Resume", this.#resume)] : []),
          button("Download", downloadGame),
          button("Delete", this.#delete),
        ];
    const row = gameRow(game, summary, this.#statusOf(game), buttons);
    row.classList.toggle("deleted", this.#deleted.has(game));
    return row;
  }

  /** Another page's game stays where it is, and is played on here as a copy. */
  async #resume(game: StoredGame): Promise<void> {
    const options = optionsOfSlot(game, this.#chooser.options());
    if (options && !game.shelved) this.#chooser.choose(options);
    else await openGame(game.saved?.save as Uint8Array, this.#chooser, options);
    bringIntoView();
  }

  async #delete(game: StoredGame): Promise<void> {
    if (isOnScreen(game)) {
      await endActivity();
      const session = gameSession();
      await session.replace(undefined, undefined, session.runner);
    } else localStorage.removeItem(game.key);
    this.#deleted.add({ ...game });
  }

  async #undelete(game: StoredGame): Promise<void> {
    if (isOnScreen(game) && game.saved) await openGame(game.saved.save, this.#chooser);
    else putBack(game);
    this.#deleted.delete(game);
  }
}
