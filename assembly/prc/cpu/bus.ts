// The processor's reads, writes and jumps. One that cannot be made halts it; the rest of that
// instruction is then taken back.
import { isRegister, readRegister, writeRegister } from "../space/hardware";
import { Address, BASE, ROM, ROM_END } from "../space/map";
import { cpu, Halt, REGISTER_FILE, SP, STATE_BYTES } from "./state";

/** The 68000 has 24 address lines. */
const ADDRESS_LINES = 0xffffff;

export enum Access {
  Write,
  Read,
  Fetch,
}

const stateAtFault: usize = memory.data(STATE_BYTES);

function refuse(address: Address, access: Access, reason: Halt): void {
  if (cpu.halted >= Halt.AddressError) return;
  cpu.halt(reason);
  bus.faultAddress = address;
  bus.faultAccess = access;
  bus.limitBeforeFault = bus.writeLimit;
  bus.writeLimit = 0;
  memory.copy(stateAtFault, REGISTER_FILE, STATE_BYTES);
}

/** Puts the registers back as they were at the access that failed. */
export function rewindToFault(): void {
  memory.copy(REGISTER_FILE, stateAtFault, STATE_BYTES);
  bus.writeLimit = bus.limitBeforeFault;
}

function isServed(address: Address, bytes: i32, access: Access): bool {
  if (bytes > 1 && address & 1) refuse(address, access, Halt.AddressError);
  else if (!bus.isPlain && !isRegister(address)) refuse(address, access, Halt.BusError);
  return cpu.halted < Halt.AddressError;
}

function readSlowly(address: Address, bytes: i32): i32 {
  if (!isServed(address, bytes, Access.Read)) return 0;
  let value = 0;
  for (let at = address; at !== address + bytes; at++)
    value = (value << 8) | (bus.isPlain ? <i32>load<u8>(at & ADDRESS_LINES, BASE) : readRegister(at));
  return value;
}

function writeSlowly(address: Address, bytes: i32, value: i32): void {
  if (!isServed(address, bytes, Access.Write)) return;
  for (let index = 0; index < bytes; index++) {
    const byte = (value >> (8 * (bytes - 1 - index))) & 0xff;
    if (bus.isPlain) store<u8>((address + index) & ADDRESS_LINES, byte, BASE);
    else writeRegister(address + index, byte);
  }
}

function jumpSlowly(target: Address): void {
  if (target & 1) refuse(target, Access.Fetch, Halt.AddressError);
  else if (!bus.isPlain) cpu.halt(Halt.Left);
}

@unmanaged
class Bus {
  /** Writes below this are to RAM that is open to the program. */
  writeLimit: Address = 0;
  limitBeforeFault: Address = 0;
  faultAddress: Address = 0;
  faultAccess: Access = Access.Write;
  /** For a bare processor: 16 MB of RAM, and nothing else. The core's memory must be that large. */
  isPlain: bool = false;

  /** Whether `peek` can make it. */
  @inline
  isPlainRead<T>(address: Address): bool {
    return this.isAligned<T>(address) && <u32>address <= <u32>(ROM_END - sizeof<T>());
  }

  /** Whether `poke` can make it. */
  @inline
  isPlainWrite<T>(address: Address): bool {
    return this.isAligned<T>(address) && <u64>(<u32>address) + sizeof<T>() <= <u64>(<u32>this.writeLimit);
  }

  @inline
  isPlainJump(target: Address): bool {
    return this.isAligned<i16>(target) && <u32>target < <u32>ROM;
  }

  /** Sign-extended. */
  @inline
  read<T>(address: Address): i32 {
    return this.isPlainRead<T>(address) ? this.peek<T>(address) : <i32>(<T>readSlowly(address, sizeof<T>()));
  }

  @inline
  write<T>(address: Address, value: i32): void {
    if (this.isPlainWrite<T>(address)) this.poke<T>(address, value);
    else writeSlowly(address, sizeof<T>(), value);
  }

  /** The next word or two of the instruction. Only a jump can take the program counter out of RAM. */
  @inline
  fetch<T>(): i32 {
    const pc = cpu.pc;
    cpu.pc = pc + (sizeof<T>() === 4 ? 4 : 2);
    return this.fetchAt<T>(pc);
  }

  @inline
  fetchAt<T>(pc: Address): i32 {
    return this.peek<T>((pc & ADDRESS_LINES) + i32(sizeof<T>() === 1));
  }

  /** A word with its bytes swapped, which is the quickest to read. */
  @inline
  fetchSwappedAt(pc: Address): i32 {
    return load<u16>(pc & ADDRESS_LINES, BASE);
  }

  @inline
  jump(target: Address): void {
    if (!this.isPlainJump(target)) jumpSlowly(target);
    cpu.pc = target;
  }

  @inline
  push<T>(value: i32): void {
    const sp = cpu.sp - sizeof<T>();
    cpu.setRegister<i32>(SP, sp);
    this.write<T>(sp, value);
  }

  @inline
  pop<T>(): i32 {
    const sp = cpu.sp;
    cpu.setRegister<i32>(SP, sp + sizeof<T>());
    return this.read<T>(sp);
  }

  @inline
  peek<T>(address: Address): i32 {
    if (sizeof<T>() === 1) return load<i8>(address, BASE);
    if (sizeof<T>() === 2) return ((<i32>load<i8>(address, BASE)) << 8) | <i32>load<u8>(address, BASE + 1);
    return this.swapped(load<i32>(address, BASE));
  }

  @inline
  poke<T>(address: Address, value: i32): void {
    if (sizeof<T>() === 1) store<u8>(address, value, BASE);
    else if (sizeof<T>() === 2) store<u16>(address, (value << 8) | ((value >> 8) & 0xff), BASE);
    else store<i32>(address, this.swapped(value), BASE);
  }

  @inline
  private isAligned<T>(address: Address): bool {
    return sizeof<T>() === 1 || !(address & 1);
  }

  @inline
  private swapped(value: i32): i32 {
    return rotl<i32>(value & 0xff00ff00, 8) | rotr<i32>(value & 0x00ff00ff, 8);
  }
}

export const bus = changetype<Bus>(memory.data(offsetof<Bus>()));
