// The lines that come before play, in a script for a Palm program.
import { checkInteger } from "../../machine/checks.js";
import { secondsSince1904 } from "../../machine/prc/date.js";
import type { ProgramOptions } from "../../machine/prc/types.js";
import { MAX_SEED } from "../../machine/seed.js";
import type { Dialect } from "../dialect.js";
import { mistake, type Word } from "../steps.js";
import { items, phrase, quote, wholeNumber } from "../words.js";

/** The line that makes a script a program's. */
export const PROGRAM = "program";

export interface ProgramSetUp extends Pick<ProgramOptions, "launch" | "date" | "seed"> {
  /** The files, as the script names them. */
  program?: string[];
  save?: Uint8Array;
}

/** Where a script's files are. */
export interface FileSource {
  has(name: string): boolean;
  read(names: readonly string[]): Uint8Array[];
}

export const DEFAULTS = { date: "2000-10-11T12:00:00", seed: 1 };

/** A longer name needs quotes. */
const MOST_WORDS_IN_NAME = 16;
const NAME_END = /\.(prc|pdb|pqa|zip)$/i;

/** How many of the words make the first name: the most that name a file, or else those up to a usual ending. */
function wordsInName(words: readonly Word[], files: FileSource): number {
  const quotedAt = words.findIndex(({ quoted }) => quoted);
  if (quotedAt === 0) return 1;
  const bare = quotedAt < 0 ? words : words.slice(0, quotedAt);
  for (let count = bare.length; count > 0; count--) {
    if (files.has(phrase(bare.slice(0, count)))) return count;
  }
  return bare.findIndex(({ text }) => NAME_END.test(text)) + 1 || bare.length;
}

function readNames(words: Word[], files: FileSource): string[] {
  const names: string[] = [];
  for (let at = 0; at < words.length; ) {
    const isComma = !items(words.slice(at, at + 1)).length;
    const count = isComma ? 1 : wordsInName(words.slice(at, at + MOST_WORDS_IN_NAME), files);
    if (!isComma) names.push(phrase(words.slice(at, at + count)));
    at += count;
  }
  return names.length ? names : mistake("program takes files, such as: program game.prc levels.pdb");
}

export function setUpLines(files: FileSource): Dialect<ProgramSetUp>["setUpLines"] {
  return {
    [PROGRAM]: (words, { program = [] }) => {
      const names = [...program, ...readNames(words, files)];
      // So that a missing file is a mistake of this line.
      files.read(names);
      return { program: names };
    },
    launch: (words) => ({ launch: phrase(words) || mistake("launch takes an application's name") }),
    date: (words) => ({ date: phrase(words) }),
    seed: (words) => ({ seed: wholeNumber("the seed", phrase(words)) }),
  };
}

export function checkSetUp({ date, seed }: ProgramSetUp): void {
  if (date !== undefined) secondsSince1904(date);
  if (seed !== undefined) checkInteger("seed", seed, 0, MAX_SEED);
}

export function writeSetUp({ program = [], launch, date, seed }: ProgramSetUp): string[] {
  return [
    `${PROGRAM} ${program.map((name) => quote(name, true)).join(" ")}`,
    ...(launch === undefined ? [] : [`launch ${quote(launch)}`]),
    ...(date === undefined || date === DEFAULTS.date ? [] : [`date ${date}`]),
    ...(seed === undefined ? [] : [`seed ${seed}`]),
  ];
}
