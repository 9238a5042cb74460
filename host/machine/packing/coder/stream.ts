// The module's bytes so far, and the earlier place that the latest of them seem to repeat.
import { MODULE_AT, SOURCE_AT } from "../protocol";
import { hash, MATCHES_AT } from "./layout";
import { LEAST_HITS } from "./tuning";

/** As many bytes as are compared at once. */
const LONGEST_MATCH = 8;
const MATCH_TABLE_BITS = 18;

/** Of the next byte. */
export let at = MODULE_AT;
let matchAt = MODULE_AT;
/** A bit for each byte, the latest lowest: whether the match foretold it. */
let hits = 0;

/** 1 is the latest. */
export function byteBack(distance: i32): i32 {
  return load<u8>(at - distance);
}

/** The latest four bytes, the latest highest. */
export function lastFour(): i32 {
  return load<i32>(at - 4);
}

/** Only the packer knows it. */
export function nextByte(): i32 {
  return PACKS ? load<u8>(at, SOURCE_AT - MODULE_AT) : 0;
}

export function expected(): i32 {
  return load<u8>(matchAt);
}

/** Sums up how well the match has done, for a context. */
export function matchQuality(): i32 {
  return (hits & 3) + (popcnt(hits) & ~3);
}

function matchLength(place: i32): i32 {
  return place ? i32(clz(load<i64>(place - LONGEST_MATCH) ^ load<i64>(at - LONGEST_MATCH))) >> 3 : 0;
}

/** Files this place under a hash. The one that was there becomes the match, if it is longer than `least`. */
function tryMatch(key: i32, least: i32): void {
  const entry = 4 * (hash(hash(key, 0), 0) >>> (32 - MATCH_TABLE_BITS));
  const place = load<i32>(entry, MATCHES_AT);
  store<i32>(entry, at, MATCHES_AT);
  const length = matchLength(place);
  if (length > least && place !== matchAt) {
    matchAt = place;
    hits = (1 << length) - 1;
  }
}

export function append(byte: i32): void {
  hits = 2 * hits + i32(expected() === byte);
  store<u8>(at++, byte);
  matchAt++;
  tryMatch(hash(lastFour(), load<u16>(at - 6)), ctz(~hits));
  tryMatch(lastFour() >>> 8, popcnt(hits & 0xff) < LEAST_HITS ? 0 : LONGEST_MATCH);
}

/** Leaves room for bytes that are filled in later. */
export function skip(count: i32): void {
  at += count;
  matchAt += count;
}
