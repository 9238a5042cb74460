// Address errors and bus errors. They come in the middle of an instruction, so what they leave depends on
// the order of the microcode's steps. That is put right here, where it costs other instructions nothing.
import { Access, bus, rewindToFault } from "./bus";
import { addressingCycles, decode } from "./decode";
import { beginException, takeHalt, Vector } from "./exceptions";
import { CYCLES_SHIFT, KIND_BITS, SIZE_SHIFT, Size, Sized, Unsized } from "./instructions";
import {
  ABSOLUTE_LONG,
  DISPLACED,
  INDEXED,
  INDIRECT,
  operands,
  PC_DISPLACED,
  PC_INDEXED,
  POSTINCREMENT,
  PREDECREMENT,
} from "./operands";
import { A0, cpu, Halt, SUPERVISOR } from "./state";

const ACCESS_FAULT_CYCLES = 50;
const BUS_CYCLES = 4;
const STEP_DOWN_CYCLES = 2;

// The status word of an access fault. Its other bits are the opcode's.
const OPCODE_BITS = 0xffe0;
const WAS_READ = 0x10;
const SUPERVISOR_SPACE = 4;
const PROGRAM_SPACE = 2;
const DATA_SPACE = 1;

function step(operand: i32, bytes: i32): void {
  const register = A0 + (operand & 7);
  cpu.setRegister<i32>(register, cpu.register<i32>(register) + bytes);
}

/** A long number that goes downwards has its lower half taken first, before the register moves. */
function stopAtLowerHalf(operand: i32): void {
  step(operand, 4);
  bus.faultAddress += 2;
}

// Each of the next five gives the cycles up to the end of the access that failed.

function stopReading(operand: i32, isLong: bool): i32 {
  const mode = operand & 0o70;
  const isRelative = operand === PC_DISPLACED || operand === PC_INDEXED;
  if (isRelative) bus.faultAccess = Access.Fetch;
  if (isRelative || mode === DISPLACED || mode === INDEXED) cpu.pc -= 2;
  else if (mode === PREDECREMENT && !isLong) cpu.pc += 2;
  else if (mode === POSTINCREMENT && isLong) step(operand, -4);
  return addressingCycles(operand, false);
}

function stopMoving(source: i32, destination: i32, isLong: bool): i32 {
  const mode = destination & 0o70;
  if (mode < DISPLACED) cpu.pc += 2;
  // After a read from memory, it writes without waiting for the word that follows a long address.
  const isEarly = destination === ABSOLUTE_LONG && source >= INDIRECT && source <= PC_INDEXED;
  if (isEarly) cpu.pc -= 2;
  if (mode === POSTINCREMENT) step(destination, isLong ? -4 : -2);
  if (mode === PREDECREMENT && isLong) stopAtLowerHalf(destination);
  // It has fetched the next opcode already.
  else if (mode === PREDECREMENT) cpu.opcode = bus.read<i16>(cpu.pc - 2);
  const more = isEarly ? -BUS_CYCLES : mode === PREDECREMENT ? STEP_DOWN_CYCLES : 0;
  return addressingCycles(source, isLong) + addressingCycles(destination, false) + more;
}

/** For the instructions that step two address registers. */
function stopPair(opcode: i32, isLong: bool, isUpwards: bool): i32 {
  const isSource = (cpu.register<i32>(A0 + (opcode & 7)) & 1) !== 0;
  const operand = isSource ? opcode : operands.otherOf(opcode);
  cpu.pc += 2;
  if (isUpwards) step(operand, (isSource ? 2 : 0) - (isLong ? 4 : 2));
  else if (isLong) stopAtLowerHalf(operand);
  const earlier = isSource ? 0 : isLong ? 2 * BUS_CYCLES : BUS_CYCLES;
  return earlier + addressingCycles(isUpwards ? POSTINCREMENT : PREDECREMENT, false);
}

function stopMultiple(operand: i32, isLong: bool): i32 {
  const isDownwards = (operand & 0o70) === PREDECREMENT;
  cpu.pc += 2;
  if (isDownwards && isLong) bus.faultAddress += 2;
  if (operand === PC_DISPLACED || operand === PC_INDEXED) bus.faultAccess = Access.Fetch;
  return addressingCycles(operand, false) + BUS_CYCLES - (isDownwards ? STEP_DOWN_CYCLES : 0);
}

function stopSized(kind: Sized, opcode: i32, isLong: bool): i32 {
  const operand = operands.of(opcode);
  if (kind === Sized.MoveMultiple) return stopMultiple(operand, isLong);
  if (kind === Sized.Extended || kind === Sized.CompareMemory)
    return stopPair(opcode, isLong, kind === Sized.CompareMemory);
  if (bus.faultAccess === Access.Write) return stopMoving(operand, operands.destinationOf(opcode), isLong);
  const hasImmediate = kind === Sized.CompareImmediate || kind === Sized.ModifyImmediate;
  return stopReading(operand, isLong) + (!hasImmediate ? 0 : isLong ? 2 * BUS_CYCLES : BUS_CYCLES);
}

function stopJumping(kind: Unsized, opcode: i32): void {
  const operand = operands.of(opcode);
  if (kind === Unsized.JumpToSubroutine) cpu.cycles += 2 * BUS_CYCLES;
  else if (kind === Unsized.BranchToSubroutine) cpu.pc = bus.faultAddress;
  else if (kind === Unsized.Jump && operand >= DISPLACED) cpu.pc -= operand === ABSOLUTE_LONG ? 4 : 2;
  else if (kind <= Unsized.BranchIfGreater && !(opcode & 0xff)) cpu.pc -= 2;
}

/** In place of the whole instruction's cycles. */
function charge(entry: i32, cycles: i32): void {
  cpu.cycles += (entry >> CYCLES_SHIFT) - cycles - BUS_CYCLES;
}

function stopAtAddressError(opcode: i32): void {
  const entry = decode(opcode);
  const kind = entry & KIND_BITS;
  const size: Size = (entry >> SIZE_SHIFT) & 3;
  if (size !== Size.None) charge(entry, stopSized(kind, opcode, size === Size.Long));
  else if (bus.faultAccess === Access.Fetch) stopJumping(kind, opcode);
  else if (kind === Unsized.Unlink) {
    cpu.pc += 2;
    cpu.cycles += BUS_CYCLES;
  } else if (kind >= Unsized.Multiply && kind <= Unsized.MoveToStatus)
    charge(entry, stopReading(operands.of(opcode), false));
}

/** After a halt for an address error or a bus error. */
export function raiseAccessFault(): void {
  rewindToFault();
  const vector = takeHalt() === Halt.AddressError ? Vector.AddressError : Vector.BusError;
  if (vector === Vector.AddressError) stopAtAddressError(cpu.opcode);
  const access = bus.faultAccess;
  const address = bus.faultAddress;
  const space =
    (cpu.system & SUPERVISOR ? SUPERVISOR_SPACE : 0) | (access === Access.Fetch ? PROGRAM_SPACE : DATA_SPACE);
  cpu.cycles -= ACCESS_FAULT_CYCLES;
  cpu.isAbandoned = true;
  beginException();
  bus.push<i16>(cpu.opcode);
  bus.push<i32>(address);
  bus.push<i16>((cpu.opcode & OPCODE_BITS) | (access === Access.Write ? 0 : WAS_READ) | space);
  bus.jump(bus.read<i32>(4 * vector));
}
