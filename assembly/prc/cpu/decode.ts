// Finds an opcode's instruction, size and least cycles. The figures are those of Motorola's timing tables.
import {
  BitOperation,
  CYCLES_SHIFT,
  DIRECTION,
  Line,
  Operation,
  SIZE_SHIFT,
  Size,
  Sized,
  TO_REGISTERS,
  Unsized,
} from "./instructions";
import { ABSOLUTE_SHORT, ADDRESS_REGISTER, IMMEDIATE, INDIRECT, operands } from "./operands";

// Sets of addressing modes, a bit each: Dn, An, (An), (An)+, -(An), d(An), d(An,Xn), then the five
// without a register, from the lowest bit up.
const ANY = 0b111111111111;
const DATA = 0b111111111101;
const ALTERABLE = 0b000111111111;
const MEMORY = 0b111111111100;
const CONTROL = 0b011111100100;
const POSTINCREMENTING = 0b1000;
const PREDECREMENTING = 0b10000;
const NOT_IMMEDIATE = 0b011111111111;

// By addressing mode.
const READ_CYCLES: StaticArray<u8> = [0, 0, 4, 4, 6, 8, 10, 8, 12, 8, 10, 4];
const WRITE_CYCLES: StaticArray<u8> = [0, 0, 4, 4, 4, 8, 10, 8, 12, 8, 10, 4];
const LOAD_ADDRESS_CYCLES: StaticArray<u8> = [0, 0, 4, 0, 0, 8, 12, 8, 12, 8, 12, 0];
const JUMP_CYCLES: StaticArray<u8> = [0, 0, 8, 0, 0, 10, 14, 10, 12, 10, 14, 0];

const ILLEGAL: i32 = Unsized.Illegal | (Size.None << SIZE_SHIFT);

function modeOf(operand: i32): i32 {
  return operand < ABSOLUTE_SHORT ? operand >> 3 : operand - ABSOLUTE_SHORT + (ABSOLUTE_SHORT >> 3);
}

/** To find an operand and read it. */
export function addressingCycles(operand: i32, isLong: bool): i32 {
  return <i32>READ_CYCLES[modeOf(operand)] + (isLong && operand >= INDIRECT ? 4 : 0);
}

/** The opcode under way. */
class Decoder {
  opcode: i32 = 0;
  operand: i32 = 0;
  size: Size = Size.Byte;

  matches(mask: i32, bits: i32): bool {
    return (this.opcode & mask) === bits;
  }

  allows(modes: i32, operand: i32 = this.operand): bool {
    const isByteOfAddress = this.size === Size.Byte && operand >> 3 === ADDRESS_REGISTER >> 3;
    return ((modes >> modeOf(operand)) & 1) !== 0 && !isByteOfAddress;
  }

  get isInRegister(): bool {
    return this.operand < INDIRECT;
  }

  get isLong(): bool {
    return this.size === Size.Long;
  }

  cyclesFor(table: StaticArray<u8>, operand: i32 = this.operand): i32 {
    return operand > IMMEDIATE ? 0 : <i32>table[modeOf(operand)];
  }

  accessCycles(table: StaticArray<u8> = READ_CYCLES, operand: i32 = this.operand): i32 {
    return this.cyclesFor(table, operand) + (this.isLong && operand >= INDIRECT ? 4 : 0);
  }

  /** To read an operand, change it and write it back. */
  modifyCycles(inLongRegister: i32): i32 {
    if (this.isInRegister) return this.isLong ? inLongRegister : 4;
    return (this.isLong ? 12 : 8) + this.accessCycles();
  }

  /** To combine an operand with a register. */
  combineCycles(): i32 {
    const isAtHand = this.isInRegister || this.operand === IMMEDIATE;
    return (!this.isLong ? 4 : isAtHand ? 8 : 6) + this.accessCycles();
  }

  sized(kind: Sized, modes: i32, cycles: i32): i32 {
    if (!this.allows(modes) || this.size === Size.None) return ILLEGAL;
    return kind | (this.size << SIZE_SHIFT) | (cycles << CYCLES_SHIFT);
  }

