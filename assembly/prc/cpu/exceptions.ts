// Exceptions: each stacks a frame, and goes on at the address in its vector.
import { bus } from "./bus";
import { cpu, HALT_BIAS, Halt, SUPERVISOR, TRACE } from "./state";

export enum Vector {
  BusError = 2,
  AddressError,
  Illegal,
  DivideByZero,
  Check,
  Overflow,
  Privilege,
  Trace,
  LineA,
  LineF,
  FirstTrap = 32,
}

export const VECTORS = 64;
export const EXCEPTION_CYCLES = 34;

export function beginException(): void {
  const status = cpu.status;
  cpu.status = (status | SUPERVISOR) & ~TRACE;
  bus.push<i32>(cpu.pc);
  bus.push<i16>(status);
}

export function raise(vector: Vector): void {
  beginException();
  bus.jump(bus.read<i32>(4 * vector));
}

/** For an instruction that is not carried out: the frame points at it, and it costs what an exception does. */
export function refuseInstruction(vector: Vector, cyclesCharged: i32 = 0): void {
  cpu.pc -= 2;
  cpu.isAbandoned = true;
  cpu.cycles += cyclesCharged - EXCEPTION_CYCLES;
  raise(vector);
}

/** Lets a halted processor run again, and tells why it halted. */
export function takeHalt(): Halt {
  const reason = cpu.halted;
  if (reason) cpu.cycles += HALT_BIAS;
  cpu.halted = Halt.None;
  return reason;
}
