// Conditions, branches, subroutines and stack frames.
import { Address } from "../space/map";
import { bus } from "./bus";
import { operands } from "./operands";
import { A0, cpu, SP } from "./state";

/** Bits 9 to 11 of a conditional opcode. Bit 8 turns each to its opposite. */
export enum Condition {
  True,
  Higher,
  CarryClear,
  NotEqual,
  OverflowClear,
  Plus,
  GreaterOrEqual,
  Greater,
}

@unmanaged
class Flow {
  /** Given a constant, all but one line of it is compiled away. */
  @inline
  holds(condition: Condition, opcode: i32): bool {
    let holds = 1;
    if (condition === Condition.Higher) holds = i32(cpu.nonZero !== 0) & ~cpu.carry;
    if (condition === Condition.CarryClear) holds = cpu.carry ^ 1;
    if (condition === Condition.NotEqual) holds = i32(cpu.nonZero !== 0);
    if (condition === Condition.OverflowClear) holds = i32(cpu.overflow >= 0);
    if (condition === Condition.Plus) holds = i32(cpu.negative >= 0);
    if (condition === Condition.GreaterOrEqual) holds = i32((cpu.negative ^ cpu.overflow) >= 0);
    if (condition === Condition.Greater)
      holds = i32(cpu.nonZero !== 0) & i32((cpu.negative ^ cpu.overflow) >= 0);
    return holds !== ((opcode >> 8) & 1);
  }

  @inline
  branch(condition: Condition, opcode: i32): void {
    const from = cpu.pc;
    const short = <i32>(<i8>opcode);
    if (this.holds(condition, opcode)) bus.jump(from + (short ? short : bus.fetch<i16>()));
    else if (short) cpu.cycles += 2;
    else {
      cpu.pc = from + 2;
      cpu.cycles -= 2;
    }
  }
}

/** It has no state. Only a method can be marked for inlining. */
export const flow = changetype<Flow>(0);

function conditionHolds(opcode: i32): bool {
  return flow.holds(operands.otherOf(opcode), opcode);
}

/** It fetches from the target before it stacks anything. */
export function jumpToSubroutine(target: Address): void {
  if (!(target & 1)) bus.push<i32>(cpu.pc);
  bus.jump(target);
}

export function branchToSubroutine(opcode: i32): void {
  const target = cpu.pc + (opcode & 0xff ? <i32>(<i8>opcode) : bus.fetch<i16>());
  bus.push<i32>(cpu.pc);
  bus.jump(target);
}

export function decrementAndBranch(opcode: i32): void {
  const target = cpu.pc + bus.fetch<i16>();
  const count = cpu.register<i16>(opcode & 7);
  if (conditionHolds(opcode)) cpu.cycles -= 2;
  else {
    if (count) bus.jump(target);
    else cpu.cycles -= 4;
    cpu.setRegister<i16>(opcode & 7, count - 1);
  }
}

export function setByCondition(opcode: i32): void {
  const operand = operands.of(opcode);
  const holds = conditionHolds(opcode);
  if (holds && operand < A0) cpu.cycles -= 2;
  operands.write<i8>(operand, -i32(holds));
}

export function link(register: i32): void {
  const size = bus.fetch<i16>();
  bus.push<i32>(cpu.register<i32>(register));
  cpu.setRegister<i32>(register, cpu.sp);
  cpu.setRegister<i32>(SP, cpu.sp + size);
}

export function unlink(register: i32): void {
  const frame = cpu.register<i32>(register);
  const earlier = bus.read<i32>(frame);
  cpu.setRegister<i32>(SP, frame + 4);
  cpu.setRegister<i32>(register, earlier);
}
