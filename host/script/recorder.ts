// Writes play down as a script that replays every frame.

import { toBase64 } from "../machine/base64.js";
import { typedCharacters } from "../machine/charset.js";
import { centreOf, contains } from "../machine/find-control.js";
import type { HostedDevice } from "../machine/hosted-device.js";
import type { Control, KeyName } from "../machine/types.js";
import { OR_STOP } from "./actions.js";
import { controlNamed, controlsAt } from "./controls.js";
import { type Dialect, RESUME, type SetUp } from "./dialect.js";
import { quote } from "./words.js";

const PEN_DOWN = "pen down";
const EXPECT = "expect";

interface Line {
  /** When it starts and ends, in simulated ms. */
  at: number;
  until: number;
  command: string;
  rest: string;
  comment: string;
  /** An input's line ends in the pause after it; any other is followed by a `wait`. */
  isInput: boolean;
}

/** A save stands in place of all other set-up, unless it holds only data. */
export function writeSetUp<Options extends SetUp>(options: Options, dialect: Dialect<Options>): string[] {
  const lines = options.save && !dialect.saveNeedsSetUp ? [] : dialect.writeSetUp(options);
  return options.save ? [...lines, `${RESUME} ${toBase64(options.save)}`] : lines;
}

/** Call each method just before the device's method of the same name. */
export class Recorder<Options extends SetUp, Kind extends HostedDevice> {
  readonly #device: Kind;
  readonly #watcher: () => void;
  readonly #setUp: string[];
  /** Someone else's program may mind where in a control the pen is. */
  readonly #knowsControls: boolean;
  readonly #startedAt: number;
  readonly #lines: Line[] = [];
  /** The control in which moves of the pen change nothing, and so are left out. */
  #held?: Control;

  /**
   * Give `options` only for a device that has had no input since it started from them, at `startedAt`, and that they
   * would start alike again. Without them, the script resumes from the device's save as it is now.
   */
  constructor(device: Kind, dialect: Dialect<Options, Kind>, options?: Options, startedAt = device.now) {
    this.#device = device;
    this.#knowsControls = !dialect.saveNeedsSetUp;
    const suffices = options && (!options.save || dialect.saveNeedsSetUp);
    this.#startedAt = suffices ? startedAt : device.now;
    this.#setUp = writeSetUp(suffices ? options : ({ save: device.save() } as Options), dialect);
    const nextMilestone = dialect.milestones(device);
    this.#watcher = (): void => {
      // A replay never finds the device in mid-thought.
      const milestone = !device.thinking && nextMilestone();
      if (milestone) this.note(EXPECT, `${milestone} ${OR_STOP}`);
    };
    device.watchers.add(this.#watcher);
  }

  penDown(x: number, y: number): void {
    const controls = this.#device.controls();
    const [control, overlapped] = controlsAt(controls, x, y);
    const place = this.#place(x, y);
    if (!control || overlapped || controlNamed(controls, control.name) !== control) {
      this.#add(PEN_DOWN, place);
      return;
    }
    const centre = centreOf(control);
    // Only a text field minds where in it the pen lands. Input to a busy device may wait its
    // turn, and then meet another screen.
    const uniform =
      this.#knowsControls &&
      this.#device.takesInput &&
      control.role !== "textbox" &&
      controlsAt(controls, ...centre).length === 1;
    if (uniform || place === this.#place(...centre)) this.#add(PEN_DOWN, quote(control.name));
    else this.#add(PEN_DOWN, place, ` # ${control.name}`);
    // Any input keeps a text cursor blinking.
    if (uniform && !controls.some(({ role }) => role === "textbox")) this.#held = control;
  }

  penMove(x: number, y: number): void {
    if (!(this.#held && this.#device.takesInput && contains(this.#held, x, y)))
      this.#add("pen move", this.#place(x, y));
  }

  penUp(): void {
    const down = this.#lines.at(-1);
    if (down?.command !== PEN_DOWN) {
      this.#add("pen", "up");
      return;
    }
    this.#held = undefined;
    down.command = "tap";
    down.until = this.#device.now;
    if (down.until > down.at) down.rest += ` for ${down.until - down.at}ms`;
  }

  penCancel(): void {
    this.#add("pen", "cancel");
  }

  focus(x: number, y: number): void {
    const controls = this.#device.controls();
    const [control] = controlsAt(controls, x, y);
    const isNamed = control && controlNamed(controls, control.name) === control;
    this.#add("focus", isNamed ? quote(control.name) : this.#place(x, y));
  }

  press(key: KeyName, joystick?: number): void {
    this.#add("press", joystick === undefined ? key : `${key} ${joystick}`);
  }

  keyDown(button: string): void {
    this.#add("key down", button);
  }

  keyUp(button: string): void {
    this.#add("key up", button);
  }

  type(text: string): void {
    this.#add("type", quote(typedCharacters(text).join("")));
  }

  /** Writes a line in which no time passes, such as one of the dialect's own steps. */
  note(command: string, rest: string): void {
    this.#add(command, rest, "", false);
  }

  /** The script so far, up to the device's present. Recording goes on. */
  text(): string {
    const now = this.#device.now;
    const pauseBefore = (index: number, since: number): string =>
      `${(this.#lines[index]?.at ?? now) - since}ms`;
    const steps = this.#lines.map(({ until, command, rest, comment, isInput }, index) => {
      const pause = pauseBefore(index + 1, until);
      if (!isInput) return `${command} ${rest}${pause === "0ms" ? "" : `\nwait ${pause}`}`;
      return `${command} ${rest} +${pause}${comment}`;
    });
    return [...this.#setUp, "", `wait ${pauseBefore(0, this.#startedAt)}`, ...steps, "snap end", ""].join(
      "\n",
    );
  }

  /** Ends the recording, and gives its script. */
  stop(): string {
    this.#device.watchers.delete(this.#watcher);
    return this.text();
  }

  #place(x: number, y: number): string {
    return `${Math.floor(x)} ${Math.floor(y)}`;
  }

  #add(command: string, rest: string, comment = "", isInput = true): void {
    this.#held = undefined;
    const at = this.#device.now;
    this.#lines.push({ at, until: at, command, rest, comment, isInput });
  }
}
