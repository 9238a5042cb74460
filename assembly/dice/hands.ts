// A hand is up to six dice with their order forgotten. There are few enough to number them all,
// so that scoring a roll is one look-up a die.
import { FACES, MAX_DICE } from "./protocol";

export type Hand = i32;

export const HANDS = 924;
export const EMPTY_HAND: Hand = 0;

const COUNT_BITS = 4;
const COUNT_MASK = 0xf;
/** The top bit of each face's count. No count reaches it, so it shows a borrow. */
const COUNT_GUARDS = 0x8888880;
/** Rows of eight, indexed by face, so that a row's address is a shift. */
const ROW_SHIFT = 3;

const packedCounts = new StaticArray<i32>(HANDS);
const ways = new StaticArray<i32>(HANDS);
const sizes = new StaticArray<i32>(HANDS);
const successors: usize = memory.data((HANDS << ROW_SHIFT) * sizeof<u16>(), 2);

function successorAddress(hand: Hand, face: i32): usize {
  return successors + (((hand << ROW_SHIFT) + face) << alignof<u16>());
}

export function withDie(hand: Hand, face: i32): Hand {
  assert(sizeOf(hand) < MAX_DICE && face >= 1 && face <= FACES, "the hand has room for the die");
  return load<u16>(inline.always(successorAddress(hand, face)));
}

export function countOf(hand: Hand, face: i32): i32 {
  return (packedCounts[hand] >> (COUNT_BITS * face)) & COUNT_MASK;
}

export function holds(hand: Hand, part: Hand): bool {
  return !((packedCounts[hand] - packedCounts[part]) & COUNT_GUARDS);
}

/** Which of the given dice make up a hand, lowest first among those alike. They must hold it. */
export function diceMaking(hand: Hand, faces: StaticArray<i32>, among: i32): i32 {
  let dice = 0;
  for (let wanted = packedCounts[hand], rest = among; wanted; rest &= rest - 1) {
    const shift = COUNT_BITS * faces[ctz(rest)];
    // No branch here: which dice are wanted cannot be predicted.
    const taken = i32(((wanted >> shift) & COUNT_MASK) !== 0);
    wanted -= taken << shift;
    dice |= taken << ctz(rest);
  }
  return dice;
}

export function sizeOf(hand: Hand): i32 {
  return sizes[hand];
}

/** In how many orders the hand can come up. */
export function waysToRoll(hand: Hand): i32 {
  return ways[hand];
}

/** Of all the hands of one size together. */
export function rollCount(size: i32): i32 {
  return size ? FACES * rollCount(size - 1) : 1;
}

/** The hand of the dice whose bits are set. */
export function handOf(faces: StaticArray<i32>, dice: i32): Hand {
  let hand = EMPTY_HAND;
  for (let rest = dice; rest; rest &= rest - 1) hand = inline.always(withDie(hand, faces[ctz(rest)]));
  return hand;
}

/** Numbers the hands by size, so that a hand comes after every part of it. */
function numberHands(): void {
  const parents = new StaticArray<i32>(HANDS);
  const highestFaces = new StaticArray<i32>(HANDS);
  let count = 1;
  ways[EMPTY_HAND] = 1;
  for (let hand = EMPTY_HAND; sizeOf(hand) < MAX_DICE; hand++) {
    // A hand is born of its dice in rising order; any other order leads to a hand already born.
    for (let face = max(1, highestFaces[hand]); face <= FACES; face++, count++) {
      packedCounts[count] = packedCounts[hand] + (1 << (COUNT_BITS * face));
      sizes[count] = sizeOf(hand) + 1;
      parents[count] = hand;
      highestFaces[count] = face;
      store<u16>(successorAddress(hand, face), count);
    }
    for (let face = 1; face < highestFaces[hand]; face++) {
      store<u16>(successorAddress(hand, face), withDie(withDie(parents[hand], face), highestFaces[hand]));
    }
    for (let face = 1; face <= FACES; face++) ways[withDie(hand, face)] += ways[hand];
  }
}

numberHands();
