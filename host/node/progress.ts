import { forLog } from "./output.js";

const QUIET_START_MS = 1000;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 5000;
const ERASE_LINE = "\r\x1b[K";

interface Stream {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

/** Progress on stderr: one line rewritten on a terminal, a line now and then in a log, none on a short run. */
export class Progress {
  #dueAt = performance.now() + QUIET_START_MS;
  #shown = false;

  /** Pass false under --json. */
  constructor(
    private readonly enabled: boolean,
    private readonly stream: Stream = process.stderr,
  ) {}

  /** Cheap to call often: it asks for the text only when a line is due. */
  update(describe: () => string): void {
    if (!this.enabled || performance.now() < this.#dueAt) return;
    const { isTTY = false, columns } = this.stream;
    const text = forLog(describe());
    this.#dueAt = performance.now() + (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    this.#shown = isTTY;
    this.stream.write(isTTY ? ERASE_LINE + text.slice(0, columns ? columns - 1 : undefined) : `${text}\n`);
  }

  /** Call before printing anything else. */
  clear(): void {
    if (this.#shown) this.stream.write(ERASE_LINE);
    this.#shown = false;
  }
}
