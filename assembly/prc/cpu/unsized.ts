// The instructions that have one size, or none.
import { divide, multiply, subtractDecimal } from "./arithmetic";
import { bus } from "./bus";
import { EXCEPTION_CYCLES, raise, refuseInstruction, Vector } from "./exceptions";
import {
  branchToSubroutine,
  Condition,
  decrementAndBranch,
  flow,
  jumpToSubroutine,
  link,
  setByCondition,
  unlink,
} from "./flow";
import { BitOperation, DIRECTION, Line, Unsized } from "./instructions";
import { ADDRESS_REGISTER, controlAddress, DISPLACED, operands } from "./operands";
import { shift } from "./shifts";
import { combineBits } from "./sized";
import { A0, cpu, Halt, SUPERVISOR, TRACE } from "./state";

const TOP_OF_BYTE = 0x80;

function bit(opcode: i32): void {
  const operand = operands.of(opcode);
  const operation: BitOperation = (opcode >> 6) & 3;
  const inRegister = operand < ADDRESS_REGISTER;
  const number = opcode & DIRECTION ? cpu.register<i32>(operands.otherOf(opcode)) : bus.fetch<i8>();
  const mask = 1 << (inRegister ? number : number & 7);
  let value = inRegister ? cpu.register<i32>(operand) : operands.read<i8>(operand);
  cpu.nonZero = value & mask;
  if (operation === BitOperation.Test) return;
  if (mask >>> 16) cpu.cycles -= 2;
  value =
    operation === BitOperation.Change
      ? value ^ mask
      : operation === BitOperation.Set
        ? value | mask
        : value & ~mask;
  if (inRegister) cpu.setRegister<i32>(operand, value);
  else operands.writeBack<i8>(operand, value);
}

function exchange(opcode: i32): void {
  const bothAddresses = (opcode & 0o170) === 0o110;
  const one = operands.otherOf(opcode) + (bothAddresses ? A0 : 0);
  const other = opcode & 0o17;
  const value = cpu.register<i32>(one);
  cpu.setRegister<i32>(one, cpu.register<i32>(other));
  cpu.setRegister<i32>(other, value);
}

/** To or from every second byte. */
function movePeripheral(opcode: i32): void {
  const register = operands.otherOf(opcode);
  const toMemory = (opcode & 0o200) !== 0;
  let address = controlAddress(DISPLACED | (opcode & 7));
  let value = cpu.register<i32>(register);
  for (let place = opcode & 0o100 ? 24 : 8; place >= 0; place -= 8, address += 2) {
    if (toMemory) bus.write<i8>(address, value >> place);
    else value = (value & ~(0xff << place)) | ((bus.read<i8>(address) & 0xff) << place);
  }
  cpu.setRegister<i32>(register, value);
}

function check(value: i32, bound: i32): void {
  cpu.test(value);
  if (value >= 0 && value <= bound) return;
  cpu.cycles -= value > bound || <i16>(bound - value) < 0 ? EXCEPTION_CYCLES - 6 : EXCEPTION_CYCLES - 4;
  raise(Vector.Check);
}

function setStatus(bits: i32): void {
  cpu.status = bits;
  if (bits & TRACE) cpu.halt(Halt.Tracing);
}

function executePrivileged(kind: Unsized, opcode: i32): void {
  if (kind === Unsized.MoveToStatus) setStatus(operands.read<i16>(operands.of(opcode)));
  else if (kind === Unsized.ModifyStatus)
    setStatus(combineBits(operands.otherOf(opcode), cpu.status, bus.fetch<i16>()));
  else if (kind === Unsized.MoveUserStack) {
    if (opcode & ADDRESS_REGISTER) cpu.setRegister<i32>(A0 + (opcode & 7), cpu.otherSp);
    else cpu.otherSp = cpu.register<i32>(A0 + (opcode & 7));
  } else if (kind === Unsized.ReturnFromException) {
    const status = bus.pop<i16>();
    const target = bus.pop<i32>();
    setStatus(status);
    bus.jump(target);
  } else if (kind === Unsized.Stop) {
    cpu.status = bus.fetch<i16>();
    cpu.halt(Halt.Stopped);
  }
}

