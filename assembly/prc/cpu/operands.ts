// Effective addresses. One is six bits: a mode, then a register.
import { Address } from "../space/map";
import { bus } from "./bus";
import { A0, cpu, SP } from "./state";

// The first effective address of each mode.
export const DATA_REGISTER = 0o00;
export const ADDRESS_REGISTER = 0o10;
export const INDIRECT = 0o20;
export const POSTINCREMENT = 0o30;
export const PREDECREMENT = 0o40;
export const DISPLACED = 0o50;
export const INDEXED = 0o60;
export const ABSOLUTE_SHORT = 0o70;
export const ABSOLUTE_LONG = 0o71;
export const PC_DISPLACED = 0o72;
export const PC_INDEXED = 0o73;
export const IMMEDIATE = 0o74;

const LONG_INDEX = 0x0800;

function addressWithoutRegister(operand: i32): Address {
  if (operand === ABSOLUTE_SHORT) return bus.fetch<i16>();
  if (operand === ABSOLUTE_LONG) return bus.fetch<i32>();
  return operand === PC_DISPLACED ? cpu.pc + bus.fetch<i16>() : operands.indexed(cpu.pc);
}

@unmanaged
class Operands {
  /** The effective address in an opcode's low bits. */
  @inline
  of(opcode: i32): i32 {
    return opcode & 0o77;
  }

  /** The register, count or quick value in an opcode's bits 9 to 11. */
  @inline
  otherOf(opcode: i32): i32 {
    return (opcode >> 9) & 7;
  }

  /** From 1 to 8. */
  @inline
  quickValueOf(opcode: i32): i32 {
    return (((opcode >> 9) - 1) & 7) + 1;
  }

  /** The effective address that a MOVE writes to. Its mode and register are the other way round. */
  @inline
  destinationOf(opcode: i32): i32 {
    return ((opcode >> 3) & 0o70) | ((opcode >> 9) & 7);
  }

  @inline
  indexed(base: Address): Address {
    return this.indexedBy(base, bus.fetch<i16>());
  }

  @inline
  indexedBy(base: Address, extension: i32): Address {
    const index = cpu.register<i32>((extension >> 12) & 0xf);
    return base + select<i32>(index, <i16>index, extension & LONG_INDEX) + <i8>extension;
  }

  /** The commonest modes are tested first. A byte moves the stack pointer by two. */
  @inline
  address<T>(operand: i32): Address {
    const register = A0 + (operand & 7);
    const base = cpu.register<i32>(register);
    const mode = operand & 0o70;
    const step = sizeof<T>() === 1 ? 1 + i32(register === SP) : <i32>sizeof<T>();
    if (mode === DISPLACED) return base + bus.fetch<i16>();
    if (mode === INDIRECT) return base;
    if (mode === POSTINCREMENT) {
      cpu.setRegister<i32>(register, base + step);
      return base;
    }
    if (mode === PREDECREMENT) {
      cpu.setRegister<i32>(register, base - step);
      return base - step;
    }
    return mode === INDEXED ? this.indexed(base) : addressWithoutRegister(operand);
  }

  @inline
  read<T>(operand: i32): i32 {
    return operand < INDIRECT ? cpu.register<T>(operand) : readMemory<T>(operand);
  }

  /** As `read`, with no call. */
  @inline
  readInPlace<T>(operand: i32): i32 {
    if (operand < INDIRECT) return cpu.register<T>(operand);
    return operand === IMMEDIATE ? bus.fetch<T>() : bus.read<T>(this.address<T>(operand));
  }

  @inline
  write<T>(operand: i32, value: i32): void {
    if (operand < INDIRECT) cpu.setRegister<T>(operand, value);
    else bus.write<T>(this.address<T>(operand), value);
  }

  /** To the operand that was read last. */
  @inline
  writeBack<T>(operand: i32, value: i32): void {
    if (operand < INDIRECT) cpu.setRegister<T>(operand, value);
    else rewriteMemory<T>(value);
  }
}

/** It has no state. Only a method can be marked for inlining. */
export const operands = changetype<Operands>(0);

function readMemory<T>(operand: i32): i32 {
  if (operand === IMMEDIATE) return bus.fetch<T>();
  const address = operands.address<T>(operand);
  cpu.operand = address;
  return bus.read<T>(address);
}

function rewriteMemory<T>(value: i32): void {
  bus.write<T>(cpu.operand, value);
}

/** For the modes that name an address and change no register. */
export function controlAddress(operand: i32): Address {
  return operands.address<i32>(operand);
}
