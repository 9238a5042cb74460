// Context mixing: each context of a bit says how that bit went before, and a mixer learns whom to believe.
// WebAssembly rounds every operation used here alike on all engines, so packer and unpacker always agree.
import { Header, MODULE_AT } from "../protocol";
import { codeBit } from "./bits";
import { hash, header, LAST_SLOT, LESSON_COUNTS_AT, SCRATCH_AT, SLOTS_AT, WEIGHTS_AT } from "./layout";
import {
  BIAS_RATE,
  CONTEXT_USES,
  EARLY_BOOST,
  EARLY_LESSONS,
  FIRST_WEIGHT,
  GUESS_USES,
  LEAST_ERROR,
  USES_OFFSET,
  WEIGHT_RATE,
} from "./tuning";

/** Symbols of one kind share a mixer. Those before `Constant` are mostly small, and take the short form. */
export enum Kind {
  Opcode,
  Local,
  Small,
  Constant,
  Callee,
  Number,
  Data,
}

/** Every symbol has this many: up to four guesses, and then contexts. They are worked on four at a time. */
const INPUTS = 8;
const VECTOR = 16;
const ROW = 4 * INPUTS;

// A row of each, for the bit in hand.
const HASHES = SCRATCH_AT;
const SLOT_PLACES = HASHES + ROW;
const SLOTS = SLOT_PLACES + ROW;
const LOGITS = SLOTS + ROW;
const GUESS_PATHS = LOGITS + ROW;
/** -1 for a guess, and 0 for a context. */
const GUESS_LANES = GUESS_PATHS + ROW;

// A slot is, from the top: 16 bits of the chance of a 1, 10 bits of its hash as a check, and how often it was used.
const CHANCE_SHIFT = 16;
const CERTAIN = 0xffff;
const CHECK = 0xffc0;
const USES = 0x3f;
const EVEN_CHANCE = 1 << 31;

/** The mixer adds up four sets of weights, each chosen from 256. A set is a row, and room for a bias. */
const SET = ROW + VECTOR;
const SETS = 0x100 * SET;

// A float's bits, read as an integer, are nearly a multiple of its logarithm.
const MANTISSA_BITS = 23;
const LOGIT_PER_UNIT: f32 = Mathf.LN2 / f32(1 << MANTISSA_BITS);
/** Keeps a slot's odds finite. */
const CHANCE_MARGIN = 8;
const MOST_LOGIT: f32 = 11;
const SQUARINGS = 6;

/** A smaller module uses half the slots, since fresh memory takes time. */
const LARGE_MODULE = 0x20000;

const LONGEST_PATH = 16;
const LEAST_SHORT = 2;

let kind: Kind = Kind.Opcode;
let salt = 0;
let filled = 0;

/**
 * The bits that stand for a value, from the top. In the short form, Elias's gamma code, small values take few, and
 * it is bits that cost time.
 */
function pathOf(value: i32): i32 {
  if (kind >= Kind.Constant) return value << 24;
  return (value + LEAST_SHORT) << (2 * clz(value + LEAST_SHORT) - 30);
}

/** Starts a symbol. Its guesses and contexts follow, and then `codeSymbol`. */
export function begin(next: Kind): void {
  kind = next;
  salt = next;
  filled = 0;
  v128.store(GUESS_LANES, integers(0));
}

/** Makes the contexts that follow depend on this too. */
export function within(subject: i32): void {
  salt = hash(subject, kind);
}

export function context(first: i32, second: i32 = 0, third: i32 = 0): void {
  store<i32>(filled, hash(hash(hash(hash(salt + (filled << 8), first), second), third), 0), HASHES);
  filled += 4;
}

/** The symbol may well be `value`. How far to trust that is learnt for each `first` and `second`. */
export function guess(value: i32, first: i32, second: i32): void {
  store<i32>(filled, pathOf(value), GUESS_PATHS);
  store<i32>(filled, -1, GUESS_LANES);
  context(first, second);
}

