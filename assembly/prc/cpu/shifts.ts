// Shifts and rotations, with their flags. They are worked in 64 bits, since a count goes up to 63.
import { cpu } from "./state";

/** As an opcode numbers them. */
enum ShiftKind {
  Arithmetic,
  Logical,
  RotateExtended,
  Rotate,
}

function rotated(value: u64, bits: i32, count: i32, isLeft: bool): u64 {
  const left = isLeft ? count % bits : bits - (count % bits);
  return (value << left) | (value >> (bits - left));
}

/** The value has so many bits. It and the result are sign-extended. */
export function shift(kind: i32, isLeft: bool, bits: i32, value: i32, count: i32): i32 {
  const spare = 32 - bits;
  const unsigned = <u64>((value << spare) >>> spare) & 0xffffffff;
  let wide: u64;
  let carry: u64;
  if (kind === ShiftKind.RotateExtended) {
    wide = rotated(unsigned | ((<u64>cpu.extend) << bits), bits + 1, count, isLeft);
    carry = wide >> bits;
  } else if (kind === ShiftKind.Rotate) {
    wide = rotated(unsigned, bits, count, isLeft);
    carry = !count ? 0 : isLeft ? wide : wide >> (bits - 1);
  } else if (isLeft) {
    wide = unsigned << count;
    carry = wide >> bits;
  } else {
    const source = kind === ShiftKind.Arithmetic ? <i64>value : <i64>unsigned;
    wide = source >> count;
    carry = (source << 1) >> count;
  }
  const result = cpu.test(((<i32>wide) << spare) >> spare);
  cpu.carry = <i32>carry & 1;
  if (count && kind !== ShiftKind.Rotate) cpu.extend = cpu.carry;
  // The sign has changed on the way if shifting back gives another number.
  if (isLeft && kind === ShiftKind.Arithmetic) cpu.overflow = -i32(<i64>result >> count !== <i64>value);
  return result;
}