  unsized(kind: Unsized, modes: i32, cycles: i32): i32 {
    return this.allows(modes) ? plain(kind, cycles) : ILLEGAL;
  }
}

const decoder = new Decoder();

/** For an opcode that has no effective address. */
function plain(kind: i32, cycles: i32, size: Size = Size.None): i32 {
  return kind | (size << SIZE_SHIFT) | (cycles << CYCLES_SHIFT);
}

function decodeBit(d: Decoder, isImmediate: bool): i32 {
  const operation: BitOperation = <i32>d.size;
  const tests = operation === BitOperation.Test;
  d.size = Size.Byte;
  const inRegister = operation === BitOperation.Clear ? 8 : 6;
  const isAtHand = d.isInRegister || d.operand === IMMEDIATE;
  const cycles = (isAtHand ? inRegister : tests ? 4 : 8) + d.accessCycles() + (isImmediate ? 4 : 0);
  return d.unsized(Unsized.Bit, DATA & (!tests ? ALTERABLE : isImmediate ? NOT_IMMEDIATE : ANY), cycles);
}

function decodeImmediate(d: Decoder): i32 {
  if (d.matches(0o470, 0o410)) return plain(Unsized.MovePeripheral, d.size & 1 ? 24 : 16);
  const operation: Operation = operands.otherOf(d.opcode);
  if (d.opcode & DIRECTION || operation === Operation.Bit) return decodeBit(d, !(d.opcode & DIRECTION));
  if (operation > Operation.Compare) return ILLEGAL;
  const isLogical = operation <= Operation.And || operation === Operation.ExclusiveOr;
  if (isLogical && d.operand === IMMEDIATE && d.size <= Size.Word)
    return plain(d.size === Size.Byte ? Unsized.ModifyFlags : Unsized.ModifyStatus, 20);
  const fetching = d.isLong ? 8 : 4;
  if (operation !== Operation.Compare)
    return d.sized(Sized.ModifyImmediate, DATA & ALTERABLE, fetching + d.modifyCycles(8));
  const comparing = (d.isLong && d.isInRegister ? 6 : 4) + d.accessCycles();
  return d.sized(Sized.CompareImmediate, DATA & ALTERABLE, fetching + comparing);
}

function decodeMove(d: Decoder, size: Size): i32 {
  const destination = operands.destinationOf(d.opcode);
  d.size = size;
  if (!d.allows(ALTERABLE, destination)) return ILLEGAL;
  const kind = destination >> 3 === ADDRESS_REGISTER >> 3 ? Sized.MoveAddress : Sized.Move;
  return d.sized(kind, ANY, 4 + d.accessCycles() + d.accessCycles(WRITE_CYCLES, destination));
}

/** From 0x4e40 to 0x4e7f. */
function decodeWithoutOperand(d: Decoder): i32 {
  if (d.matches(0xfff0, 0x4e40)) return plain(Unsized.Trap, 34);
  if (d.matches(0xfff8, 0x4e50)) return plain(Unsized.Link, 16);
  if (d.matches(0xfff8, 0x4e58)) return plain(Unsized.Unlink, 12);
  if (d.matches(0xfff0, 0x4e60)) return plain(Unsized.MoveUserStack, 4);
  if (d.opcode === 0x4e70) return plain(Unsized.Reset, 132);
  if (d.opcode === 0x4e71) return plain(Unsized.Nothing, 4);
  if (d.opcode === 0x4e72) return plain(Unsized.Stop, 4);
  if (d.opcode === 0x4e73) return plain(Unsized.ReturnFromException, 20);
  if (d.opcode === 0x4e75) return plain(Unsized.Return, 16);
  if (d.opcode === 0x4e76) return plain(Unsized.TrapOnOverflow, 4);
  return d.opcode === 0x4e77 ? plain(Unsized.ReturnAndRestore, 20) : ILLEGAL;
}

