// A bare 68000 for tests: the processor and its memory, with no system.
import { bus } from "../../../../assembly/prc/cpu/bus";
import { decode } from "../../../../assembly/prc/cpu/decode";
import { execute, runUntraced } from "../../../../assembly/prc/cpu/execute";
import { cpu } from "../../../../assembly/prc/cpu/state";
import { BASE, ROM } from "../../../../assembly/prc/space/map";

bus.isPlain = true;
bus.writeLimit = ROM;

export { decode, execute, runUntraced };

export function base(): usize {
  return BASE;
}

/** In place of 16 MB of RAM, the handheld's address space. */
export function protect(writeLimit: i32): void {
  bus.isPlain = false;
  bus.writeLimit = writeLimit;
}

export function register(index: i32): i32 {
  return cpu.register<i32>(index);
}

export function setRegister(index: i32, value: i32): void {
  cpu.setRegister<i32>(index, value);
}

export function otherSp(): i32 {
  return cpu.otherSp;
}

export function setOtherSp(address: i32): void {
  cpu.otherSp = address;
}

export function pc(): i32 {
  return cpu.pc;
}

export function setPc(address: i32): void {
  cpu.pc = address;
}

export function status(): i32 {
  return cpu.status;
}

export function setStatus(bits: i32): void {
  cpu.status = bits;
}

export function cycles(): i32 {
  return cpu.cycles;
}

export function setCycles(count: i32): void {
  cpu.cycles = count;
}
