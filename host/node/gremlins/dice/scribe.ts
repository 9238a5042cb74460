// Collects the records of a trial's games. Each must pass verifyRecord, and give the game that it was taken from.
import { isDeepStrictEqual } from "node:util";
import { MAX_ROLLS } from "../../../../assembly/apps/protocol.js";
import { Phase } from "../../../../assembly/dice/protocol.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import { RecordError } from "../../../machine/dice/record-error.js";
import { readRecord, writeRecord } from "../../../machine/dice/record-text.js";
import { withoutFixed } from "../../../machine/dice/rules.js";
import type { AppName, Game, MachineOptions } from "../../../machine/dice/types.js";
import { type RecordExpectations, verifyRecord } from "../../../machine/dice/verify.js";
import { fail } from "../fault.js";

/** What has been seen of a game since its first roll. */
interface Notes {
  id: string;
  rolls: number;
  levels: string;
  /** The record holds a seat's last level, which need not have made its earlier moves. */
  levelsChanged: boolean;
  hadLoadedDice: boolean;
}

interface Entry {
  record: string;
  expected: RecordExpectations;
  game: Game;
}

function levelsOf({ players }: Game): string {
  return players.map(({ computer }) => computer).join();
}

function withPeopleOnly({ record, expected, game }: Entry): Entry {
  return {
    record: writeRecord({ ...readRecord(record), players: game.players.map(({ name }) => name) }),
    expected,
    game: { ...game, players: game.players.map((player) => ({ ...player, computer: false })) },
  };
}

function asRecordFault(error: unknown): never {
  if (error instanceof RecordError || error instanceof RangeError) fail("record", error.message);
  throw error;
}

export class Scribe {
  readonly #notes = new Map<AppName, Notes>();
  readonly #entries: Entry[] = [];
  /** A resumed game has a past that was not seen. */
  readonly #unseen = new Set<AppName>();

  constructor(private readonly options: MachineOptions) {}

  rolled(machine: HostedMachine, app: AppName, game: Game, mayBeLoaded: boolean): void {
    const id = machine.gameId;
    let notes = this.#notes.get(app);
    if (notes?.id !== id) {
      if (!notes && (this.options.save ?? this.options.record)) this.#unseen.add(app);
      else this.#unseen.delete(app);
      notes = { id, rolls: 0, levels: levelsOf(game), levelsChanged: false, hadLoadedDice: false };
      this.#notes.set(app, notes);
    }
    notes.rolls++;
    notes.hadLoadedDice ||= mayBeLoaded;
    this.moved(app, game);
  }

  moved(app: AppName, game: Game): void {
    const notes = this.#notes.get(app);
    if (notes) notes.levelsChanged ||= levelsOf(game) !== notes.levels;
  }

  /** A record passes at once over the pause that ends a turn, so none is taken there. */
  takeRecordInMidGame(machine: HostedMachine): void {
    const { app } = machine;
    if (app !== "system" && machine.tableOf(app).phase <= Phase.Choosing) this.takeRecord(machine, app);
  }

  takeRecord(machine: HostedMachine, app: AppName): void {
    const notes = this.#notes.get(app);
    if (notes?.id !== machine.gameId || notes.rolls >= MAX_ROLLS || this.#unseen.has(app)) return;
    const game = machine.game();
    this.moved(app, game);
    try {
      const record = machine.record();
      const entry = { record, expected: this.#expected(machine, app, notes, record), game };
      this.#entries.push(notes.levelsChanged ? withPeopleOnly(entry) : entry);
    } catch (error) {
      asRecordFault(error);
    }
  }

  async verifyAll(): Promise<void> {
    // One game after the other, since a change of rules costs an expert a new solve.
    const entries = this.#entries
      .splice(0)
      .sort((one, other) => `${one.expected.app}`.localeCompare(`${other.expected.app}`));
    for (const { record, expected, game } of entries) {
      const replayed = await verifyRecord(record, expected).catch(asRecordFault);
      const differing = Object.entries(game).find(
        ([name, value]) => !isDeepStrictEqual(value, Reflect.get(replayed, name)),
      );
      if (differing) fail("record", `a game and the replay of its record differ in their ${differing[0]}`);
    }
  }

  /** Dealt in order, a game's dice also depend on earlier games and on the other one, so no seed is expected. */
  #expected(machine: HostedMachine, app: AppName, notes: Notes, record: string): RecordExpectations {
    const { dealing, locked, seed, save, record: opened } = this.options;
    const expected = { app, ...(app === "5000" && { rules: withoutFixed(machine.rulesOf(app)) }) };
    if (save ?? opened) return expected;
    if (dealing !== "by-turn" || notes.hadLoadedDice) return { ...expected, dealing: dealing ?? "in-order" };
    return { ...expected, dealing, seed: locked ? seed : readRecord(record).seed };
  }
}
