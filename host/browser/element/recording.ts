// Writes down what is played on an element.
import type { Dialect } from "../../script/dialect.js";
import { Recorder } from "../../script/recorder.js";
import type { Runner } from "./runner.js";

export interface Recording {
  /** Resolves if another device takes the recorded one's place, after which nothing more is recorded. */
  cutShort: Promise<void>;
  /** Gives the script. */
  stop(): string;
}

export function record(runner: Runner, dialect: Dialect): Recording {
  const [start, startedAt] = runner.origin ?? [];
  const recorder = new Recorder(runner.device, dialect, start, startedAt);
  runner.recorder = recorder;
  return {
    cutShort: new Promise((resolve) => runner.onReplaced.add(resolve)),
    stop: () => {
      if (runner.recorder === recorder) runner.recorder = undefined;
      return recorder.stop();
    },
  };
}
