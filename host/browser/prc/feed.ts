// Hands a person's input to a program at a pace that it can take.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import type { Action, Runner } from "../element/runner.js";

/** A program that leaves so many events untaken is not looking at them. It is far below what the core refuses. */
const MOST_WAITING = 4000;

/** Whether it ends a touch or a press. */
export function letsGo([method]: Action): boolean {
  return method === "keyUp" || method === "penUp" || method === "penCancel";
}

export class Feed {
  readonly #runner: Runner<HostedProgram>;
  /** A Palm reads its pen a hundred times a second, and a mouse may report a thousand: only the latest move waits. */
  #move?: Action;
  #isWriting = false;
  /** The pen and the buttons that are down, as far as the program has been told. */
  readonly #down = new Set<unknown>();

  constructor(runner: Runner<HostedProgram>) {
    this.#runner = runner;
  }

  send(action: Action): void {
    const [method, first, second] = action;
    const { device } = this.#runner;
    if (method === "type" && !first) return;
    const part = method.startsWith("key") ? first : "pen";
    if (letsGo(action) ? !this.#down.delete(part) : device.core.wasm.waitingInput() > MOST_WAITING) return;
    if (method.endsWith("Down")) this.#down.add(part);
    if (method === "penDown") this.#isWriting = second >= SCREEN_SIZE;
    if (method === "penMove" && !this.#isWriting) {
      this.#move = action;
      this.follow();
      return;
    }
    this.#sendMove();
    this.#runner.send(action);
  }

  /** Call after every step. */
  follow(): void {
    if (this.#runner.device.takesInput) this.#sendMove();
  }

  #sendMove(): void {
    const move = this.#move;
    this.#move = undefined;
    if (move) this.#runner.send(move);
  }
}
