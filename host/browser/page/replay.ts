// Shows a dropped script in place of the player's game.
import type { Dialect } from "../../script/dialect.js";
import { parseScript } from "../../script/parse.js";
import { endsScript, ScriptError } from "../../script/steps.js";
import type { DeviceElement } from "../element/device-element.js";
import { asGuest, Performer } from "../element/performer.js";
import { sessionOf } from "../element/session.js";

export interface Replay {
  /** Settles when the script ends or is stopped. Rejects with the file, line and cause of a mistake. */
  finished: Promise<void>;
  /** Brings back the player's own game. */
  stop(): Promise<void>;
}

function inFile(fileName: string, error: unknown): unknown {
  if (!(error instanceof ScriptError)) return error;
  const place = error.line ? `${fileName}:${error.line}` : fileName;
  return new Error(`${place}: ${error.message}`, { cause: error });
}

/**
 * Makes no checks but those that stop the script. Its last screen stays up until `stop`. The player's own game waits
 * meanwhile, and nothing is saved. Resolves once the first screen is up.
 */
export async function startReplay(
  element: DeviceElement,
  dialect: Dialect,
  bytes: Uint8Array,
  fileName: string,
): Promise<Replay> {
  await element.ready;
  const session = sessionOf(element);
  return new Promise((resolve, reject) => {
    const performer = new Performer(session, async (...values) => {
      await asGuest(session, dialect)(...values);
      resolve({ finished, stop });
    });
    const stop = async (): Promise<void> => {
      // Another replay, or a new game, may have taken over already.
      if (performer.isOver) return;
      performer.stop();
      await session.host();
    };
    const play = async (): Promise<void> => {
      try {
        await performer.play(parseScript(bytes, dialect), endsScript);
      } catch (error) {
        if (!performer.isOver) throw inFile(fileName, error);
      } finally {
        session.outlet.showPen();
      }
    };
    const finished = play();
    finished.catch(reject);
  });
}
