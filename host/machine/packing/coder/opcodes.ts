// What the code's model knows of WebAssembly's instructions.

export enum Op {
  Block = 0x02,
  If = 0x04,
  Else = 0x05,
  End = 0x0b,
  Branch = 0x0c,
  BranchIf = 0x0d,
  BranchTable = 0x0e,
  Return = 0x0f,
  Call = 0x10,
  CallIndirect = 0x11,
  Drop = 0x1a,
  Select = 0x1b,
  LocalGet = 0x20,
  LocalSet = 0x21,
  LocalTee = 0x22,
  GlobalGet = 0x23,
  GlobalSet = 0x24,
  FirstLoad = 0x28,
  FirstStore = 0x36,
  MemorySize = 0x3f,
  Const = 0x41,
  ConstF32 = 0x43,
  ConstF64 = 0x44,
  IsZero = 0x45,
  FirstConversion = 0xa7,
  Bulk = 0xfc,
  Vector = 0xfd,
  /** Stands for the list of locals that a function starts with. */
  Locals = 0xff,
}

const MEMORY_COPY = 10;
const MEMORY_FILL = 11;
/** The vector instructions below this are loads and a store. */
const VECTOR_CONST = 12;

/** A bit for each instruction before `local.get` that has an operand. */
const CONTROL_WITH_OPERAND = (0b111 << Op.Block) | (0b110111 << Op.Branch);

/** The commonest first. */
const COMMON = memory.data<u8>([
  0x20, 0x41, 0x10, 0x0b, 0x28, 0x23, 0x04, 0x6a, 0x21, 0x22, 0x36, 0x46, 0x05, 0x45, 0x6b, 0x74, 0x0c, 0x1b,
  0x71, 0x02, 0x72, 0x03, 0x2d, 0x48, 0x0f, 0x0d, 0x47, 0x24, 0x4a, 0x6c,
]);
const COMMON_COUNT = 30;

/** An opcode is coded as this, which is small for a common one. */
export function rankOf(op: i32): i32 {
  for (let rank = 0; rank < COMMON_COUNT; rank++) if (load<u8>(rank, COMMON) === op) return rank;
  return COMMON_COUNT + op;
}

export function opcodeOf(rank: i32): i32 {
  return rank < COMMON_COUNT ? load<u8>(rank, COMMON) : rank - COMMON_COUNT;
}

export function isBetween(op: i32, first: Op, last: Op): bool {
  return u32(op - first) <= u32(last - first);
}

/** In numbers, or for a float in bytes. */
export function operandCount(op: i32): i32 {
  if (op > Op.ConstF64) return i32(op >= Op.Bulk);
  if (op >= Op.ConstF32) return op > Op.ConstF32 ? 8 : 4;
  if (op === Op.CallIndirect || isBetween(op, Op.FirstLoad, Op.MemorySize - 1)) return 2;
  return op >= Op.LocalGet ? 1 : (CONTROL_WITH_OPERAND >> op) & 1;
}

/** How many more follow from the first. */
export function furtherOperands(op: i32, first: i32): i32 {
  if (op === Op.BranchTable) return first + 1;
  if (op === Op.Locals) return 2 * first;
  if (op === Op.Bulk && first >= MEMORY_COPY) return first === MEMORY_FILL ? 1 : 2;
  return op === Op.Vector && first < VECTOR_CONST ? 2 : 0;
}