function integers(value: i32): v128 {
  return i32x4.splat(value);
}

function floats(value: f32): v128 {
  return f32x4.splat(value);
}

function gather(places: v128): v128 {
  let values = v128.load32_zero(i32x4.extract_lane(places, 0));
  values = v128.load32_lane(i32x4.extract_lane(places, 1), values, 1);
  values = v128.load32_lane(i32x4.extract_lane(places, 2), values, 2);
  return v128.load32_lane(i32x4.extract_lane(places, 3), values, 3);
}

function scatter(placesAt: i32, values: v128): void {
  v128.store32_lane(load<i32>(placesAt), values, 0);
  v128.store32_lane(load<i32>(placesAt, 4), values, 1);
  v128.store32_lane(load<i32>(placesAt, 8), values, 2);
  v128.store32_lane(load<i32>(placesAt, 12), values, 3);
}

/** Fills the rows from the slots. `firstNodes` are for the first four inputs. Gives a bit for each slot that was known. */
function lookUp(firstNodes: v128, node: i32): i32 {
  const lastSlot = integers(LAST_SLOT >>> i32(header(Header.ModuleEnd) < MODULE_AT + LARGE_MODULE));
  let known = 0;
  for (let at = 0, nodes = firstNodes; at < ROW; at += VECTOR, nodes = integers(node)) {
    const hashes = v128.load(at, HASHES);
    const indexes = v128.and(v128.xor(i32x4.shr_u(hashes, 10), nodes), lastSlot);
    const places = i32x4.add(integers(SLOTS_AT), i32x4.shl(indexes, 2));
    const found = gather(places);
    const checks = v128.and(i32x4.shl(hashes, 6), integers(CHECK));
    const areKnown = i32x4.eq(v128.and(found, integers(CHECK)), checks);
    const slots = v128.bitselect(found, v128.or(checks, integers(EVEN_CHANCE)), areKnown);
    known = (known << 4) + i32x4.bitmask(areKnown);

    const chances = i32x4.shr_u(slots, CHANCE_SHIFT);
    const ones = f32x4.convert_i32x4_s(i32x4.add(chances, integers(CHANCE_MARGIN)));
    const zeros = f32x4.convert_i32x4_s(i32x4.sub(integers(CERTAIN + CHANCE_MARGIN), chances));
    v128.store(at, places, SLOT_PLACES);
    v128.store(at, slots, SLOTS);
    v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(ones, zeros)), floats(LOGIT_PER_UNIT)), LOGITS);
  }
  return known;
}

/** The chance of a 1, by the four sets of weights at these places. */
function mix(first: i32, second: i32, third: i32, fourth: i32): f32 {
  let sums = v128.load32_zero(second, ROW);
  for (let at = 0; at < ROW; at += VECTOR) {
    const learnt = f32x4.add(
      f32x4.add(v128.load(first + at), v128.load(second + at)),
      f32x4.add(v128.load(third + at), v128.load(fourth + at)),
    );
    const weighed = f32x4.mul(f32x4.add(learnt, floats(FIRST_WEIGHT)), v128.load(at, LOGITS));
    sums = f32x4.add(sums, weighed);
  }
  const logit =
    f32x4.extract_lane(sums, 0) +
    f32x4.extract_lane(sums, 1) +
    (f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3));
  // Nearly e ** -logit.
  let odds: f32 = 1 - (abs(logit) < MOST_LOGIT ? logit : copysign(MOST_LOGIT, logit)) / f32(1 << SQUARINGS);
  for (let left = SQUARINGS; left > 0; left--) odds *= odds;
  return 1 / (1 + odds);
}

function correctWeights(set: i32, step: f32): void {
  for (let at = 0; at < ROW; at += VECTOR)
    v128.store(set + at, f32x4.add(v128.load(set + at), f32x4.mul(floats(step), v128.load(at, LOGITS))));
}

