// What an opcode is decoded to.

export enum Size {
  Byte,
  Word,
  Long,
  None,
}

/** The instructions that come in sizes. */
export enum Sized {
  Move,
  MoveAddress,
  Test,
  Clear,
  Compare,
  CompareAddress,
  CompareImmediate,
  Add,
  Subtract,
  And,
  Or,
  AddQuick,
  SubtractQuick,
  AddAddress,
  SubtractAddress,
  ShiftRegister,
  MoveMultiple,
  /** Any operation from a register or an immediate into an effective address. */
  Modify,
  ModifyImmediate,
  Not,
  Negate,
  NegateExtended,
  /** ADDX, SUBX, ABCD and SBCD. */
  Extended,
  CompareMemory,
}

export enum Unsized {
  // In the order of their conditions. Each is its opposite too.
  Branch,
  BranchIfHigher,
  BranchIfCarryClear,
  BranchIfNotEqual,
  BranchIfOverflowClear,
  BranchIfPlus,
  BranchIfGreaterOrEqual,
  BranchIfGreater,
  BranchToSubroutine,
  DecrementAndBranch,
  MoveQuick,
  QuickAddress,
  LoadAddress,
  PushAddress,
  Jump,
  JumpToSubroutine,
  Return,
  Link,
  Unlink,
  ExtendByte,
  ExtendWord,
  Swap,
  SetByCondition,
  Bit,
  Exchange,
  NegateDecimal,
  TestAndSet,
  MovePeripheral,
  ModifyFlags,
  ReturnAndRestore,
  Trap,
  TrapOnOverflow,
  Nothing,
  Illegal,
  // From here to MoveToStatus, they read a word at their effective address.
  Multiply,
  Divide,
  ShiftMemory,
  Check,
  MoveFromStatus,
  MoveToFlags,
  // The rest are privileged.
  MoveToStatus,
  ModifyStatus,
  MoveUserStack,
  ReturnFromException,
  Stop,
  Reset,
}

/** An opcode's top four bits. */
export enum Line {
  Immediate,
  MoveByte,
  MoveLong,
  MoveWord,
  Miscellaneous,
  Quick,
  Branch,
  MoveQuick,
  Or,
  Subtract,
  A,
  Compare,
  And,
  Add,
  Shift,
  F,
}

/** Bits 9 to 11 of an opcode on the immediate line. */
export enum Operation {
  Or,
  And,
  Subtract,
  Add,
  Bit,
  ExclusiveOr,
  Compare,
}

export enum BitOperation {
  Test,
  Change,
  Clear,
  Set,
}

/** Bit 8: into the effective address, signed, leftwards, or subtracting, according to the line. */
export const DIRECTION = 0x100;
/** Of MOVEM. */
export const TO_REGISTERS = 0x400;

/** A decoded opcode has its kind in the low six bits, then its size, then the cycles that it always takes. */
export const SIZE_SHIFT = 6;
export const CYCLES_SHIFT = 8;
export const KIND_BITS = 0x3f;
export const SIZE_BITS = 3 << SIZE_SHIFT;
/** Its kind is one of shortcuts.ts. Cycles are even, which leaves their lowest bit free for this. */
export const SHORTCUT = 1 << CYCLES_SHIFT;
