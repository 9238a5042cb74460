import type { Happening } from "../../../assembly/apps/protocol.js";
import type { HostedMachine } from "../../machine/dice/hosted-machine.js";
import type { Game } from "../../machine/dice/types.js";

/** A happening, with the game as it stood just afterwards. */
export interface News {
  happening: Happening;
  seat: number;
  points: number;
  game: Game;
  gameId: string;
}

/** Gives a function that takes the news since it was last called. */
export function collectNews(machine: HostedMachine): () => News[] {
  const happenings: Omit<News, "game" | "gameId">[] = [];
  const news: News[] = [];
  machine.listen((happening, seat, points) => happenings.push({ happening, seat, points }));
  machine.watchers.add(() => {
    for (const each of happenings.splice(0))
      news.push({ ...each, game: machine.game(), gameId: machine.gameId });
  });
  return () => news.splice(0);
}
