// Runs the program's code, and answers when it leaves RAM: for a system call, an exception, or a
// return to the system.
import { CALL_COUNT } from "../../generated/call-names";
import { bus } from "../cpu/bus";
import { VECTORS, Vector } from "../cpu/exceptions";
import { execute } from "../cpu/execute";
import { A0, cpu, Halt, SUPERVISOR } from "../cpu/state";
import { crash, lack, lackNumbered } from "../fault";
import { readLong, readWord, writeLong, writeWord } from "../space/access";
import { Address, BASE, PROTECTED, ROM, SCREEN } from "../space/map";
import { sleep, spend, yieldIfDue } from "./task";

// Addresses in ROM that stand for the system's code. Only the first words are there, to stop code that runs off the RAM.
const GUARD_BYTES = 16;
const ILLEGAL_OPCODE: u16 = 0x4afc;
const RETURN: Address = ROM + GUARD_BYTES;
const HANDLERS: Address = RETURN + 2;
const CALLS: Address = HANDLERS + 2 * VECTORS;
export const ROM_DATA: Address = CALLS + 2 * CALL_COUNT;

export const FIRST_CALL = 0xa000;
export const FIRST_LIBRARY_CALL = 0xa800;
const ARM_CALL = 0xa45a;
const SYSTEM_TRAP = Vector.FirstTrap + 15;
const DEBUGGER_TRAP = Vector.FirstTrap + 8;
const FRAME_BYTES = 6;
/** An access fault's frame has a word, then the address. */
const FAULT_ADDRESS_OFFSET = 2;
/** Palm OS keeps variables of its own above the vectors. Each byte there is this, so that following one is noticed. */
const PRIVATE_BYTE = 0xf0;
const PRIVATE_POINTER = 0xf0f0;
const CALL_CYCLES = 200;
const MAX_NESTING = 40;

class Program {
  /** By call: the address that the program has put in its place, or 0. */
  readonly patches: StaticArray<Address> = new StaticArray<Address>(CALL_COUNT);
  /** These are handed in, since the calls themselves run the program. */
  answer: (call: i32, values: Address) => i32 = (_call: i32, _values: Address): i32 => 0;
  findLibraryCall: (library: i32, call: i32) => Address = (_library: i32, _call: i32): Address => 0;
  nesting: i32 = 0;
  /** A long jump has set the registers, and is leaving the calls whose stack lies below this. */
  jumpSp: Address = 0;
}

export const program = new Program();

export function resetProcessor(): void {
  for (let offset = 0; offset < GUARD_BYTES; offset += 2)
    store<u16>(BASE + ROM + offset, bswap<u16>(ILLEGAL_OPCODE));
  for (let vector = 0; vector < VECTORS; vector++) writeLong(4 * vector, HANDLERS + 2 * vector);
  memory.fill(BASE + 4 * VECTORS, <u8>PRIVATE_BYTE, SCREEN - 4 * VECTORS);
  cpu.system = SUPERVISOR;
  cpu.flags = 0;
  bus.writeLimit = PROTECTED;
}

export function addressOfCall(call: i32): Address {
  return program.patches[call] ? program.patches[call] : CALLS + 2 * call;
}

/** Room on the program's stack, until the system call under way returns. */
export function reserve(bytes: i32): Address {
  cpu.sp -= (bytes + 1) & ~1;
  return cpu.sp;
}

/** Gives back what was reserved last, for a call that reserves in a loop. */
export function release(bytes: i32): void {
  cpu.sp += (bytes + 1) & ~1;
}

// The arguments of `callProgram` are pushed last first.

export function pushWord(value: i32): void {
  writeWord(reserve(2), value);
}

export function pushLong(value: i32): void {
  writeLong(reserve(4), value);
}

/** Whether a long jump has left the system call under way, which must then end as soon as it can. */
export function isAbandoned(): bool {
  return program.jumpSp !== 0;
}

