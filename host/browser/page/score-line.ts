// How a game stands, in words.
import type { AppName } from "../../machine/dice/types.js";
import { create } from "../element/dom.js";
import { counted } from "./dom.js";

interface Standing {
  players: readonly { name: string; score: number; wins?: number }[];
  winners: readonly number[];
}

export function scoreLine(app: AppName, { players, winners }: Standing): HTMLElement {
  const scores = players.map(
    ({ name, score, wins }) => `${name}: ${score}${wins ? ` (${counted(wins, "win")})` : ""}`,
  );
  const result = winners.length ? `. Won by ${winners.map((seat) => players[seat]?.name).join(" and ")}` : "";
  return create("div", {}, create("b", {}, app.toUpperCase()), ` ${scores.join(", ")}${result}`);
}
