// The table of standings.
import { create } from "../element/dom.js";
import { byId } from "./dom.js";
import type { Standing } from "./standings.js";

/** Any more are folded away. */
const RIVALS_SHOWN = 5;

function rivalsOf({ against }: Standing): HTMLElement[] {
  const lines: HTMLElement[] = [...against]
    .sort(([, one], [, other]) => other.won + other.lost - (one.won + one.lost))
    .map(([{ name }, { won, lost }]) => create("div", {}, `${name} `, create("b", {}, `${won}–${lost}`)));
  const rest = lines.splice(RIVALS_SHOWN);
  if (rest.length) lines.push(create("details", {}, create("summary", {}, `${rest.length} more`), ...rest));
  return lines;
}

function rowOf(standing: Standing): HTMLElement {
  const { name, wins, games, bestTurn } = standing;
  return create(
    "tr",
    {},
    create("th", { scope: "row" }, name),
    create("td", {}, `${wins} of ${games}`),
    create("td", {}, `${bestTurn}`),
    create("td", {}, ...rivalsOf(standing)),
  );
}

export function showStandings(standings: readonly Standing[]): void {
  byId("standings").hidden = !standings.length;
  byId("standing-rows").replaceChildren(...standings.map(rowOf));
}