/** TRAP #15 and a word act as a jump to a subroutine. */
function beginCall(): void {
  const after = readLong(cpu.sp + 2);
  const status = readWord(cpu.sp);
  cpu.sp += FRAME_BYTES;
  cpu.status = status;
  const trap = readWord(after);
  const library = readWord(cpu.sp);
  pushLong(after + 2);
  if (trap >= FIRST_LIBRARY_CALL) {
    cpu.pc = program.findLibraryCall(library, trap - FIRST_LIBRARY_CALL);
    if (!cpu.pc) answerCall(trap - FIRST_CALL);
  } else if (trap < FIRST_CALL) crash("it made a system call with no number", after);
  else if (trap - FIRST_CALL < CALL_COUNT) cpu.pc = addressOfCall(trap - FIRST_CALL);
  else if (trap === ARM_CALL) lack("an ARM processor and Palm OS 5");
  else lackNumbered("a system call of Palm OS 4 or 5, number ", trap);
}

function answerCall(call: i32): void {
  const after = readLong(cpu.sp);
  const values = cpu.sp + 4;
  cpu.sp = values;
  spend(CALL_CYCLES);
  const result = program.answer(call, values);
  if (isAbandoned()) return;
  // A pointer is expected in A0 and a number in D0. Neither register need be kept.
  cpu.setRegister<i32>(0, result);
  cpu.setRegister<i32>(A0, result);
  cpu.sp = values;
  cpu.pc = after;
}

function handleException(vector: Vector): void {
  if (vector === SYSTEM_TRAP) beginCall();
  else if (vector === Vector.BusError && readWord(cpu.sp + FAULT_ADDRESS_OFFSET) === PRIVATE_POINTER)
    lack("Palm OS's private variables in low memory");
  else if (vector === Vector.BusError)
    crash("it reached for memory that it has not got", readLong(cpu.sp + FAULT_ADDRESS_OFFSET));
  else if (vector === Vector.AddressError)
    crash("it used an odd address", readLong(cpu.sp + FAULT_ADDRESS_OFFSET));
  else {
    const place = readLong(cpu.sp + 2);
    if (vector === Vector.DivideByZero) crash("it divided by zero", place);
    if (vector === Vector.Illegal || vector === Vector.LineA || vector === Vector.LineF)
      crash("it ran into an illegal instruction", place);
    crash(
      vector === DEBUGGER_TRAP ? "it called for a debugger" : "it raised an exception that nothing handles",
      place,
    );
  }
}

function step(): void {
  const pc = cpu.pc;
  if (pc & 1) crash("it jumped to an odd address", pc);
  else if (<u32>pc < <u32>ROM) {
    const halt = execute();
    if (halt >= Halt.AddressError) crash("its stack pointer is wild", cpu.sp);
    // The system's timer would interrupt it.
    if (halt === Halt.Stopped) sleep(1);
  } else if (pc >= CALLS && pc < ROM_DATA) answerCall((pc - CALLS) >> 1);
  else if (pc >= HANDLERS && pc < CALLS) handleException((pc - HANDLERS) >> 1);
  else crash("it jumped to a wild address", pc);
}

/** Calls the program's code with the arguments that were pushed, which take so many bytes. Gives D0. */
export function callProgram(code: Address, argumentBytes: i32): i32 {
  if (isAbandoned()) return 1;
  if (++program.nesting > MAX_NESTING) crash("its calls to the system nest too deeply");
  const sp = cpu.sp + argumentBytes;
  pushLong(RETURN);
  cpu.pc = code;
  while (cpu.pc !== RETURN && <u32>program.jumpSp < <u32>sp) {
    if (isAbandoned()) cpu.sp = program.jumpSp;
    program.jumpSp = 0;
    yieldIfDue();
    step();
  }
  program.nesting--;
  if (!isAbandoned()) cpu.sp = sp;
  return cpu.register<i32>(0);
}
