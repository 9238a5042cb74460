// Foretells all that is not code: text, bitmaps, and tables of records.
import { hash, STRIDE_SCORES_AT } from "./layout";
import { begin, codeSymbol, context, guess, Kind } from "./predictor";
import { append, byteBack, expected, lastFour, matchQuality, nextByte } from "./stream";
import { STRIDE_DECAY_BITS } from "./tuning";

const LONGEST_STRIDE = 32;
/** For a byte that is the same a stride back. In a run that says little. */
const STRIDE_HIT = 1024;
const STRIDE_HIT_IN_RUN = 256;
const SCORE_STEP_BITS = 11;

const LOWER_CASE = 0x20;
const LETTER_A = 0x61;
const LETTERS: u32 = 26;

/** A hash of the letters of this word. A capital starts a word. */
let word = 0;

export function codeData(): void {
  const last = byteBack(1);
  const four = lastFour();

  // The stride is the length of a record, if these are records.
  const hit = last === byteBack(2) ? STRIDE_HIT_IN_RUN : STRIDE_HIT;
  let best = 0;
  let stride = 2;
  for (let each = 2; each <= LONGEST_STRIDE; each++) {
    let score = load<i32>(4 * each, STRIDE_SCORES_AT);
    score += hit * i32(last === byteBack(1 + each)) - (score >> STRIDE_DECAY_BITS);
    store<i32>(4 * each, score, STRIDE_SCORES_AT);
    stride = score > best ? each : stride;
    best = max(best, score);
  }
  const above = byteBack(stride);
  const twoAbove = byteBack(2 * stride);

  if (u32((last | LOWER_CASE) - LETTER_A) < LETTERS)
    word = hash(last < LETTER_A ? 0 : word, last | LOWER_CASE);
  else if (word && last) word = 0;

  begin(Kind.Data);
  guess(expected(), matchQuality(), 0);
  guess(
    (2 * above - twoAbove) & 0xff,
    i32(above === twoAbove) + 2 * i32(last === byteBack(stride + 1)),
    stride,
  );
  context(four >>> 16);
  context(four);
  context(word, last);
  context(four & 0xff00ff);
  context(above, stride);
  context(above, last, byteBack(stride - 1));
  append(codeSymbol(nextByte(), 4 * (best >> SCORE_STEP_BITS) + (last >> 6)));
}
