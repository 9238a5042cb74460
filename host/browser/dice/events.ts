// The element's events.
import { Happening } from "../../../assembly/apps/protocol.js";
import type { Game, Player } from "../../machine/dice/types.js";
import { bubblingEvent } from "../element/dom.js";
import type { DeviceEventMap, DeviceEventName } from "../element/events.js";
import type { EventMessage, ResultMessage } from "../element/messages.js";
import type { News } from "./news.js";

export interface Palm5000EventMap extends DeviceEventMap {
  /** `player` is an index from 0. `points` is the most that the roll can pay: 0 for a bad roll. */
  roll: CustomEvent<{ player: number; dice: number[]; points: number }>;
  /** `points` is what the turn added to the player's score. */
  turnend: CustomEvent<{ player: number; points: number; scores: number[] }>;
  /** `winners` are indexes into `players` and `scores`. A game keeps its `id` in every save. */
  gameover: CustomEvent<{
    id: string;
    players: Player[];
    scores: number[];
    winners: number[];
    /** Only if a script set the game up, and played it alone. */
    scripted?: true;
  }>;
}

export const GAME_EVENTS = ["roll", "turnend", "gameover"] as const;

export type GameEventName = (typeof GAME_EVENTS)[number];

/** What a game in a frame posts to the page around it. */
export type Palm5000Message =
  ResultMessage | EventMessage<Pick<Palm5000EventMap, DeviceEventName | GameEventName>>;

function gameEvent<Name extends GameEventName>(name: Name, detail: Palm5000EventMap[Name]["detail"]): Event {
  return bubblingEvent(name, detail);
}

export function rolledFaces({ dice }: Game): number[] {
  return dice.filter(({ place }) => place === "rolled").map(({ face }) => face);
}

export function eventFor(
  { happening, seat: player, points, game, gameId: id }: News,
  scripted: boolean,
): Event | undefined {
  const { players, winners } = game;
  const scores = players.map(({ score }) => score);
  if (happening === Happening.Roll) return gameEvent("roll", { player, dice: rolledFaces(game), points });
  if (happening === Happening.TurnEnd) return gameEvent("turnend", { player, points, scores });
  return happening === Happening.GameOver
    ? gameEvent("gameover", { id, players, scores, winners, ...(scripted && { scripted }) })
    : undefined;
}
