import { describe, expect, test } from "vitest";
import { DICE_IMAGE } from "../../host/machine/dice/core.js";
import { createVoice } from "../../host/machine/dice/say.js";
import { renderTone } from "../../host/machine/pulse.js";
import { sameSamples, say } from "../sam5000/support.js";
import { skipWithout } from "../support/chromium.js";
import { inWords, LISTS, range, VOCABULARY } from "./lines.js";
import { HAS_RECOGNISER, HOW_TO_GET, mishearings } from "./recogniser.js";

const FULL_SCALE = 32767;
/** A key click may sound over the voice. */
const CLICK_PEAK = FULL_SCALE * Math.max(...renderTone({ at: 0, hz: 980, ms: 20, amplitude: 64 }, 48000));

function peak(samples: Int16Array): number {
  let most = 0;
  for (const sample of samples) most = Math.max(most, Math.abs(sample));
  return most;
}

test("every score up to 999,950 is put into the right words", async () => {
  const core = await DICE_IMAGE.start();
  const vocabulary = core.text(core.wasm.vocabulary()).split("\n");
  const spelled = (score: number) =>
    [...core.copy(core.wasm.transferBuffer(), core.wasm.spellNumber(score))].map((word) => vocabulary[word]);
  expect(inWords(913_050)).toBe("nine hundred thirteen thousand fifty");
  expect(range(50, 999_950, 50).filter((score) => spelled(score).join(" ") !== inWords(score))).toEqual([]);
});

test("a number in digits sounds as it does in words", () => {
  for (const score of [...range(50, 999_950, 10_150), 999_950]) {
    expect(sameSamples(say(`${score}`), say(inWords(score))), `${score}`).toBe(true);
  }
});

test("every word can be heard, and no two sound the same", () => {
  expect(VOCABULARY.length).toBeGreaterThan(60);
  expect(VOCABULARY.filter((word) => peak(say(word)) < FULL_SCALE / 5)).toEqual([]);
  expect(new Set(VOCABULARY.map((word) => say(word).join())).size).toBe(VOCABULARY.length);
});

test("no word, pair of words or line clips, even under a key click", () => {
  const pairs = VOCABULARY.flatMap((first) => VOCABULARY.map((second) => `${first} ${second}`));
  const lines = [...VOCABULARY, ...pairs, ...Object.values(LISTS).flat()];
  expect(lines.filter((line) => peak(say(line)) + CLICK_PEAK >= FULL_SCALE)).toEqual([]);
});

test("a word starts and ends without a click", () => {
  const edges = (samples: Int16Array) => Math.max(Math.abs(samples[0]), peak(samples.subarray(-16)));
  expect(VOCABULARY.filter((word) => edges(say(word)) > FULL_SCALE / 30)).toEqual([]);
});

test("a line does not depend on what was said before it", async () => {
  say("six thousand, nine");
  expect(sameSamples(say("bad roll"), (await createVoice())("bad roll"))).toBe(true);
});

test("the words keep their numbers, by which saves hold them", async () => {
  const core = await DICE_IMAGE.start();
  const released =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen " +
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand " +
    "million , . a again and are bad board dice game good how kind last many need new not of on over pick " +
    "play player players points roll round straight the turn win with you your";
  const words = released.split(" ");
  expect(core.text(core.wasm.vocabulary()).split("\n").slice(0, words.length)).toEqual(words);
});

describe.skipIf(skipWithout(HAS_RECOGNISER, HOW_TO_GET))("a speech recogniser", () => {
  // A sample of each list; `npm run intelligibility` tries them whole.
  const lines = Object.values(LISTS)
    .flat()
    .filter((_, index) => index % 9 === 0);
  const understood = (recordings: Int16Array[]) => recordings.length - mishearings(lines, recordings).length;

  test("gets nine lines in ten exactly right", () => {
    expect(understood(lines.map(say))).toBeGreaterThanOrEqual(0.9 * lines.length);
  });

  test("gets none right when they are played backwards", () => {
    expect(understood(lines.slice(0, 6).map((line) => say(line).reverse()))).toBe(0);
  });
});
