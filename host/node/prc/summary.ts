// How a program stands at the end of `run`.
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import { cite } from "../../script/suggest.js";

export function describeProgram(program: HostedProgram): string {
  if (program.fault) return `The program has stopped (${program.fault.code}).`;
  const names = program.controls().map(({ name }) => cite(name.replace(/\s+/g, " ")));
  return names.length ? `On screen: ${names.join(", ")}.` : "The program is running, and shows no controls.";
}

/** The form of --json, which is public. */
export function programAsJson(program: HostedProgram): object {
  return { fault: program.fault ?? null, controls: program.controls() };
}
