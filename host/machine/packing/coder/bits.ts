// A binary arithmetic coder, without carries.
import { Header, PACKED_AT } from "../protocol";

const TOP_BYTE = 24;
const CODE_AT = PACKED_AT + 4 * Header.Count;

let low: u32 = 0;
let high: u32 = 0;
/** The unpacker's view of the code. It lies between the other two. */
let code: u32 = 0;
let packedAt = CODE_AT;

/** The packer writes `bit` and the unpacker reads one; both return it. `chance`, that of a 1, is above 0 and below 1. */
export function codeBit(chance: f32, bit: i32): i32 {
  // The first call shifts four bytes, which fill `code`. The packer has nothing to write for those.
  for (; (low ^ high) >>> TOP_BYTE === 0; packedAt++) {
    if (!PACKS) code = (code << 8) | load<u8>(packedAt);
    else if (packedAt >= CODE_AT + 4) store<u8>(packedAt - 4, low >>> TOP_BYTE);
    low <<= 8;
    high = (high << 8) | 0xff;
  }
  const middle = low + u32(f64(high - low) * chance);
  const coded = PACKS ? bit : i32(code <= middle);
  high = coded ? middle : high;
  low = coded ? low : middle + 1;
  return coded;
}

/** Writes the last bytes of the code, and gives its end. */
export function finishBits(): i32 {
  store<u32>(packedAt - 4, bswap<u32>(low));
  return packedAt;
}