function correctSlots(bit: i32): void {
  for (let at = 0; at < ROW; at += VECTOR) {
    const mostUses = v128.bitselect(integers(GUESS_USES), integers(CONTEXT_USES), v128.load(at, GUESS_LANES));
    const slots = v128.load(at, SLOTS);
    const uses = v128.and(slots, integers(USES));
    const errors = f32x4.convert_i32x4_s(
      i32x4.sub(integers(bit * CERTAIN), i32x4.shr_u(slots, CHANCE_SHIFT)),
    );
    const steps = f32x4.div(errors, f32x4.add(f32x4.convert_i32x4_s(uses), floats(USES_OFFSET)));
    // Adding this leaves the nearest whole number in a float's low bits.
    const rounded = f32x4.add(steps, floats(f32(3 << (MANTISSA_BITS - 1))));
    // A lane that compares true is -1.
    const counted = i32x4.sub(slots, i32x4.gt_s(mostUses, uses));
    scatter(SLOT_PLACES + at, i32x4.add(counted, i32x4.shl(rounded, CHANCE_SHIFT)));
  }
}

/** The packer writes `value` and the unpacker reads one; both return it. The low byte of `subject` chooses weights. */
export function codeSymbol(value: i32, subject: i32): i32 {
  const isShort = kind < Kind.Constant;
  const path = PACKS ? pathOf(value) : 0;
  const sets = WEIGHTS_AT + kind * 4 * SETS;
  const bySubject = sets + (subject & 0xff) * SET;
  const guessLanes = v128.load(GUESS_LANES);
  let guessesHold = guessLanes;
  /** The bits so far, after a 1. */
  let node = 1;
  /** The same, in a form that keeps the slots of each four bits in one line of the cache. */
  let slotNode = 1;
  let bits = isShort ? LONGEST_PATH : 8;
  for (let place = 0; place < bits; place++) {
    const guessBits = i32x4.shr_s(i32x4.shl(v128.load(GUESS_PATHS), place), 31);
    const guessNodes = v128.and(guessesHold, i32x4.sub(integers(2 * place + 1), guessBits));
    const known = lookUp(v128.bitselect(guessNodes, integers(slotNode), guessLanes), slotNode);
    const byNode = sets + SETS + (node & 0xff) * SET;
    const byKnown = sets + 2 * SETS + known * SET;
    const byGuesses =
      sets +
      3 * SETS +
      (16 * i32x4.bitmask(guessesHold) + i32x4.bitmask(v128.and(guessesHold, guessBits))) * SET;
    const chance = mix(bySubject, byNode, byKnown, byGuesses);
    const bit = codeBit(chance, (path << place) >>> 31);

    const error = f32(bit) - chance;
    if (abs(error) > LEAST_ERROR) {
      const lessons = load<f32>(4 * kind, LESSON_COUNTS_AT) + 1;
      store<f32>(4 * kind, lessons, LESSON_COUNTS_AT);
      const step = error * (1 + (EARLY_BOOST * EARLY_LESSONS) / (EARLY_LESSONS + lessons));
      correctWeights(bySubject, step * WEIGHT_RATE);
      correctWeights(byNode, step * WEIGHT_RATE);
      correctWeights(byKnown, step * WEIGHT_RATE);
      correctWeights(byGuesses, step * WEIGHT_RATE);
      store<f32>(byNode, load<f32>(byNode, ROW) + step * BIAS_RATE, ROW);
      correctSlots(bit);
    }
    guessesHold = v128.andnot(guessesHold, v128.xor(guessBits, integers(-bit)));
    // The short form has as many bits after its first 1 as up to it.
    if (isShort && bit && node === 1 << place) bits = 2 * place + 2;
    node = 2 * node + bit;
    slotNode = (place & 3) === 3 ? (node << 4) + 1 : slotNode + (slotNode & 0xf) + bit;
  }
  return node - (1 << bits) - (isShort ? LEAST_SHORT : 0);
}
