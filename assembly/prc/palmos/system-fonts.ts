// The system's fonts, laid out as NFNT resources: a header, one image of all glyphs side by side, where each
// starts in it, and each one's offset and width. Programs read these directly.
import { bitmapWidth } from "../../device/screen";
import {
  FACE_BYTES,
  FACES,
  FaceResource,
  GLYPH_ROWS,
  GLYPH_WIDTHS,
  SYSTEM_FONT_COUNT,
} from "../../generated/system-fonts";
import { Fonts } from "../../generated/toolkit";

export { SYSTEM_FONT_COUNT };

/** Where the words of a FontType are. Those left out are 0. */
enum Header {
  FontType = 0,
  FirstChar = 2,
  LastChar = 4,
  MaxWidth = 6,
  RectWidth = 12,
  RectHeight = 14,
  WidthTable = 16,
  Ascent = 18,
  Descent = 20,
  RowWords = 24,
  Bytes = 26,
}

const STANDARD = 0;
const BOLD = 1;
const LARGE = 2;
const PROPORTIONAL = 0x9000;
/** In the table of offsets and widths, for a code that has no glyph, and at the end. */
const NO_ENTRY = 0xffff;
/** A toolkit bitmap's rows come after its width and height. */
const BITMAP_ROWS = 2;

function storeWord(at: usize, value: i32): void {
  store<u16>(at, bswap<u16>(<u16>value));
}

/** 0 if it has none. */
function toolkitGlyph(id: i32, code: i32): usize {
  if (id > LARGE) return 0;
  return (id === STANDARD ? Fonts.Standard : id === BOLD ? Fonts.Bold : Fonts.Large).glyphs[code];
}

/** Adds a glyph's rows of whole bytes to the image at column `left`. Returns how many bytes they were. */
function addGlyph(face: FaceResource, image: usize, left: i32, rows: usize, width: i32): i32 {
  const rowBytes = (width + 7) >> 3;
  for (let y = 0; y < <i32>face.height; y++) {
    for (let byte = 0; byte < rowBytes; byte++) {
      const at = image + 2 * y * <i32>face.rowWords + (left >> 3) + byte;
      const bits = (<i32>load<u8>(rows + y * rowBytes + byte)) << (8 - (left & 7));
      store<u16>(at, load<u16>(at) | bswap<u16>(<u16>bits));
    }
  }
  return rowBytes * <i32>face.height;
}

/** Writes the font with a FontID into zeroed memory, and returns its length in bytes. */
export function buildSystemFont(id: i32, at: usize): i32 {
  assert(<u32>id < <u32>SYSTEM_FONT_COUNT, "the system has the font");
  const face = changetype<FaceResource>(FACES + id * FACE_BYTES);
  const first: i32 = face.first;
  const height: i32 = face.height;
  /** The missing symbol's place, after the last character's. */
  const missing = <i32>face.last - first + 1;
  const tableBytes = 2 * (missing + 2);
  const image = at + Header.Bytes;
  const locations = image + 2 * height * <i32>face.rowWords;
  const widths = locations + tableBytes;

  storeWord(at + Header.FontType, PROPORTIONAL);
  storeWord(at + Header.FirstChar, first);
  storeWord(at + Header.LastChar, face.last);
  storeWord(at + Header.MaxWidth, face.maxWidth);
  storeWord(at + Header.RectWidth, face.rectangle);
  storeWord(at + Header.RectHeight, height);
  // In words, from the field itself.
  storeWord(at + Header.WidthTable, <i32>(widths - at - Header.WidthTable) >> 1);
  storeWord(at + Header.Ascent, face.ascent);
  storeWord(at + Header.Descent, height - <i32>face.ascent);
  storeWord(at + Header.RowWords, face.rowWords);

  let rows = GLYPH_ROWS + <usize>face.rows;
  let left = 0;
  for (let index = 0; index <= missing; index++) {
    let width: i32 = load<u8>(GLYPH_WIDTHS + <usize>face.widths + index);
    if (width) rows += addGlyph(face, image, left, rows, width);
    else {
      const glyph = toolkitGlyph(id, first + index);
      if (glyph) {
        width = bitmapWidth(glyph);
        addGlyph(face, image, left, glyph + BITMAP_ROWS, width);
      }
    }
    left += width;
    storeWord(locations + 2 * (index + 1), left);
    storeWord(widths + 2 * index, width ? width : NO_ENTRY);
  }
  storeWord(widths + 2 * (missing + 1), NO_ENTRY);
  return <i32>(widths - at) + tableBytes;
}
