// Each name's wins, best turn and record against the others.
import type { Entry } from "./history-entry.js";
import type { Result } from "./outcome.js";

export interface Rivalry {
  /** Games that one of the two won and the other did not. */
  won: number;
  lost: number;
}

export interface Standing {
  name: string;
  games: number;
  wins: number;
  bestTurn: number;
  against: Map<Standing, Rivalry>;
}

/** Too long to be a person's. A computer's own name depends on its game and its seat. */
function nameOf({ name, computer }: Result): string {
  return computer ? `Computer (${computer})` : name;
}

/** Most wins first. A game with no record is not counted, since nothing shows that it was played. */
export function standingsOf(entries: readonly Entry[]): Standing[] {
  const standings = new Map<string, Standing>();
  const standingOf = (player: Result): Standing => {
    const name = nameOf(player);
    const key = name.toLowerCase();
    const standing = standings.get(key) ?? { name, games: 0, wins: 0, bestTurn: 0, against: new Map() };
    standing.bestTurn = Math.max(standing.bestTurn, player.bestTurn ?? 0);
    standings.set(key, standing);
    return standing;
  };
  for (const { players, winners } of entries.filter(({ record }) => record)) {
    const seats = players.map(standingOf);
    const winning = new Set(winners.map((seat) => seats[seat]));
    // One name may have two seats.
    const present = new Set(seats);
    for (const own of present) {
      own.games++;
      own.wins += Number(winning.has(own));
      for (const other of [...present].filter((each) => each !== own)) {
        const rivalry = own.against.get(other) ?? { won: 0, lost: 0 };
        if (winning.has(own) !== winning.has(other)) rivalry[winning.has(own) ? "won" : "lost"]++;
        own.against.set(other, rivalry);
      }
    }
  }
  return [...standings.values()].sort(
    (one, other) => other.wins - one.wins || one.games - other.games || one.name.localeCompare(other.name),
  );
}
