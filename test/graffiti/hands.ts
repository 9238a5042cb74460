// Ways of writing badly, and how much of each the recogniser reads.
import { switchOn } from "../support/play.js";
import { seededRandom } from "../support/seeded.js";
import { CHARACTER_PATHS, typedBy, write } from "./writing.js";

const TRIES_EACH = 15;

// The thresholds were tuned on other ranges and another generator than these.
export const HANDS = {
  small: (range) => ({ height: range(13, 20), aspect: range(0.8, 1.2), wobble: 0.7, steps: 3 }),
  leaning: (range) => ({ height: range(24, 44), slant: range(-0.4, 0.4), tremor: 1, steps: 6 }),
  squashed: (range) => ({
    height: range(22, 34),
    aspect: range(0.55, 1.5),
    turn: range(-0.12, 0.12),
    wobble: 1.5,
  }),
  trembling: (range) => ({
    height: range(26, 42),
    slant: range(-0.2, 0.2),
    wobble: 1.5,
    tremor: 2,
    steps: 14,
  }),
};

/** `penFor` may put something between the hand and the machine. */
export async function shareRead(hand: string, each = TRIES_EACH, penFor = (palm) => palm): Promise<number> {
  const random = seededRandom(hand.length);
  const range = (least, most) => least + random() * (most - least);
  const tries = Object.keys(CHARACTER_PATHS).flatMap((character) => Array(each).fill(character));
  let palm = await switchOn();
  let right = 0;
  for (const character of tries) {
    if (typedBy(palm, () => write(penFor(palm), character, { ...HANDS[hand](range), random })) === character)
      right++;
    else palm = await switchOn();
  }
  return right / tries.length;
}
