// Turns a core that traps, or never returns, into a fault.
import { createContext, Script } from "node:vm";
import { SaveError } from "../../machine/save-error.js";
import { Fault } from "./fault.js";

/** Real time. Far beyond the longest thinking on a busy computer. */
const HANG_SECONDS = 120;

const watchedCall = new Script("work()");
const watch = createContext({});

/** A script's timeout is the one way to stop wasm that never returns. */
export function watched<Result>(work: () => Result): Result {
  watch.work = work;
  return watchedCall.runInContext(watch, { timeout: HANG_SECONDS * 1000 });
}

export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (error instanceof SaveError) return new Fault("save", error.message);
  const { name, code, message } = error as NodeJS.ErrnoException;
  if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return new Fault("hang", "the core does not return");
  if (name === "RuntimeError" || /call stack/.test(message)) return new Fault("trap", message);
  throw error;
}
