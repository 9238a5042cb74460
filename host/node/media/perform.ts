// Plays a script for `palm5000 run`, in view of a camera and a microphone.
import { TICK_MS } from "../../../assembly/protocol.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import type { SetUp } from "../../script/dialect.js";
import { playScript } from "../../script/player.js";
import { atLine, endsScript, UnexpectedFault } from "../../script/steps.js";
import { inFile, type ScriptFile } from "../script-file.js";
import { UsageError } from "../usage-error.js";
import type { Animation } from "./gif.js";
import type { Soundtrack } from "./soundtrack.js";

const MAX_FILM_MS = 60 * 60 * 1000;

export interface Audience {
  animation?: Animation;
  soundtrack?: Soundtrack;
  onLine(line: number): void;
}

export interface Performance<Kind extends HostedDevice> {
  /** As the script left it. */
  device: Kind;
  startedAt: number;
  /** The expectations that failed and any fault, each with its file and line. */
  unmet: string[];
}

function checkLength(ms: number, file: string, line: number): void {
  if (ms <= MAX_FILM_MS) return;
  throw new UsageError("the script runs past one simulated hour, the limit of a GIF or a WAV", {
    file,
    line,
  });
}

/** Stops wherever the screen may change. */
function film(device: HostedDevice, ms: number, { animation, soundtrack }: Audience): void {
  for (let left = ms; left > 0; ) {
    animation?.show(device.frame, device.now);
    // What is due at once shows by the end of the tick.
    const slice = Math.min(left, Math.max(TICK_MS, device.msUntilWake ?? left));
    device.advance(slice);
    soundtrack?.listenTo(device);
    left -= slice;
  }
  soundtrack?.listenTo(device);
}

export async function perform<Options extends SetUp, Kind extends HostedDevice>(
  script: ScriptFile<Options, Kind>,
  audience: Audience,
): Promise<Performance<Kind>> {
  const { file, expectations } = script;
  const filmed = audience.animation || audience.soundtrack;
  let waited = 0;
  for (const step of filmed ? script.steps : []) {
    if (step.kind === "wait") waited += step.ms;
    checkLength(waited, file, step.line);
  }
  let performance: Performance<Kind> | undefined;
  let lastLine = 1;
  try {
    for await (const { device, ms, line, check } of playScript(script)) {
      performance ??= { device, startedAt: device.now, unmet: [] };
      performance.device = device;
      lastLine = line;
      audience.onLine(line);
      if (filmed) {
        checkLength(device.now - performance.startedAt + ms, file, line);
        film(device, ms, audience);
      } else device.advance(ms);
      const difference = check && expectations.get(line)?.(device);
      if (difference) performance.unmet.push(`${file}:${line}: ${difference}`);
      if (difference && endsScript(check)) break;
    }
  } catch (error) {
    if (!(error instanceof UnexpectedFault)) throw inFile(file, atLine(lastLine, error));
    performance?.unmet.push(new UsageError(error.message, { file, line: error.line }).located);
  }
  // The player always gives a first cue.
  return performance as Performance<Kind>;
}
