// The system's reads and writes of the program's memory. A program chooses these addresses, so every one is checked.
import { crash } from "../fault";
import { Address, BASE, ROM, ROM_END } from "./map";

/** Where so many bytes of the program's lie in the core's memory. */
export function readable(address: Address, bytes: i32): usize {
  if (<u32>address > <u32>ROM_END || <u32>bytes > <u32>(ROM_END - address))
    crash("it gave the system a wild address", address);
  return BASE + address;
}

export function writable(address: Address, bytes: i32): usize {
  if (<u32>address > <u32>ROM || <u32>bytes > <u32>(ROM - address))
    crash("it had the system write to a wild address", address);
  return BASE + address;
}

export function readByte(address: Address): i32 {
  return load<u8>(readable(address, 1));
}

export function readWord(address: Address): i32 {
  return bswap<u16>(load<u16>(readable(address, 2)));
}

export function readShort(address: Address): i32 {
  return <i16>readWord(address);
}

export function readLong(address: Address): i32 {
  return bswap<i32>(load<i32>(readable(address, 4)));
}

export function writeByte(address: Address, value: i32): void {
  store<u8>(writable(address, 1), value);
}

export function writeWord(address: Address, value: i32): void {
  store<u16>(writable(address, 2), bswap<u16>(<u16>value));
}

export function writeLong(address: Address, value: i32): void {
  store<i32>(writable(address, 4), bswap<i32>(value));
}

export function readBits(address: Address, shift: i32, width: i32): i32 {
  return (readLong(address) >>> shift) & ((1 << width) - 1);
}

export function writeBits(address: Address, shift: i32, width: i32, value: i32): void {
  const mask = ((1 << width) - 1) << shift;
  writeLong(address, (readLong(address) & ~mask) | ((value << shift) & mask));
}

// A call gives further results through pointers, any of which may be null.

export function giveByte(to: Address, value: i32): void {
  if (to) writeByte(to, value);
}

export function giveWord(to: Address, value: i32): void {
  if (to) writeWord(to, value);
}

export function giveLong(to: Address, value: i32): void {
  if (to) writeLong(to, value);
}
