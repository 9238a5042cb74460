// The goldens that --update will write. They wait for the end of the run, since a script that goes on
// to fail must write none, and since a link can give a later script the same file.
import { createHash } from "node:crypto";
import { realPath } from "../disk-paths.js";
import { writeWhole } from "../files.js";
import { forEachWhole } from "../interruption.js";
import { UsageError } from "../usage-error.js";
import { type Failure, mistakeFailure, type Outcome } from "./outcome.js";

type Content = Uint8Array | string;

interface Claim {
  golden: string;
  /** The script, and the line of its snapshot. */
  file: string;
  line: number;
}

export class Updates {
  /** By real path: the first snapshot to use each file, and a hash of what it saw. */
  readonly #claims = new Map<string, Claim & { hash: string }>();
  readonly #drafts = new Map<string, Claim & { content: Content }>();
  readonly #contested = new Set<string>();

  /** Give `content` if the golden must be written. Returns the mistake, if another snapshot needs that file otherwise. */
  claim(claim: Claim, actual: Content, content?: Content): Failure | undefined {
    const { golden, file, line } = claim;
    const path = realPath(golden);
    const hash = createHash("sha1").update(actual).digest("base64");
    const first = this.#claims.get(path) ?? { ...claim, hash };
    this.#claims.set(path, first);
    if (content && !this.#drafts.has(path)) this.#drafts.set(path, { ...claim, content });
    if (first.hash === hash) return undefined;
    this.#contested.add(path);
    const message = `${golden} is also the golden of ${first.file}:${first.line}, whose snapshot differs; give each its own file`;
    return { kind: "mistake", file, line, message };
  }

  /** Adds what it writes to the outcome, and what it cannot. */
  write({ failures, written }: Outcome): Promise<void> {
    const failed = new Set(failures.map(({ file }) => file));
    return forEachWhole(this.#drafts, ([path, { golden, file, content }]) => {
      if (failed.has(file) || this.#contested.has(path)) return;
      try {
        writeWhole(golden, content);
        written.push(golden);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        failures.push(mistakeFailure(error));
        failed.add(file);
      }
    });
  }
}
