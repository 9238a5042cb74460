// The 68000's registers, and the reasons for which it stops.
import { Address } from "../space/map";

export const A0 = 8;
export const SP = 15;
const REGISTERS = 16;

export const TRACE = 0x8000;
export const SUPERVISOR = 0x2000;
const SYSTEM_BITS = 0xa700;
const EXTEND_BIT = 4;
const NEGATIVE_BIT = 3;
const ZERO_BIT = 2;
const OVERFLOW_BIT = 1;
const SIGN_BIT = 31;

/** Taken from the cycles to end the instruction loop, which so has one thing to test. */
export const HALT_BIAS = 0x40000000;

export enum Halt {
  None,
  Tracing,
  /** It has jumped to where there is no RAM. */
  Left,
  /** STOP, which waits for an interrupt. */
  Stopped,
  AddressError,
  BusError,
}

/** D0 to D7 and A0 to A7 lie just before it, in the order in which an instruction numbers them. */
@unmanaged
export class Processor {
  pc: Address = 0;
  /** Left to run. */
  cycles: i32 = 0;
  /** N is this one's sign, and V that of `overflow`. Z is set while `nonZero` is 0. */
  negative: i32 = 0;
  nonZero: i32 = 0;
  overflow: i32 = 0;
  /** 0 or 1. */
  carry: i32 = 0;
  extend: i32 = 0;
  /** The status register's upper byte, in place. */
  system: i32 = 0;
  /** The stack pointer that is not in A7. */
  otherSp: Address = 0;
  opcode: i32 = 0;
  /** Of the latest operand in memory. */
  operand: Address = 0;
  halted: Halt = Halt.None;
  /** An instruction was refused or cut short, and so is not traced. */
  isAbandoned: bool = false;

  @inline
  register<T>(index: i32): i32 {
    return <i32>load<T>(<usize>(index << 2), REGISTER_FILE);
  }

  /** A narrow value is merged in, since a narrow store would stall the next wide load. */
  @inline
  setRegister<T>(index: i32, value: i32): void {
    const kept = sizeof<T>() === 4 ? 0 : sizeof<T>() === 2 ? ~0xffff : ~0xff;
    store<i32>(<usize>(index << 2), (this.register<i32>(index) & kept) | (value & ~kept), REGISTER_FILE);
  }

  @inline
  get sp(): Address {
    return this.register<i32>(SP);
  }

  /** It costs a call, so the instruction loop sets the register by its number. */
  set sp(address: Address) {
    this.setRegister<i32>(SP, address);
  }

  /** The flags after a move or a logical operation. Values are always sign-extended. */
  @inline
  test(value: i32): i32 {
    this.negative = this.nonZero = value;
    this.overflow = this.carry = 0;
    return value;
  }

  get flags(): i32 {
    return (
      (this.extend << EXTEND_BIT) |
      (i32(this.negative < 0) << NEGATIVE_BIT) |
      (i32(!this.nonZero) << ZERO_BIT) |
      (i32(this.overflow < 0) << OVERFLOW_BIT) |
      this.carry
    );
  }

  set flags(bits: i32) {
    this.extend = (bits >> EXTEND_BIT) & 1;
    this.negative = bits << (SIGN_BIT - NEGATIVE_BIT);
    this.nonZero = ~bits & (1 << ZERO_BIT);
    this.overflow = bits << (SIGN_BIT - OVERFLOW_BIT);
    this.carry = bits & 1;
  }

  get status(): i32 {
    return this.system | this.flags;
  }

  set status(bits: i32) {
    if ((bits ^ this.system) & SUPERVISOR) {
      const sp = this.sp;
      this.sp = this.otherSp;
      this.otherSp = sp;
    }
    this.system = bits & SYSTEM_BITS;
    this.flags = bits;
  }

  /** Of two reasons in one instruction, the graver holds. */
  halt(reason: Halt): void {
    if (!this.halted) this.cycles -= HALT_BIAS;
    this.halted = max(this.halted, reason);
  }
}

export const STATE_BYTES: i32 = 4 * REGISTERS + <i32>offsetof<Processor>();
export const REGISTER_FILE: usize = memory.data(STATE_BYTES);
export const cpu = changetype<Processor>(REGISTER_FILE + 4 * REGISTERS);
