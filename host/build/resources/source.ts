export interface Line {
  file: string;
  number: number;
  text: string;
}

/** Things by their names, each with the line that defines it. */
export type Named<Value> = Map<string, { line: Line; value: Value }>;

/** Its message has a line for each mistake. */
export class ResourceError extends Error {}

class Mistake extends ResourceError {
  constructor(
    readonly line: Line,
    cause: string,
    /** The name that could not be found, if that is the cause. */
    readonly missing?: string,
  ) {
    super(`${line.file}:${line.number}: ${cause}`);
  }
}

export function fail(line: Line, cause: string, missing?: string): never {
  throw new Mistake(line, cause, missing);
}

/** Lets the compiler go on after a mistake, so that one run reports them all. */
export class Mistakes {
  readonly #found: Mistake[] = [];

  get count(): number {
    return this.#found.length;
  }

  /** Undefined if the work found a mistake. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.#found.push(error);
      return undefined;
    }
  }

  /** Throws a ResourceError if there are any, in the order of their files and lines. */
  report(): void {
    // A name is missing, too, when the line that defines it has a mistake. That is not a second one.
    const spoiled = this.#found.flatMap(({ line, missing }) => (missing ? [] : line.text.split(/\s+/)));
    const messages = this.#found
      .filter(({ missing }) => !(missing && spoiled.includes(missing)))
      .sort(
        (one, other) => one.line.file.localeCompare(other.line.file) || one.line.number - other.line.number,
      )
      .map(({ message }) => message);
    if (messages.length) throw new ResourceError([...new Set(messages)].join("\n"));
  }
}

/** The lines that say something, trimmed, whatever editor saved them. `//` starts a comment line. */
export function readLines(file: string, content: string): Line[] {
  return content
    .normalize("NFC")
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ file, number: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== "" && !text.startsWith("//"));
}

/** One line taken apart: a keyword, then words or "quoted text", and name=value settings. */
export class Statement {
  readonly keyword: string;
  readonly #words: string[] = [];
  readonly #settings = new Map<string, string>();

  constructor(readonly line: Line) {
    for (const [token, name, quoted, bare] of line.text.matchAll(/(?:(\w+)=)?(?:"((?:\\"|[^"])*)"|(\S+))/g)) {
      if (bare?.startsWith('"')) this.fail(`the quote in ${token} is not closed`);
      const value = quoted?.replaceAll('\\"', '"') ?? bare ?? "";
      if (name) this.#settings.set(name, value);
      else this.#words.push(value);
    }
    this.keyword = this.#words.shift() ?? "";
  }

  fail(cause: string, missing?: string): never {
    return fail(this.line, cause, missing);
  }

  word(what: string): string {
    return this.#words.shift() ?? this.fail(`${this.keyword} needs ${what}`);
  }

  /** A word that becomes an identifier in the generated code. */
  name(what: string): string {
    return this.checkName(this.word(what));
  }

  checkName(name: string): string {
    return /^[A-Z][A-Za-z\d]*$/.test(name) ? name : this.fail(`'${name}' is not a name like TotalWins`);
  }

  number(what: string, most: number, text = this.word(what)): number {
    const fits = /^\d+$/.test(text) && Number(text) <= most;
    return fits ? Number(text) : this.fail(`${what} is '${text}'; allowed: 0 to ${most}`);
  }

  oneOf<Choice extends string>(what: string, choices: readonly Choice[], text = this.word(what)): Choice {
    return (
      choices.find((choice) => choice === text) ??
      this.fail(`${what} is '${text}'; allowed: ${choices.join(", ")}`)
    );
  }

  rest(): string[] {
    return this.#words.splice(0);
  }

  flag(word: string): boolean {
    const at = this.#words.indexOf(word);
    return at >= 0 && this.#words.splice(at, 1).length > 0;
  }

  setting(name: string): string | undefined {
    const value = this.#settings.get(name);
    this.#settings.delete(name);
    return value;
  }

  numberSetting(name: string, most: number, absent?: number): number {
    const text = this.setting(name);
    if (text !== undefined) return this.number(name, most, text);
    return absent ?? this.fail(`${this.keyword} needs ${name}=`);
  }

  /** Refuses whatever was not read, so that a slip of the keys is not silent. */
  end(): void {
    const [extra] = [...this.#words, ...[...this.#settings.keys()].map((name) => `${name}=`)];
    if (extra !== undefined) this.fail(`${this.keyword} takes no '${extra}'`);
  }
}
