// The dice: xoshiro128**, seeded through a 32-bit mixer. A seed's faces are a promise to users.

import { demand, keep } from "../../device/codec";
import { FACES } from "../../dice/protocol";
import { CHANCE_WORDS, MAX_LOADED_DICE } from "../protocol";

const GOLDEN_RATIO: u32 = 0x9e3779b9;
/** The largest multiple of six that 32 bits hold. Numbers from here on would favour low faces. */
const FAIR_LIMIT: u32 = 0xfffffffc;

class Chance {
  state0: u32 = 0;
  state1: u32 = 0;
  state2: u32 = 0;
  state3: u32 = 0;
  /** Faces that come up before chance does, a byte each. */
  readonly loaded: usize = memory.data(MAX_LOADED_DICE);
  loadedCount: i32 = 0;
}

const chance = new Chance();

/** A one-to-one hash in which every bit of the input moves every bit of the output. */
export function scramble(value: u32): u32 {
  let mixed = (value ^ (value >> 16)) * 0x21f0aaad;
  mixed = (mixed ^ (mixed >> 15)) * 0x735a2d97;
  return mixed ^ (mixed >> 15);
}

export function seedDice(seed: u32): void {
  chance.state0 = scramble(seed + GOLDEN_RATIO);
  chance.state1 = scramble(chance.state0 + GOLDEN_RATIO);
  chance.state2 = scramble(chance.state1 + GOLDEN_RATIO);
  chance.state3 = scramble(chance.state2 + GOLDEN_RATIO);
}

/** The generator's state is its first CHANCE_WORDS fields. */
function addressOfWord(index: i32): usize {
  assert(<u32>index < <u32>CHANCE_WORDS, "the generator has the word");
  return changetype<usize>(chance) + index * sizeof<u32>();
}

export function chanceWord(index: i32): u32 {
  return load<u32>(addressOfWord(index));
}

/** They must not all be 0. */
export function setChanceWord(index: i32, word: u32): void {
  store<u32>(addressOfWord(index), word);
}

export function loadDie(face: i32): void {
  assert(face >= 1 && face <= FACES && chance.loadedCount < MAX_LOADED_DICE, "the face can be loaded");
  store<u8>(chance.loaded + chance.loadedCount++, face);
}

export function loadedDiceCount(): i32 {
  return chance.loadedCount;
}

/** Differs from roll to roll, and draws nothing. */
export function peekAtChance(): u32 {
  return chance.state0;
}

function nextNumber(): u32 {
  // Each word is read and written once: simulations spend much of their time here.
  const first = chance.state0;
  const second = chance.state1;
  const third = chance.state2 ^ first;
  const fourth = chance.state3 ^ second;
  chance.state0 = first ^ fourth;
  chance.state1 = second ^ third;
  chance.state2 = third ^ (second << 9);
  chance.state3 = rotl<u32>(fourth, 11);
  return rotl<u32>(second * 5, 7) * 9;
}

function nextFace(): i32 {
  if (chance.loadedCount) {
    const face = <i32>load<u8>(chance.loaded);
    memory.copy(chance.loaded, chance.loaded + 1, --chance.loadedCount);
    return face;
  }
  let number: u32;
  do number = nextNumber();
  while (number >= FAIR_LIMIT);
  return 1 + <i32>(number % <u32>FACES);
}

/** Fills in the faces of the dice whose bits are set, lowest first: loaded faces, then chance. */
export function throwDice(faces: StaticArray<i32>, dice: i32): void {
  assert(dice >> faces.length === 0, "each die has a place");
  // The array's own setter would cost a call.
  for (let rest = dice; rest; rest &= rest - 1)
    store<i32>(changetype<usize>(faces) + (ctz(rest) << alignof<i32>()), inline.always(nextFace()));
}

export function keepWord(word: u32): u32 {
  return <u32>keep(<i32>word, i32.MIN_VALUE, i32.MAX_VALUE);
}

export function keepDice(): void {
  chance.state0 = keepWord(chance.state0);
  chance.state1 = keepWord(chance.state1);
  chance.state2 = keepWord(chance.state2);
  chance.state3 = keepWord(chance.state3);
  demand((chance.state0 | chance.state1 | chance.state2 | chance.state3) !== 0);
  chance.loadedCount = keep(chance.loadedCount, 0, MAX_LOADED_DICE);
  for (let at = chance.loaded; at < chance.loaded + chance.loadedCount; at++)
    store<u8>(at, keep(load<u8>(at), 1, FACES));
}
