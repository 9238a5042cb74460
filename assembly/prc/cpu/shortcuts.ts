// The commonest instructions. The instruction loop runs them with no effective address to work out, and with the program
// counter and the cycles kept out of memory. Those that touch only registers are here, and the rest in transfers.ts.
import { Address } from "../space/map";
import { adder } from "./arithmetic";
import { bus } from "./bus";
import {
  CYCLES_SHIFT,
  DIRECTION,
  KIND_BITS,
  SHORTCUT,
  SIZE_BITS,
  SIZE_SHIFT,
  Size,
  Sized,
  Unsized,
} from "./instructions";
import { DISPLACED, INDEXED, INDIRECT, operands, PREDECREMENT } from "./operands";
import { A0, cpu } from "./state";

export enum Shortcut {
  // Short branches, in the order of their conditions.
  Branch,
  BranchIfHigher,
  BranchIfCarryClear,
  BranchIfNotEqual,
  BranchIfOverflowClear,
  BranchIfPlus,
  BranchIfGreaterOrEqual,
  BranchIfGreater,
  // The same, with a word of displacement.
  FarBranch,
  FarBranchIfHigher,
  FarBranchIfCarryClear,
  FarBranchIfNotEqual,
  FarBranchIfOverflowClear,
  FarBranchIfPlus,
  FarBranchIfGreaterOrEqual,
  FarBranchIfGreater,
  MoveQuick,
  QuickAddress,
  // Each word is followed by its long.
  MoveWord,
  MoveLong,
  MoveAddressWord,
  MoveAddressLong,
  TestWord,
  TestLong,
  CompareWord,
  CompareLong,
  CompareAddressWord,
  CompareAddressLong,
  CompareImmediateWord,
  CompareImmediateLong,
  AddWord,
  AddLong,
  SubtractWord,
  SubtractLong,
  AddQuickWord,
  AddQuickLong,
  SubtractQuickWord,
  SubtractQuickLong,
  AddAddressWord,
  AddAddressLong,
  LoadAddressWord,
  LoadAddressLong,
  PushWord,
  PushLong,
  // These come in bytes too.
  LoadDisplacedByte,
  LoadDisplacedWord,
  LoadDisplacedLong,
  LoadIndexedByte,
  LoadIndexedWord,
  LoadIndexedLong,
  StoreDisplacedByte,
  StoreDisplacedWord,
  StoreDisplacedLong,
  StoreIndexedByte,
  StoreIndexedWord,
  StoreIndexedLong,
}

const NONE: i32 = -1;
/** D0 to A7, in an opcode's low bits. */
const REGISTER_BITS = 0o17;
const MODE_BITS = 0o70;
/** What a branch takes more than a short one that is not taken: if it is taken, and if it is far and is not. */
export const TAKEN_CYCLES = 2;
export const FAR_UNTAKEN_CYCLES = 4;

function unsizedShortcut(kind: Unsized, opcode: i32): Shortcut {
  if (kind <= Unsized.BranchIfGreater)
    return (opcode & 0xff ? Shortcut.Branch : Shortcut.FarBranch) + <i32>kind;
  if (kind === Unsized.MoveQuick) return Shortcut.MoveQuick;
  return kind === Unsized.QuickAddress ? Shortcut.QuickAddress : NONE;
}

function wordTransfer(kind: Sized, opcode: i32): Shortcut {
  const from = operands.of(opcode) & MODE_BITS;
  const to = operands.destinationOf(opcode) & MODE_BITS;
  if (kind === Sized.MoveAddress && from === DISPLACED) return Shortcut.LoadAddressWord;
  if (kind !== Sized.Move) return NONE;
  if (to < INDIRECT && from === DISPLACED) return Shortcut.LoadDisplacedWord;
  if (to < INDIRECT && from === INDEXED) return Shortcut.LoadIndexedWord;
  if (from >= INDIRECT) return NONE;
  if (to === DISPLACED) return Shortcut.StoreDisplacedWord;
  if (to === INDEXED) return Shortcut.StoreIndexedWord;
  return to === PREDECREMENT ? Shortcut.PushWord : NONE;
}

