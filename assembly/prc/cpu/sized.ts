// The instructions that come in sizes. T is i8, i16 or i32.
import { addDecimal, addExtended, adder, subtractDecimal, subtractExtended } from "./arithmetic";
import { bus } from "./bus";
import { DIRECTION, Line, Operation, Sized, TO_REGISTERS } from "./instructions";
import { ADDRESS_REGISTER, controlAddress, operands, POSTINCREMENT, PREDECREMENT } from "./operands";
import { shift } from "./shifts";
import { A0, cpu, SP } from "./state";

const COUNT_IN_REGISTER = 0x20;
const LONGEST_SHIFT = 63;

export function combineBits(operation: Operation, one: i32, other: i32): i32 {
  return operation === Operation.Or ? one | other : operation === Operation.And ? one & other : one ^ other;
}

function operationOf(line: Line): Operation {
  if (line === Line.Add) return Operation.Add;
  if (line === Line.Subtract) return Operation.Subtract;
  return line === Line.Or ? Operation.Or : line === Line.And ? Operation.And : Operation.ExclusiveOr;
}

function modify<T>(operation: Operation, operand: i32, value: i32): void {
  let result = operands.read<T>(operand);
  if (operation === Operation.Add) result = adder.add<T>(result, value);
  else if (operation === Operation.Subtract) result = adder.subtract<T>(result, value);
  else result = cpu.test(combineBits(operation, result, value));
  operands.writeBack<T>(operand, result);
}

function extended<T>(opcode: i32): void {
  const mode = opcode & ADDRESS_REGISTER ? PREDECREMENT : 0;
  const destination = mode | operands.otherOf(opcode);
  const value = operands.read<T>(mode | (opcode & 7));
  let result = operands.read<T>(destination);
  const line: Line = opcode >> 12;
  if (line === Line.Add) result = addExtended<T>(result, value);
  else if (line === Line.Subtract) result = subtractExtended<T>(result, value);
  else result = line === Line.And ? addDecimal(result, value) : subtractDecimal(result, value);
  operands.writeBack<T>(destination, result);
}

function shiftRegister<T>(opcode: i32): void {
  const count =
    opcode & COUNT_IN_REGISTER
      ? cpu.register<i32>(operands.otherOf(opcode)) & LONGEST_SHIFT
      : operands.quickValueOf(opcode);
  const value = cpu.register<T>(opcode & 7);
  cpu.cycles -= 2 * count;
  cpu.setRegister<T>(
    opcode & 7,
    shift((opcode >> 3) & 3, (opcode & DIRECTION) !== 0, 8 * sizeof<T>(), value, count),
  );
}

function moveMultiple<T>(opcode: i32): void {
  const mode = opcode & 0o70;
  const base = A0 + (opcode & 7);
  const steps = mode === PREDECREMENT || mode === POSTINCREMENT;
  let chosen = bus.fetch<i16>() & 0xffff;
  let address = steps ? cpu.register<i32>(base) : controlAddress(operands.of(opcode));
  const cycles = 2 * sizeof<T>() * popcnt(chosen);
  for (; chosen; chosen &= chosen - 1) {
    if (mode === PREDECREMENT) {
      address -= sizeof<T>();
      bus.write<T>(address, cpu.register<i32>(SP - ctz(chosen)));
    } else {
      if (opcode & TO_REGISTERS) cpu.setRegister<i32>(ctz(chosen), bus.read<T>(address));
      else bus.write<T>(address, cpu.register<i32>(ctz(chosen)));
      address += sizeof<T>();
    }
  }
  cpu.cycles -= cycles;
  if (steps) cpu.setRegister<i32>(base, address);
}

/** The rarer ones, which are kept out of the instruction loop. */
function executeRare<T>(kind: Sized, opcode: i32): void {
  const operand = operands.of(opcode);
  if (kind === Sized.Extended) extended<T>(opcode);
  else if (kind === Sized.CompareMemory) {
    const value = operands.read<T>(POSTINCREMENT | (opcode & 7));
    adder.compare<T>(operands.read<T>(POSTINCREMENT | operands.otherOf(opcode)), value);
  } else {
    let value = operands.read<T>(operand);
    if (kind === Sized.Not) value = cpu.test(~value);
    else value = kind === Sized.Negate ? adder.subtract<T>(0, value) : subtractExtended<T>(0, value);
    operands.writeBack<T>(operand, value);
  }
}

@unmanaged
class SizedInstructions {
  @inline
  execute<T>(kind: Sized, opcode: i32): void {
    const operand = operands.of(opcode);
    const other = operands.otherOf(opcode);
    let value: i32;
    switch (kind) {
      case Sized.Move:
        operands.write<T>(operands.destinationOf(opcode), cpu.test(operands.readInPlace<T>(operand)));
        break;
      case Sized.MoveAddress:
        cpu.setRegister<i32>(A0 + other, operands.readInPlace<T>(operand));
        break;
      case Sized.Test:
        cpu.test(operands.readInPlace<T>(operand));
        break;
      case Sized.Clear:
        operands.read<T>(operand);
        operands.writeBack<T>(operand, cpu.test(0));
        break;
      case Sized.Compare:
        adder.compare<T>(cpu.register<T>(other), operands.readInPlace<T>(operand));
        break;
      case Sized.CompareAddress:
        value = operands.readInPlace<T>(operand);
        adder.compare<i32>(cpu.register<i32>(A0 + other), value);
        break;
      case Sized.CompareImmediate:
        value = bus.fetch<T>();
        adder.compare<T>(operands.readInPlace<T>(operand), value);
        break;
      case Sized.Add:
        cpu.setRegister<T>(other, adder.add<T>(cpu.register<T>(other), operands.readInPlace<T>(operand)));
        break;
      case Sized.Subtract:
        cpu.setRegister<T>(
          other,
          adder.subtract<T>(cpu.register<T>(other), operands.readInPlace<T>(operand)),
        );
        break;
      case Sized.And:
        cpu.setRegister<T>(other, cpu.test(cpu.register<T>(other) & operands.readInPlace<T>(operand)));
        break;
      case Sized.Or:
        cpu.setRegister<T>(other, cpu.test(cpu.register<T>(other) | operands.readInPlace<T>(operand)));
        break;
      case Sized.AddQuick:
        operands.writeBack<T>(
          operand,
          adder.add<T>(operands.read<T>(operand), operands.quickValueOf(opcode)),
        );
        break;
      case Sized.SubtractQuick:
        operands.writeBack<T>(
          operand,
          adder.subtract<T>(operands.read<T>(operand), operands.quickValueOf(opcode)),
        );
        break;
      case Sized.AddAddress:
        value = operands.readInPlace<T>(operand);
        cpu.setRegister<i32>(A0 + other, cpu.register<i32>(A0 + other) + value);
        break;
      case Sized.SubtractAddress:
        value = operands.readInPlace<T>(operand);
        cpu.setRegister<i32>(A0 + other, cpu.register<i32>(A0 + other) - value);
        break;
      case Sized.ShiftRegister:
        shiftRegister<T>(opcode);
        break;
      case Sized.MoveMultiple:
        if (sizeof<T>() > 1) moveMultiple<T>(opcode);
        break;
      case Sized.Modify:
        modify<T>(operationOf(opcode >> 12), operand, cpu.register<T>(other));
        break;
      case Sized.ModifyImmediate:
        modify<T>(other, operand, bus.fetch<T>());
        break;
      default:
        executeRare<T>(kind, opcode);
    }
  }
}

/** It has no state. Only a method can be marked for inlining. */
export const sized = changetype<SizedInstructions>(0);
