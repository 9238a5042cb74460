import { spawnSync } from "node:child_process";

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1];

export function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Wall time and peak memory of a whole process. */
export const measureNode = (count: number, ...args: string[]) => measureEnding(0, count, ...args);

/** Of one that must end with this status. */
export function measureEnding(expected: number, count: number, ...args: string[]) {
  const runs = Array.from({ length: count }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    if (status !== expected) throw new Error(stdout + stderr);
    return { seconds: (performance.now() - start) / 1000, megabytes: (Number(stderr) * 1024) / 1e6 };
  });
  return {
    seconds: median(runs.map((run) => run.seconds)),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
  };
}
