// The instruction loop. It makes no system call itself, and so is never suspended: it halts, and its caller answers.
import { Address } from "../space/map";
import { bus } from "./bus";
import { decode } from "./decode";
import { EXCEPTION_CYCLES, raise, takeHalt, Vector } from "./exceptions";
import { raiseAccessFault } from "./faults";
import { Condition, flow } from "./flow";
import { CYCLES_SHIFT, KIND_BITS, SHORTCUT, SIZE_BITS, SIZE_SHIFT, Size } from "./instructions";
import { DISPLACED, INDEXED } from "./operands";
import { FAR_UNTAKEN_CYCLES, Shortcut, shortcuts, TAKEN_CYCLES, withShortcut } from "./shortcuts";
import { sized } from "./sized";
import { cpu, Halt, TRACE } from "./state";
import { EXTENSION_BYTES, transfers } from "./transfers";
import { unsized } from "./unsized";

const NO_TARGET: Address = -1;
const OPCODES = 0x10000;
/** By opcode, with its bytes swapped; 0 until it is first met, so that a machine starts at once. */
const decoded: usize = memory.data(2 * OPCODES);

/** Decodes the opcode under way, which this once takes no shortcut. */
function learn(): i32 {
  const entry = decode(cpu.opcode);
  store<u16>((<usize>bswap<u16>(<u16>cpu.opcode)) << 1, withShortcut(entry, cpu.opcode), decoded);
  return entry;
}

