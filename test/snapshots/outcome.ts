// Runs `palm5000 test` in a sandbox, as the tests of this folder need it.
import { expect } from "vitest";
import { sandbox } from "../cli/sandbox.js";

/** A sandbox whose scripts all have their goldens. */
export function withGoldens(files: Record<string, string | Uint8Array>) {
  const box = sandbox(files);
  expect(box.run("test", ".", "--update").status).toBe(0);
  return box;
}

export function outcomeOf(box, ...args: string[]) {
  const { status, stdout } = box.run("test", ...args, "--json");
  return { status, ...JSON.parse(stdout) };
}

/** Runs a command that was printed, and that has no quotes. */
export const obey = (box, command: string) => outcomeOf(box, ...command.split(" ").slice(3));