function decodeMoveMultiple(d: Decoder): i32 {
  const cycles = 4 + d.cyclesFor(WRITE_CYCLES);
  d.size = d.size === Size.Long ? Size.Word : Size.Long;
  if (d.opcode & TO_REGISTERS) return d.sized(Sized.MoveMultiple, CONTROL | POSTINCREMENTING, cycles + 4);
  return d.sized(Sized.MoveMultiple, (CONTROL & ALTERABLE) | PREDECREMENTING, cycles);
}

function decodeMiscellaneous(d: Decoder): i32 {
  const changeable = DATA & ALTERABLE;
  const reading = d.cyclesFor(READ_CYCLES);
  const addressing = d.cyclesFor(LOAD_ADDRESS_CYCLES);
  const inByte = d.isInRegister ? 6 : 8 + reading;
  if (d.matches(0xf1c0, 0x41c0)) return d.unsized(Unsized.LoadAddress, CONTROL, addressing);
  if (d.matches(0xf1c0, 0x4180)) return d.unsized(Unsized.Check, DATA, 10 + reading);
  if (d.matches(0xffc0, 0x40c0)) return d.unsized(Unsized.MoveFromStatus, changeable, inByte);
  if (d.matches(0xffc0, 0x44c0)) return d.unsized(Unsized.MoveToFlags, DATA, 12 + reading);
  if (d.matches(0xffc0, 0x46c0)) return d.unsized(Unsized.MoveToStatus, DATA, 12 + reading);
  if (d.matches(0xffc0, 0x4ac0))
    return d.unsized(Unsized.TestAndSet, changeable, d.isInRegister ? 4 : 10 + reading);
  if (d.matches(0xff00, 0x4000)) return d.sized(Sized.NegateExtended, changeable, d.modifyCycles(6));
  if (d.matches(0xff00, 0x4200)) return d.sized(Sized.Clear, changeable, d.modifyCycles(6));
  if (d.matches(0xff00, 0x4400)) return d.sized(Sized.Negate, changeable, d.modifyCycles(6));
  if (d.matches(0xff00, 0x4600)) return d.sized(Sized.Not, changeable, d.modifyCycles(6));
  if (d.matches(0xff00, 0x4a00)) return d.sized(Sized.Test, changeable, 4 + d.accessCycles());
  if (d.matches(0xffc0, 0x4800)) return d.unsized(Unsized.NegateDecimal, changeable, inByte);
  if (d.matches(0xfff8, 0x4840)) return plain(Unsized.Swap, 4);
  if (d.matches(0xffc0, 0x4840)) return d.unsized(Unsized.PushAddress, CONTROL, 8 + addressing);
  if (d.matches(0xfff8, 0x4880)) return plain(Unsized.ExtendByte, 4);
  if (d.matches(0xfff8, 0x48c0)) return plain(Unsized.ExtendWord, 4);
  if (d.matches(0xfb80, 0x4880)) return decodeMoveMultiple(d);
  if (d.matches(0xffc0, 0x4e80))
    return d.unsized(Unsized.JumpToSubroutine, CONTROL, 8 + d.cyclesFor(JUMP_CYCLES));
  if (d.matches(0xffc0, 0x4ec0)) return d.unsized(Unsized.Jump, CONTROL, d.cyclesFor(JUMP_CYCLES));
  return decodeWithoutOperand(d);
}

function decodeQuick(d: Decoder): i32 {
  const namesAddressRegister = d.matches(0o70, ADDRESS_REGISTER);
  if (d.size === Size.None) {
    if (namesAddressRegister) return plain(Unsized.DecrementAndBranch, 10);
    return d.unsized(Unsized.SetByCondition, DATA & ALTERABLE, d.modifyCycles(4));
  }
  if (namesAddressRegister) return d.unsized(Unsized.QuickAddress, ANY, 8);
  return d.sized(d.opcode & DIRECTION ? Sized.SubtractQuick : Sized.AddQuick, ALTERABLE, d.modifyCycles(8));
}

