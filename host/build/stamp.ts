import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMPS = "dist/.stamps";

function sourceFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name !== "generated");
  return names.sort().flatMap((name) => sourceFiles(join(path, name)));
}

/** Runs a step unless it has already run on exactly these files, and its output is still there. */
export async function whenChanged(
  step: string,
  inputs: readonly string[],
  output: string,
  run: () => Promise<void>,
): Promise<void> {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(sourceFiles)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join(STAMPS, step);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await run();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
}
