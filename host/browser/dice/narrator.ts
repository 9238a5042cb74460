// Puts what happens in a game into words: rolls, moved dice, scores and turns.

import { Happening } from "../../../assembly/apps/protocol.js";
import { Phase } from "../../../assembly/dice/protocol.js";
import type { Table } from "../../machine/dice/reports.js";
import type { Game } from "../../machine/dice/types.js";
import { rolledFaces } from "./events.js";
import type { News } from "./news.js";

function scoresOf({ players }: Game): string {
  return players.map(({ name, score }) => `${name} has ${score}`).join(", ");
}

function turnOf({ players, current }: Game): string {
  return `${players[current]?.name}'s turn.`;
}

function resultOf(game: Game): string {
  const names = game.winners.map((seat) => game.players[seat]?.name);
  return `Game over. ${names.join(" and ")} ${names.length > 1 ? "win" : "wins"}. ${scoresOf(game)}.`;
}

/** All that a player needs to go on. Empty while names are asked for. */
export function summaryOf({ game, phase }: Table): string {
  if (phase === Phase.Over) return resultOf(game);
  const standing = `${turnOf(game)} ${scoresOf(game)}.`;
  if (phase === Phase.Ready) return game.canRoll ? standing : "";
  const dice = game.dice.map(({ face, place }) => `${face} ${place}`).join(", ");
  return `${standing} Dice: ${dice}. ${game.turnPoints} points this turn.`;
}

function lineFor({ happening, seat, points, game }: News): string {
  const player = game.players[seat];
  switch (happening) {
    case Happening.Roll:
      return `${player?.name} rolls ${rolledFaces(game).join(", ")}${points ? `: up to ${points} points` : ""}.`;
    case Happening.BadRoll:
      return `Bad roll${points ? `: ${points} points lost` : ""}.`;
    case Happening.TurnEnd:
      return `${player?.name} scores ${points} and has ${player?.score}.`;
    case Happening.GameOver:
      return resultOf(game);
    default:
      return "";
  }
}

function movedDice(before: Game, after: Game): string[] {
  const moves = after.dice.flatMap(({ face, place }, index) => {
    const moved = place !== "locked" && before.dice[index]?.place !== place;
    return moved ? [`${place === "pulled" ? "Pulled" : "Put back"} a ${face}.`] : [];
  });
  return moves.length ? [...moves, `${after.turnPoints} points this turn.`] : [];
}

export class Narrator {
  /** News waits here while the dice tumble. */
  readonly #news: News[] = [];
  #before?: { app: string; game: Game; turn: string };

  hear(news: readonly News[]): void {
    this.#news.push(...news);
  }

  /** All that has happened since the last call. `discards` tells a new game from the one before. */
  tell(app: string, { game, phase }: Table, discards: number): string[] {
    const before = this.#before;
    const lines = this.#news.splice(0).map(lineFor);
    const inPlay = phase === Phase.Ready ? game.canRoll : phase !== Phase.Over;
    const turn = inPlay ? `${game.current} ${discards}` : "";
    this.#before = { app, game, turn };
    // One game's dice are no news of the other's.
    if (before?.app !== app) return lines;
    if (turn !== before.turn) return turn ? [...lines, turnOf(game)] : lines;
    return lines.some(Boolean) ? lines : movedDice(before.game, game);
  }
}