/** Into a data register, or from one into memory. */
function decodeCombining(d: Decoder, kind: Sized, sources: i32): i32 {
  if (d.opcode & DIRECTION) return d.sized(Sized.Modify, MEMORY & ALTERABLE, d.modifyCycles(8));
  return d.sized(kind, sources, d.combineCycles());
}

function decodeExtended(d: Decoder, inRegister: i32): i32 {
  const inMemory = d.isLong ? 30 : 18;
  return plain(Sized.Extended, d.operand & ADDRESS_REGISTER ? inMemory : inRegister, d.size);
}

function decodeLogical(d: Decoder, isAnd: bool): i32 {
  if (d.size === Size.None)
    return d.unsized(isAnd ? Unsized.Multiply : Unsized.Divide, DATA, (isAnd ? 38 : 0) + d.accessCycles());
  if (d.matches(0o760, 0o400)) return decodeExtended(d, 6);
  if (isAnd && (d.matches(0o760, 0o500) || d.matches(0o770, 0o610))) return plain(Unsized.Exchange, 6);
  return decodeCombining(d, isAnd ? Sized.And : Sized.Or, DATA);
}

function decodeSum(d: Decoder, adds: bool): i32 {
  if (d.size === Size.None) {
    d.size = d.opcode & DIRECTION ? Size.Long : Size.Word;
    return d.sized(
      adds ? Sized.AddAddress : Sized.SubtractAddress,
      ANY,
      d.combineCycles() + (d.isLong ? 0 : 4),
    );
  }
  if (d.matches(0o460, 0o400)) return decodeExtended(d, d.isLong ? 8 : 4);
  return decodeCombining(d, adds ? Sized.Add : Sized.Subtract, ANY);
}

function decodeCompare(d: Decoder): i32 {
  if (d.size === Size.None) {
    d.size = d.opcode & DIRECTION ? Size.Long : Size.Word;
    return d.sized(Sized.CompareAddress, ANY, 6 + d.accessCycles());
  }
  if (d.matches(0o470, 0o410)) return plain(Sized.CompareMemory, d.isLong ? 20 : 12, d.size);
  if (d.opcode & DIRECTION) return d.sized(Sized.Modify, DATA & ALTERABLE, d.modifyCycles(8));
  return d.sized(Sized.Compare, ANY, (d.isLong ? 6 : 4) + d.accessCycles());
}

function decodeShift(d: Decoder): i32 {
  if (d.size !== Size.None) return plain(Sized.ShiftRegister, d.isLong ? 8 : 6, d.size);
  return d.matches(0x0800, 0)
    ? d.unsized(Unsized.ShiftMemory, MEMORY & ALTERABLE, d.modifyCycles(0))
    : ILLEGAL;
}

/** Never 0. */
export function decode(opcode: i32): i32 {
  const d = decoder;
  const line: Line = opcode >> 12;
  d.opcode = opcode;
  d.operand = operands.of(opcode);
  d.size = (opcode >> 6) & 3;
  if (line === Line.Immediate) return decodeImmediate(d);
  if (line === Line.MoveByte) return decodeMove(d, Size.Byte);
  if (line === Line.MoveLong) return decodeMove(d, Size.Long);
  if (line === Line.MoveWord) return decodeMove(d, Size.Word);
  if (line === Line.Miscellaneous) return decodeMiscellaneous(d);
  if (line === Line.Quick) return decodeQuick(d);
  if (d.matches(0xff00, 0x6100)) return plain(Unsized.BranchToSubroutine, 18);
  if (line === Line.Branch) return plain(Unsized.Branch + operands.otherOf(opcode), 10);
  if (line === Line.MoveQuick) return opcode & DIRECTION ? ILLEGAL : plain(Unsized.MoveQuick, 4);
  if (line === Line.Or || line === Line.And) return decodeLogical(d, line === Line.And);
  if (line === Line.Subtract || line === Line.Add) return decodeSum(d, line === Line.Add);
  if (line === Line.Compare) return decodeCompare(d);
  return line === Line.Shift ? decodeShift(d) : ILLEGAL;
}
