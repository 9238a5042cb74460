// The shortcuts that move a register to or from RAM. Each returns false, having changed nothing, if its access is not a plain one.
import { Address } from "../space/map";
import { bus } from "./bus";
import { DISPLACED, INDEXED, operands } from "./operands";
import { shortcuts } from "./shortcuts";
import { A0, cpu } from "./state";

/** The word after an opcode that holds a displacement or an index. */
export const EXTENSION_BYTES = 2;

@unmanaged
class Transfers {
  /** `mode` is DISPLACED or INDEXED, and `pc` is at the extension word. */
  @inline
  address(register: i32, pc: Address, mode: i32): Address {
    const base = cpu.register<i32>(A0 + register);
    const extension = bus.fetchAt<i16>(pc);
    return mode === INDEXED ? operands.indexedBy(base, extension) : base + extension;
  }

  @inline
  load<T>(opcode: i32, pc: Address, mode: i32): bool {
    const from = this.address(opcode & 7, pc, mode);
    if (!bus.isPlainRead<T>(from)) return false;
    cpu.setRegister<T>(operands.otherOf(opcode), cpu.test(bus.peek<T>(from)));
    return true;
  }

  @inline
  loadAddress<T>(opcode: i32, pc: Address): bool {
    const from = this.address(opcode & 7, pc, DISPLACED);
    if (!bus.isPlainRead<T>(from)) return false;
    cpu.setRegister<i32>(A0 + operands.otherOf(opcode), bus.peek<T>(from));
    return true;
  }

  @inline
  store<T>(opcode: i32, pc: Address, mode: i32): bool {
    const to = this.address(operands.otherOf(opcode), pc, mode);
    if (!bus.isPlainWrite<T>(to)) return false;
    bus.poke<T>(to, cpu.test(shortcuts.source<T>(opcode)));
    return true;
  }

  @inline
  push<T>(opcode: i32): bool {
    const stack = A0 + operands.otherOf(opcode);
    const to = cpu.register<i32>(stack) - <i32>sizeof<T>();
    if (!bus.isPlainWrite<T>(to)) return false;
    bus.poke<T>(to, cpu.test(shortcuts.source<T>(opcode)));
    cpu.setRegister<i32>(stack, to);
    return true;
  }
}

/** It has no state. Only a method can be marked for inlining. */
export const transfers = changetype<Transfers>(0);
