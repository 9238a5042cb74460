// Ends a script whose device has stopped, unless the script expects that.
import type { HostedDevice } from "../machine/hosted-device.js";
import { type Dialect, FAULT, type SetUp } from "./dialect.js";
import { type Step, UnexpectedFault } from "./steps.js";
import { findChoice } from "./suggest.js";

const NO_INPUT: readonly Step["kind"][] = ["wait", "settle", "snap", "hear", "expect"];

/** Whether an `expect fault` comes after the step with that index, and before the next line of input. */
function isExpectedAfter(steps: readonly Step[], index: number): boolean {
  for (const step of steps.slice(index + 1)) {
    if (step.kind === "expect" && findChoice(step.words[0]?.text ?? "", [FAULT])) return true;
    if (step.line !== steps[index]?.line && !NO_INPUT.includes(step.kind)) break;
  }
  return false;
}

export class FaultWatch<Kind extends HostedDevice> {
  /** The device whose fault is expected. */
  #excused?: Kind;

  constructor(
    private readonly dialect: Dialect<SetUp, Kind>,
    private readonly steps: readonly Step[],
  ) {}

  /** Call it after each step, and with the index -1 before the first. */
  check(device: Kind, index: number, line: number): void {
    const fault = device !== this.#excused && this.dialect.faultOf?.(device);
    if (!fault) return;
    if (!isExpectedAfter(this.steps, index)) throw new UnexpectedFault(fault, line);
    this.#excused = device;
  }
}
