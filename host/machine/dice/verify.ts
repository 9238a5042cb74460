// Holds a match record to the rules, to the computer's own moves, and to what a site expects of it.
import {
  FACE_BITS,
  FACE_MASK,
  KEPT_SHIFT,
  Phase,
  Refusal,
  STOP_BIT,
} from "../../../assembly/dice/protocol.js";
import { typedCharacters } from "../charset.js";
import { refuse, show } from "../checks.js";
import type { DiceCore } from "./core.js";
import { checkOptions, rulesOfOptions } from "./options.js";
import { replayRolls, type Scrutineer } from "./record.js";
import { RecordError, type RecordErrorCode } from "./record-error.js";
import { type MatchRecord, readRecord } from "./record-text.js";
import { readTable } from "./reports.js";
import { OPEN_RULES } from "./rules.js";
import { coreForReplays } from "./start.js";
import type { Game, MachineOptions, Seat } from "./types.js";

/** What is left out is not checked. Options that have no bearing on a match are allowed, and passed over. */
export type RecordExpectations = Omit<MachineOptions, "record" | "save">;

const ILLEGAL_MOVES: Partial<Record<Refusal, string>> = {
  [Refusal.NothingPulled]: "keeps nothing from a roll that scores",
  [Refusal.WorthlessDie]: "keeps a die that scores nothing",
  [Refusal.BelowStart]: "stops short of the start points",
  [Refusal.MakeItGood]: "stops without making it good",
  [Refusal.TurnOver]: "keeps dice from a bad roll",
};

function expectSame(code: RecordErrorCode, what: string, found: unknown, expected: unknown): void {
  if (expected === undefined || found === expected) return;
  throw new RecordError(`${what} is ${show(found)} in the record, where ${show(expected)} is expected`, code);
}

function describeSeat(seat: Seat): string {
  if (typeof seat !== "string") return `computer:${seat.computer}`;
  return typedCharacters(seat.trim()).join("") || "a person";
}

function checkSetUp(match: MatchRecord, expected: RecordExpectations): void {
  const { rules, preferences = {}, players } = expected;
  const setsRules =
    rules !== undefined ||
    expected.edition === "demo" ||
    OPEN_RULES.some((name) => Reflect.get(preferences, name) !== undefined);
  expectSame("app", "the game", match.app, expected.app ?? (setsRules ? "5000" : undefined));
  if (setsRules && match.app === "5000") {
    const wanted = rulesOfOptions(expected);
    for (const name of OPEN_RULES)
      expectSame("rules", `other rules: ${name}`, match.rules[name], wanted[name]);
  }
  expectSame("seed", "the seed", match.seed, expected.seed);
  // A seed gives other dice when it is dealt the other way.
  const dealing = expected.dealing ?? (expected.seed === undefined ? undefined : "in-order");
  expectSame("dealing", "the dealing", match.dealing, dealing);
  expectSame(
    "players",
    "the number of players",
    match.players.length,
    players?.length ?? preferences.players,
  );
  players?.forEach((seat, index) => {
    const found = match.players[index] as Seat;
    // An empty name stands for anybody's.
    const isAnybody = seat === "" && typeof found === "string";
    if (!isAnybody) expectSame("players", `seat ${index + 1}`, describeSeat(found), describeSeat(seat));
  });
}

function facesIn(roll: number, dice: readonly number[]): string {
  return dice.map((die) => 1 + ((roll >> (FACE_BITS * die)) & FACE_MASK)).join(" ");
}

function describeMove(roll: number, move: number, { dice }: Game): string {
  const kept = [...dice.keys()].filter((die) => (move >> (KEPT_SHIFT + die)) & 1);
  return `keep ${facesIn(roll, kept) || "nothing"} and ${move >= STOP_BIT ? "stop" : "roll"}`;
}

function scrutineerOf(
  core: DiceCore,
  { rolls, players, seed }: MatchRecord,
  checksDice: boolean,
): Scrutineer {
  const { wasm } = core;
  const object = (index: number, code: RecordErrorCode, fault: (game: Game) => string): never => {
    const { game } = readTable(core);
    const thrown = [...game.dice.keys()].filter((die) => game.dice[die]?.place !== "locked");
    const place = `roll ${index + 1}, ${game.players[game.current]?.name}'s ${facesIn(rolls[index] as number, thrown)}`;
    throw new RecordError(`${place}: ${fault(game)}`, code, index + 1);
  };
  return {
    landed(index, isDealt): void {
      if (checksDice && !isDealt) {
        object(
          index,
          "dice",
          () => `these are not the dice of seed ${seed}: they are loaded, or from a later game`,
        );
      }
      const roll = rolls[index] as number;
      const isDecided = index < rolls.length - 1 || roll >= STOP_BIT;
      const isComputers = typeof players[wasm.replayedSeat()] === "object";
      if (!isComputers || !isDecided || wasm.replayedPhase() !== Phase.Choosing) return;
      const own = wasm.ownMove();
      if (own >> KEPT_SHIFT === roll >> KEPT_SHIFT) return;
      object(index, "computer-move", (game) => {
        const [would, did] = [own, roll].map((move) => describeMove(roll, move, game));
        return `the computer would ${would}, not ${did}`;
      });
    },
    refused(index, refusal): void {
      if (wasm.replayedPhase() === Phase.Over)
        throw new RecordError(`roll ${index + 1} is illegal: the game was over`, "illegal-move", index + 1);
      object(index, "illegal-move", () => `an illegal move, which ${ILLEGAL_MOVES[refusal]}`);
    },
  };
}

/**
 * Replays a record through the rules, and resolves with what `game()` would give; `winners` is empty if it is not
 * over. Rejects with a RecordError at the first fault. The dice are checked only against an expected `seed`.
 */
export async function verifyRecord(record: string, expected: RecordExpectations = {}): Promise<Game> {
  checkOptions(expected);
  if (typeof record !== "string") refuse("the record", record, "the text of record()");
  const match = readRecord(record);
  checkSetUp(match, expected);
  const core = await coreForReplays();
  replayRolls(core, match, match.rolls.length, scrutineerOf(core, match, expected.seed !== undefined));
  return readTable(core).game;
}
