// What a script can expect of a dice game.

import type { HostedMachine } from "../../machine/dice/hosted-machine.js";
import type { Game, PlaceName } from "../../machine/dice/types.js";
import type { Subject } from "../dialect.js";
import { spell, type Value } from "../expectation.js";
import type { Word } from "../steps.js";
import { findChoice, fold } from "../suggest.js";
import { items, phrase, wholeNumber, yesOrNo } from "../words.js";

type Reader = Subject<HostedMachine>;

function compare(subject: string, wanted: readonly Value[], found: readonly Value[]): string | undefined {
  const same = wanted.length === found.length && wanted.every((value, index) => value === found[index]);
  const list = (values: readonly Value[]): string => (values.length ? values.map(spell).join(" ") : "none");
  return same ? undefined : `expected ${subject} ${list(wanted)}, found ${list(found)}`;
}

function listed(words: Word[]): Word[] {
  const list = items(words);
  return list.length === 1 && !list[0]?.quoted && findChoice(phrase(list), ["none"]) ? [] : list;
}

function points(read: (game: Game) => number): Reader {
  return (words, subject) => {
    const wanted = wholeNumber(subject, phrase(words).replace(/(?<=\d),(?=\d{3}$)/, ""));
    return (machine) => compare(subject, [wanted], [read(machine.game())]);
  };
}

function flag(read: (game: Game) => boolean): Reader {
  return (words, subject) => {
    const wanted = yesOrNo(subject, phrase(words));
    return (machine) => compare(subject, [wanted], [read(machine.game())]);
  };
}

function numbers(read: (game: Game) => number[], arrange = (list: number[]): number[] => list): Reader {
  return (words, subject) => {
    const wanted = listed(words).map(({ text }) => wholeNumber(`each of ${subject}`, text));
    return (machine) => compare(subject, arrange(wanted), arrange(read(machine.game())));
  };
}

function facesAt(wanted: PlaceName): Reader {
  return numbers(
    ({ dice }) => dice.filter(({ place }) => place === wanted).map(({ face }) => face),
    (faces) => faces.toSorted((one, other) => one - other),
  );
}

/** Each seat is given by its index from 0, as in game(), or by its player's name. */
function seats(read: (game: Game) => number[]): Reader {
  return (words, subject) => {
    const wanted = listed(words).map(({ text, quoted }) =>
      !quoted && /^\d$/.test(text) ? Number(text) : text,
    );
    return (machine) => {
      const game = machine.game();
      const found = read(game).map((seat, index) => {
        const given = wanted[index];
        const name = game.players[seat]?.name ?? "";
        if (typeof given === "number") return seat;
        return given !== undefined && fold(given) === fold(name) ? given : name;
      });
      return compare(subject, wanted, found);
    };
  };
}

export const GAME_SUBJECTS: Record<string, Reader> = {
  turnPoints: points((game) => game.turnPoints),
  rolledPoints: points((game) => game.rolledPoints),
  canRoll: flag((game) => game.canRoll),
  canStop: flag((game) => game.canStop),
  current: seats((game) => [game.current]),
  winners: seats((game) => game.winners),
  players: seats((game) => [...game.players.keys()]),
  scores: numbers((game) => game.players.map(({ score }) => score)),
  wins: numbers((game) => game.players.map(({ wins }) => wins)),
  dice: numbers((game) => game.dice.map(({ face }) => face)),
  rolled: facesAt("rolled"),
  pulled: facesAt("pulled"),
  locked: facesAt("locked"),
};
