// Scripts for the program on the stage.
import type { Dialect } from "../../script/dialect.js";
import { programDialect } from "../../script/prc/dialect.js";
import { mistake } from "../../script/steps.js";
import { sessionOf } from "../element/session.js";
import type { ProgramSession } from "../prc/session.js";
import { runningFiles } from "./programs.js";

const session = (): ProgramSession => sessionOf(document.querySelector("palm-prc") as Element);

/** A script names its files by their paths, which a browser does not tell. */
function fileNamed(path: string): Uint8Array | undefined {
  return runningFiles().find(({ name }) => name.normalize() === path.replace(/.*[\\/]/, "").normalize())
    ?.bytes;
}

export const PAGE_DIALECT: Dialect = programDialect(
  {
    has: (path) => fileNamed(path) !== undefined,
    read: (paths) =>
      paths.map((path) => fileNamed(path) ?? mistake(`run ${path} first, or drop it with the recording`)),
  },
  (options, elapsedMs) => session().startGuest(options, elapsedMs),
);
