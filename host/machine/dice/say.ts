// Speaks any text that is made of SAM5000's words.
import { MAX_SPOKEN_WORDS } from "../../../assembly/voice/protocol.js";
import { show } from "../checks.js";
import { DICE_IMAGE } from "./core.js";
import { synthesize } from "./voice.js";

const MAX_NUMBER = 999_999_999;
/** A number stays whole, with any sign or fraction, so that one he cannot say is refused, not misread. */
const TOKENS = /(?:(?<!\S)-)?\d+(?:,\d{3}\b)*(?:\.\d+)?(?![^\s,.;:!?_-])|[,.;:!?]|[^\s,.;:!?_-]+/g;

/** Gives a function from a line of text to its samples. Numbers may be written in digits. */
export async function createVoice(): Promise<(text: string) => Int16Array> {
  const core = await DICE_IMAGE.start();
  const vocabulary = core.text(core.wasm.vocabulary()).split("\n");

  const wordsOf = (token: string): number[] => {
    const number = /^\d[\d,]*$/.test(token) ? Number(token.replaceAll(",", "")) : Number.NaN;
    if (number <= MAX_NUMBER)
      return [...core.copy(core.wasm.transferBuffer(), core.wasm.spellNumber(number))];
    const word = vocabulary.indexOf(token.replace(/[!?]/, ".").replace(/[;:]/, ","));
    if (word >= 0) return [word];
    const known = vocabulary.filter((each) => /\w/.test(each)).sort();
    throw new RangeError(
      `SAM does not know ${show(token)}; he knows whole numbers up to ${MAX_NUMBER} and: ${known.join(", ")}`,
    );
  };

  return (text) => {
    const tokens = text.toLowerCase().match(TOKENS) ?? [];
    const words = tokens.slice(0, MAX_SPOKEN_WORDS + 1).flatMap(wordsOf);
    if (words.length === 0 || words.length > MAX_SPOKEN_WORDS) {
      throw new RangeError(`the line is ${show(text)}; allowed: 1 to ${MAX_SPOKEN_WORDS} words`);
    }
    return synthesize(core, words);
  };
}
