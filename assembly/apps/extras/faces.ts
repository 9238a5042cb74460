// Dice in a line of text: as digits for a reader, or as pictures on the screen.

import { bitmapAfter, bitmapHeight, bitmapWidth, drawBitmap } from "../../device/screen";
import { countOf, Hand, sizeOf } from "../../dice/hands";
import { FACES } from "../../dice/protocol";
import { Bitmaps, Texts } from "../../generated/apps";
import { activeApplication } from "../../os/application";
import { drawText, lineHeight, textWidth } from "../../toolkit/fonts";
import {
  appendCharacter,
  appendNumber,
  beginText,
  characterAt,
  characterText,
  format,
  LINE_FEED,
  SPACE,
  Text,
  toCapital,
} from "../../toolkit/text";
import { Widget } from "../../toolkit/widget";

/** Between faces: the Palm's space is so narrow that they would read as one number. */
const HYPHEN = 0x2d;
/** In a text for drawWithDice, this and the next five codes stand for the faces. No font has them. */
const FIRST_PICTURE = 0x11;

/** In rising order. */
export function facesText(hand: Hand, asPictures: bool = false): Text {
  const text = beginText();
  for (let face = 1, written = 0; face <= FACES; face++) {
    for (let alike = countOf(hand, face); alike; alike--) {
      if (asPictures) appendCharacter(FIRST_PICTURE + face - 1);
      else {
        if (written++) appendCharacter(HYPHEN);
        appendNumber(face);
      }
    }
  }
  // Or "keep 5" could mean five dice.
  return sizeOf(hand) === 1 && !asPictures ? format(Texts.OneDie, text) : text;
}

export function drawWithDice(box: Widget, text: Text): void {
  const height = lineHeight(box.font);
  for (let rest = text, x = box.x, y = box.y; characterAt(rest); rest++) {
    const character = characterAt(rest);
    if (character === LINE_FEED) {
      x = box.x;
      y += height;
    } else if (character < SPACE) {
      const die = bitmapAfter(Bitmaps.SmallDie1, character - FIRST_PICTURE);
      drawBitmap(die, x, y + ((height - bitmapHeight(die)) >> 1));
      x += bitmapWidth(die);
    } else {
      const letter = characterText(activeApplication().theme.shouts ? toCapital(character) : character);
      drawText(box.font, letter, x, y);
      x += textWidth(box.font, letter);
    }
  }
}