/** `pc` and `cycles` stand in for the processor's own, which are brought up to date for all but a shortcut. */
function runInstructions(): void {
  let pc = cpu.pc;
  let cycles = cpu.cycles;
  do {
    const swapped = bus.fetchSwappedAt(pc);
    const opcode = ((swapped & 0xff) << 8) | (swapped >> 8);
    let entry = <i32>load<u16>(swapped << 1, decoded);
    pc += 2;
    if (entry & SHORTCUT) {
      const charged = (entry ^ SHORTCUT) >> CYCLES_SHIFT;
      cycles -= charged;
      let target = NO_TARGET;
      // Only a branch that is taken, and a transfer that cannot be made, leave the switch by its end.
      switch (entry & KIND_BITS) {
        case Shortcut.Branch:
          if (!flow.holds(Condition.True, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.BranchIfHigher:
          if (!flow.holds(Condition.Higher, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.BranchIfCarryClear:
          if (!flow.holds(Condition.CarryClear, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.BranchIfNotEqual:
          if (!flow.holds(Condition.NotEqual, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.BranchIfOverflowClear:
          if (!flow.holds(Condition.OverflowClear, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.BranchIfPlus:
          if (!flow.holds(Condition.Plus, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.BranchIfGreaterOrEqual:
          if (!flow.holds(Condition.GreaterOrEqual, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.BranchIfGreater:
          if (!flow.holds(Condition.Greater, opcode)) continue;
          target = pc + <i8>opcode;
          break;
        case Shortcut.FarBranch:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.True, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.FarBranchIfHigher:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.Higher, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.FarBranchIfCarryClear:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.CarryClear, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.FarBranchIfNotEqual:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.NotEqual, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.FarBranchIfOverflowClear:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.OverflowClear, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.FarBranchIfPlus:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.Plus, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.FarBranchIfGreaterOrEqual:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.GreaterOrEqual, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.FarBranchIfGreater:
          target = pc + bus.fetchAt<i16>(pc);
          if (flow.holds(Condition.Greater, opcode)) break;
          pc += EXTENSION_BYTES;
          cycles -= FAR_UNTAKEN_CYCLES;
          continue;
        case Shortcut.MoveQuick:
          shortcuts.moveQuick(opcode);
          continue;
        case Shortcut.QuickAddress:
          shortcuts.quickAddress(opcode);
          continue;
        case Shortcut.MoveWord:
          shortcuts.move<i16>(opcode);
          continue;
        case Shortcut.MoveLong:
          shortcuts.move<i32>(opcode);
          continue;
        case Shortcut.MoveAddressWord:
          shortcuts.moveAddress<i16>(opcode);
          continue;
        case Shortcut.MoveAddressLong:
          shortcuts.moveAddress<i32>(opcode);
          continue;
        case Shortcut.TestWord:
          shortcuts.test<i16>(opcode);
          continue;
        case Shortcut.TestLong:
          shortcuts.test<i32>(opcode);
          continue;
        case Shortcut.CompareWord:
          shortcuts.compare<i16>(opcode);
          continue;
        case Shortcut.CompareLong:
          shortcuts.compare<i32>(opcode);
          continue;
        case Shortcut.CompareAddressWord:
          shortcuts.compareAddress<i16>(opcode);
          continue;
        case Shortcut.CompareAddressLong:
          shortcuts.compareAddress<i32>(opcode);
          continue;
        case Shortcut.CompareImmediateWord:
          pc = shortcuts.compareImmediate<i16>(opcode, pc);
          continue;
        case Shortcut.CompareImmediateLong:
          pc = shortcuts.compareImmediate<i32>(opcode, pc);
          continue;
        case Shortcut.AddWord:
          shortcuts.add<i16>(opcode);
          continue;
        case Shortcut.AddLong:
          shortcuts.add<i32>(opcode);
          continue;
        case Shortcut.SubtractWord:
          shortcuts.subtract<i16>(opcode);
          continue;
        case Shortcut.SubtractLong:
          shortcuts.subtract<i32>(opcode);
          continue;
        case Shortcut.AddQuickWord:
          shortcuts.addQuick<i16>(opcode);
          continue;
        case Shortcut.AddQuickLong:
          shortcuts.addQuick<i32>(opcode);
          continue;
        case Shortcut.SubtractQuickWord:
          shortcuts.subtractQuick<i16>(opcode);
          continue;
        case Shortcut.SubtractQuickLong:
          shortcuts.subtractQuick<i32>(opcode);
          continue;
        case Shortcut.AddAddressWord:
          shortcuts.addAddress<i16>(opcode);
          continue;
        case Shortcut.AddAddressLong:
          shortcuts.addAddress<i32>(opcode);
          continue;
        case Shortcut.LoadAddressWord:
          if (!transfers.loadAddress<i16>(opcode, pc)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.LoadAddressLong:
          if (!transfers.loadAddress<i32>(opcode, pc)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.PushWord:
          if (!transfers.push<i16>(opcode)) break;
          continue;
        case Shortcut.PushLong:
          if (!transfers.push<i32>(opcode)) break;
          continue;
        case Shortcut.LoadDisplacedByte:
          if (!transfers.load<i8>(opcode, pc, DISPLACED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.LoadDisplacedWord:
          if (!transfers.load<i16>(opcode, pc, DISPLACED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.LoadDisplacedLong:
          if (!transfers.load<i32>(opcode, pc, DISPLACED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.LoadIndexedByte:
          if (!transfers.load<i8>(opcode, pc, INDEXED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.LoadIndexedWord:
          if (!transfers.load<i16>(opcode, pc, INDEXED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.LoadIndexedLong:
          if (!transfers.load<i32>(opcode, pc, INDEXED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.StoreDisplacedByte:
          if (!transfers.store<i8>(opcode, pc, DISPLACED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.StoreDisplacedWord:
          if (!transfers.store<i16>(opcode, pc, DISPLACED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.StoreDisplacedLong:
          if (!transfers.store<i32>(opcode, pc, DISPLACED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.StoreIndexedByte:
          if (!transfers.store<i8>(opcode, pc, INDEXED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.StoreIndexedWord:
          if (!transfers.store<i16>(opcode, pc, INDEXED)) break;
          pc += EXTENSION_BYTES;
          continue;
        case Shortcut.StoreIndexedLong:
          if (!transfers.store<i32>(opcode, pc, INDEXED)) break;
          pc += EXTENSION_BYTES;
          continue;
      }
      if (bus.isPlainJump(target)) {
        pc = target;
        cycles -= TAKEN_CYCLES;
        continue;
      }
      // It may fail or reach the hardware, so it goes the general way.
      cycles += charged;
      entry = 0;
    }
    cpu.pc = pc;
    cpu.opcode = opcode;
    cpu.cycles = cycles;
    if (!entry) entry = learn();
    const kind = entry & KIND_BITS;
    const size: Size = (entry & SIZE_BITS) >> SIZE_SHIFT;
    const cost = entry >> CYCLES_SHIFT;
    cpu.cycles -= cost;
    if (size === Size.Word) sized.execute<i16>(kind, cpu.opcode);
    else if (size === Size.None) unsized.execute(kind, cpu.opcode, cost);
    else if (size === Size.Long) sized.execute<i32>(kind, cpu.opcode);
    else sized.execute<i8>(kind, cpu.opcode);
    pc = cpu.pc;
    cycles = cpu.cycles;
  } while (cycles > 0);
  cpu.pc = pc;
  cpu.cycles = cycles;
}

/** Runs at least one instruction, and on until the cycles are spent or it halts. A trace is not taken. */
export function runUntraced(): Halt {
  runInstructions();
  if (cpu.halted >= Halt.AddressError) raiseAccessFault();
  return takeHalt();
}

/** An address error or bus error that it gives came while it stacked another, which stops a 68000 for good. */
export function execute(): Halt {
  if (!(cpu.system & TRACE)) return runUntraced();
  cpu.halt(Halt.Tracing);
  cpu.isAbandoned = false;
  const reason = runUntraced();
  if (cpu.isAbandoned) return reason === Halt.Tracing ? Halt.None : reason;
  cpu.cycles -= EXCEPTION_CYCLES;
  raise(Vector.Trace);
  return takeHalt();
}