function wordOnRegisters(kind: Sized, opcode: i32): Shortcut {
  if (operands.of(opcode) >= INDIRECT) return NONE;
  if (kind === Sized.Move && operands.destinationOf(opcode) < INDIRECT) return Shortcut.MoveWord;
  if (kind === Sized.MoveAddress) return Shortcut.MoveAddressWord;
  if (kind === Sized.Test) return Shortcut.TestWord;
  if (kind === Sized.Compare) return Shortcut.CompareWord;
  if (kind === Sized.CompareAddress) return Shortcut.CompareAddressWord;
  if (kind === Sized.CompareImmediate) return Shortcut.CompareImmediateWord;
  if (kind === Sized.Add) return Shortcut.AddWord;
  if (kind === Sized.Subtract) return Shortcut.SubtractWord;
  if (kind === Sized.AddQuick) return Shortcut.AddQuickWord;
  if (kind === Sized.SubtractQuick) return Shortcut.SubtractQuickWord;
  if (kind === Sized.AddAddress) return Shortcut.AddAddressWord;
  return NONE;
}

function sizedShortcut(kind: Sized, size: Size, opcode: i32): Shortcut {
  const transfer = wordTransfer(kind, opcode);
  const word = transfer === NONE ? wordOnRegisters(kind, opcode) : transfer;
  if (word === NONE || (size === Size.Byte && word < Shortcut.LoadDisplacedByte)) return NONE;
  return word + <i32>(size - Size.Word);
}

/** A decoded opcode, with its kind and size replaced if it has a shortcut. */
export function withShortcut(entry: i32, opcode: i32): i32 {
  const kind = entry & KIND_BITS;
  const size: Size = (entry & SIZE_BITS) >> SIZE_SHIFT;
  const shortcut = size === Size.None ? unsizedShortcut(kind, opcode) : sizedShortcut(kind, size, opcode);
  if (shortcut === NONE) return entry;
  const cycles = (entry >> CYCLES_SHIFT) - (shortcut <= Shortcut.FarBranchIfGreater ? TAKEN_CYCLES : 0);
  return (cycles << CYCLES_SHIFT) | SHORTCUT | shortcut;
}

@unmanaged
class Shortcuts {
  @inline
  source<T>(opcode: i32): i32 {
    return cpu.register<T>(opcode & REGISTER_BITS);
  }

  @inline
  moveQuick(opcode: i32): void {
    cpu.setRegister<i32>(operands.otherOf(opcode), cpu.test(<i8>opcode));
  }

  @inline
  quickAddress(opcode: i32): void {
    const step = operands.quickValueOf(opcode);
    cpu.setRegister<i32>(
      opcode & REGISTER_BITS,
      this.source<i32>(opcode) + (opcode & DIRECTION ? -step : step),
    );
  }

  @inline
  move<T>(opcode: i32): void {
    cpu.setRegister<T>(operands.otherOf(opcode), cpu.test(this.source<T>(opcode)));
  }

  @inline
  moveAddress<T>(opcode: i32): void {
    cpu.setRegister<i32>(A0 + operands.otherOf(opcode), this.source<T>(opcode));
  }

  @inline
  test<T>(opcode: i32): void {
    cpu.test(this.source<T>(opcode));
  }

  @inline
  compare<T>(opcode: i32): void {
    adder.compare<T>(cpu.register<T>(operands.otherOf(opcode)), this.source<T>(opcode));
  }

  @inline
  compareAddress<T>(opcode: i32): void {
    adder.compare<i32>(cpu.register<i32>(A0 + operands.otherOf(opcode)), this.source<T>(opcode));
  }

  /** Returns the address past the value. */
  @inline
  compareImmediate<T>(opcode: i32, pc: Address): Address {
    adder.compare<T>(this.source<T>(opcode), bus.fetchAt<T>(pc));
    return pc + sizeof<T>();
  }

  @inline
  add<T>(opcode: i32): void {
    const to = operands.otherOf(opcode);
    cpu.setRegister<T>(to, adder.add<T>(cpu.register<T>(to), this.source<T>(opcode)));
  }

  @inline
  subtract<T>(opcode: i32): void {
    const from = operands.otherOf(opcode);
    cpu.setRegister<T>(from, adder.subtract<T>(cpu.register<T>(from), this.source<T>(opcode)));
  }

  @inline
  addQuick<T>(opcode: i32): void {
    cpu.setRegister<T>(
      opcode & REGISTER_BITS,
      adder.add<T>(this.source<T>(opcode), operands.quickValueOf(opcode)),
    );
  }

  @inline
  subtractQuick<T>(opcode: i32): void {
    cpu.setRegister<T>(
      opcode & REGISTER_BITS,
      adder.subtract<T>(this.source<T>(opcode), operands.quickValueOf(opcode)),
    );
  }

  @inline
  addAddress<T>(opcode: i32): void {
    const to = A0 + operands.otherOf(opcode);
    cpu.setRegister<i32>(to, cpu.register<i32>(to) + this.source<T>(opcode));
  }
}

/** It has no state. Only a method can be marked for inlining. */
export const shortcuts = changetype<Shortcuts>(0);