/** The rarer ones, which are kept out of the instruction loop. */
function executeRare(kind: Unsized, opcode: i32, cycles: i32): void {
  const operand = operands.of(opcode);
  const other = operands.otherOf(opcode);
  const line: Line = opcode >> 12;
  switch (kind) {
    case Unsized.Exchange:
      exchange(opcode);
      break;
    case Unsized.ShiftMemory:
      operands.writeBack<i16>(
        operand,
        shift(other, (opcode & DIRECTION) !== 0, 16, operands.read<i16>(operand), 1),
      );
      break;
    case Unsized.NegateDecimal:
      operands.writeBack<i8>(operand, subtractDecimal(0, operands.read<i8>(operand)));
      break;
    case Unsized.TestAndSet:
      operands.writeBack<i8>(operand, cpu.test(operands.read<i8>(operand)) | TOP_OF_BYTE);
      break;
    case Unsized.Check:
      check(cpu.register<i16>(other), operands.read<i16>(operand));
      break;
    case Unsized.MovePeripheral:
      movePeripheral(opcode);
      break;
    case Unsized.MoveFromStatus:
      operands.read<i16>(operand);
      operands.writeBack<i16>(operand, cpu.status);
      break;
    case Unsized.MoveToFlags:
      cpu.flags = operands.read<i16>(operand);
      break;
    case Unsized.ModifyFlags:
      cpu.flags = combineBits(other, cpu.flags, bus.fetch<i16>());
      break;
    case Unsized.ReturnAndRestore:
      cpu.flags = bus.pop<i16>();
      bus.jump(bus.pop<i32>());
      break;
    case Unsized.Trap:
      raise(Vector.FirstTrap + (opcode & 0xf));
      break;
    case Unsized.TrapOnOverflow:
      if (cpu.overflow >= 0) break;
      cpu.cycles += cycles - EXCEPTION_CYCLES;
      raise(Vector.Overflow);
      break;
    case Unsized.Nothing:
      break;
    case Unsized.Illegal:
      refuseInstruction(line === Line.A ? Vector.LineA : line === Line.F ? Vector.LineF : Vector.Illegal);
      break;
    default:
      if (cpu.system & SUPERVISOR) executePrivileged(kind, opcode);
      else refuseInstruction(Vector.Privilege, cycles);
  }
}

@unmanaged
class UnsizedInstructions {
  /** `cycles` have been charged already. */
  @inline
  execute(kind: Unsized, opcode: i32, cycles: i32): void {
    const operand = operands.of(opcode);
    const other = operands.otherOf(opcode);
    const low = opcode & 7;
    const direction = (opcode & DIRECTION) !== 0;
    switch (kind) {
      case Unsized.Branch:
        flow.branch(Condition.True, opcode);
        break;
      case Unsized.BranchIfHigher:
        flow.branch(Condition.Higher, opcode);
        break;
      case Unsized.BranchIfCarryClear:
        flow.branch(Condition.CarryClear, opcode);
        break;
      case Unsized.BranchIfNotEqual:
        flow.branch(Condition.NotEqual, opcode);
        break;
      case Unsized.BranchIfOverflowClear:
        flow.branch(Condition.OverflowClear, opcode);
        break;
      case Unsized.BranchIfPlus:
        flow.branch(Condition.Plus, opcode);
        break;
      case Unsized.BranchIfGreaterOrEqual:
        flow.branch(Condition.GreaterOrEqual, opcode);
        break;
      case Unsized.BranchIfGreater:
        flow.branch(Condition.Greater, opcode);
        break;
      case Unsized.BranchToSubroutine:
        branchToSubroutine(opcode);
        break;
      case Unsized.DecrementAndBranch:
        decrementAndBranch(opcode);
        break;
      case Unsized.MoveQuick:
        cpu.setRegister<i32>(other, cpu.test(<i8>opcode));
        break;
      case Unsized.QuickAddress:
        cpu.setRegister<i32>(
          operand,
          cpu.register<i32>(operand) + (direction ? -1 : 1) * operands.quickValueOf(opcode),
        );
        break;
      case Unsized.LoadAddress:
        cpu.setRegister<i32>(A0 + other, controlAddress(operand));
        break;
      case Unsized.PushAddress:
        bus.push<i32>(controlAddress(operand));
        break;
      case Unsized.Jump:
        bus.jump(controlAddress(operand));
        break;
      case Unsized.JumpToSubroutine:
        jumpToSubroutine(controlAddress(operand));
        break;
      case Unsized.Return:
        bus.jump(bus.pop<i32>());
        break;
      case Unsized.Link:
        link(A0 + low);
        break;
      case Unsized.Unlink:
        unlink(A0 + low);
        break;
      case Unsized.ExtendByte:
        cpu.setRegister<i16>(low, cpu.test(cpu.register<i8>(low)));
        break;
      case Unsized.ExtendWord:
        cpu.setRegister<i32>(low, cpu.test(cpu.register<i16>(low)));
        break;
      case Unsized.Swap:
        cpu.setRegister<i32>(low, cpu.test(rotl<i32>(cpu.register<i32>(low), 16)));
        break;
      case Unsized.Multiply:
        multiply(other, operands.read<i16>(operand), direction);
        break;
      case Unsized.Divide:
        divide(other, operands.read<i16>(operand), direction);
        break;
      case Unsized.SetByCondition:
        setByCondition(opcode);
        break;
      case Unsized.Bit:
        bit(opcode);
        break;
      default:
        executeRare(kind, opcode, cycles);
    }
  }
}

/** It has no state. Only a method can be marked for inlining. */
export const unsized = changetype<UnsizedInstructions>(0);
