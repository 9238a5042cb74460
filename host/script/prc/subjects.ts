// What a script can expect of a Palm program, beyond its controls.
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import { FAULT_NAMES } from "../../machine/prc/names.js";
import { type Expectation, FAULT, type Subject } from "../dialect.js";
import type { Word } from "../steps.js";
import { choose, cite, fold } from "../suggest.js";
import { phrase } from "../words.js";

/** A code, then a part of the message. Either may be left out; a part that stands alone is in quotes. */
function readFault(words: Word[]): Expectation<HostedProgram> {
  const code = words[0] && !words[0].quoted ? choose(FAULT, words[0].text, FAULT_NAMES) : undefined;
  const part = phrase(words.slice(code ? 1 : 0));
  const wanted = `${code ? `the fault ${code}` : "a fault"}${part && ` with ${cite(part)}`}`;
  return ({ fault }) => {
    if (!fault) return `expected ${wanted}, but the program has none`;
    const fits = fault.code === (code ?? fault.code) && fold(fault.message).includes(fold(part));
    return fits ? undefined : `expected ${wanted}, found ${fault.code}: ${fault.message}`;
  };
}

export const PROGRAM_SUBJECTS: Record<string, Subject<HostedProgram>> = { [FAULT]: readFault };
