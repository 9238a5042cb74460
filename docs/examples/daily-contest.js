// Each day's challenge, and the judging and keeping of its entries.
import { createHmac, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifyRecord } from "palm5000";

/** The page plays by these, and every entry is held to them. */
const TERMS = {
  rules: { playTo: 3000, startPoints: 500 },
  dealing: "by-turn",
  players: ["Player", { computer: "expert" }],
};
/** How long after midnight a game of the day before may still be entered. */
const GRACE_MS = 60 * 60 * 1000;
const TABLE_LENGTH = 50;
const MAX_NAME_LENGTH = 16;
const SECRET_BYTES = 32;
const OWNER_ONLY = 0o600;

/** Has a `code`, as a RecordError has. */
export class Refusal extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

const dayAt = (ms) => new Date(ms).toISOString().split("T")[0];
const isOpen = (day) => day === dayAt(Date.now()) || day === dayAt(Date.now() - GRACE_MS);
const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();
const leadOf = ({ score, against }) => score - against;

function checkName(given) {
  const name = given.trim().normalize("NFC");
  if (name && name.length <= MAX_NAME_LENGTH && !/\p{Cc}|\p{Bidi_Control}/u.test(name)) return name;
  throw new Refusal(`a name has 1 to ${MAX_NAME_LENGTH} printable characters`, "name");
}

export class Contest {
  #folder;
  #secret;

  /** The folder keeps the secret, so that a restart does not change the day's dice. */
  constructor(folder) {
    const file = join(folder, "daily-secret");
    mkdirSync(folder, { recursive: true });
    if (!existsSync(file)) writeFileSync(file, randomBytes(SECRET_BYTES), { mode: OWNER_ONLY });
    this.#folder = folder;
    this.#secret = readFileSync(file);
    if (this.#secret.length < SECRET_BYTES) throw new Error(`${file} is too short: delete it for a new one`);
  }

  /** Of the day that is asked for if that is open, and otherwise of today. */
  challenge(asked) {
    const day = isOpen(asked) ? asked : dayAt(Date.now());
    return { day, options: this.#optionsOf(day), table: this.#tableOf(day) };
  }

  /** Rejects with a Refusal or a RecordError. */
  async enter(entry) {
    const { day, name: given, record } = entry ?? {};
    if ([day, given, record].some((value) => typeof value !== "string"))
      throw new Refusal("an entry is { day, name, record }, each of them text", "not-an-entry");
    // Before the record: its refusal names the seed, which would give away a day to come.
    if (!isOpen(day)) throw new Refusal("that day's challenge is not open", "closed");
    const name = checkName(given);
    const { players, winners } = await verifyRecord(record, this.#optionsOf(day));
    if (!winners.length) throw new Refusal("the game is not over", "unfinished");
    const table = this.#add(day, { name, score: players[0].score, against: players[1].score });
    return { table, isListed: table.some((row) => isSameName(row.name, name)) };
  }

  /** Without the secret, the seeds of past days tell nothing of the next. */
  #optionsOf(day) {
    return { ...TERMS, seed: createHmac("sha256", this.#secret).update(day).digest().readUInt32BE() };
  }

  #fileOf(day) {
    return join(this.#folder, `daily-${day}.json`);
  }

  #tableOf(day) {
    return existsSync(this.#fileOf(day)) ? JSON.parse(readFileSync(this.#fileOf(day), "utf8")) : [];
  }

  /** A name keeps its best result, so an entry that is sent twice counts once. Of equals, the earlier leads. */
  #add(day, result) {
    const table = [...this.#tableOf(day), result]
      .sort((one, other) => leadOf(other) - leadOf(one))
      .filter(({ name }, place, rows) => rows.findIndex((row) => isSameName(row.name, name)) === place)
      .slice(0, TABLE_LENGTH);
    // Whole or not at all.
    const draft = `${this.#fileOf(day)}.draft`;
    writeFileSync(draft, JSON.stringify(table));
    renameSync(draft, this.#fileOf(day));
    return table;
  }
}
