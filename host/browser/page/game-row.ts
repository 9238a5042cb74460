// One game in the list, in words.
import type { AppName, Game } from "../../machine/dice/types.js";
import { create } from "../element/dom.js";
import type { Summary } from "./save-summary.js";
import type { StoredGame } from "./stored-games.js";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function standing([app, { players, winners }]: [AppName, Game]): HTMLElement {
  const scores = players.map(
    ({ name, score, wins }) => `${name}: ${score}${wins ? ` (${wins} ${wins > 1 ? "wins" : "win"})` : ""}`,
  );
  const result = winners.length ? `. Won by ${winners.map((seat) => players[seat]?.name).join(" and ")}` : "";
  return create("div", {}, create("b", {}, app.toUpperCase()), ` ${scores.join(", ")}${result}`);
}

/** `summary` is an Error for a save that cannot be opened. `status` says where the game is. */
export function gameRow(
  { time }: StoredGame,
  summary: Summary | Error,
  status: string,
  buttons: HTMLElement[],
): HTMLElement {
  const lines =
    summary instanceof Error
      ? [
          create(
            "div",
            {},
            summary.message.replace(/^./, (first) => first.toUpperCase()),
          ),
        ]
      : summary.games.map(standing);
  const date = time
    ? create("time", { datetime: new Date(time).toISOString() }, DATE.format(time))
    : "No date";
  const about = create("div", {}, ...lines, create("small", {}, date, ` · ${status}`));
  // Every row has the same buttons, so a screen reader needs the row's words to tell them apart.
  const label = lines.map((line) => line.textContent).join("; ");
  return create(
    "li",
    {},
    about,
    create("div", { class: "tools", role: "group", "aria-label": label }, ...buttons),
  );
}
