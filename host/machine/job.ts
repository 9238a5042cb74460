// Work that can pause between its steps, so that a page stays responsive.
import { SLICE_MS } from "./clock.js";

export type Job<Result = void> = Generator<void, Result>;

export function atOnce<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** By a message, because browsers hold timers back: by 4 ms each in a chain, and by a second in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** The first slice is done before it returns. */
export async function inSlices<Result>(job: Job<Result>, sliceMs = SLICE_MS): Promise<Result> {
  for (; ; await nextTask()) {
    const deadline = performance.now() + sliceMs;
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}
