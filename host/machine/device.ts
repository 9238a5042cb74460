import { ANY_JOYSTICK, FRAME_BYTES, Input, Key, NEVER, TICK_MS } from "../../assembly/protocol.js";
import { encodeCharacter, typedCharacters } from "./charset.js";
import { refuse } from "./checks.js";
import type { Core } from "./core.js";
import { aimOfTap, checkPlace, checkPress, checkTyped } from "./input-checks.js";
import { readControls } from "./reports.js";
import type { Control, KeyName, Tone } from "./types.js";

/** Thirty days: the tick counter has 31 bits. */
const MAX_ADVANCE_MS = 30 * 24 * 60 * 60 * 1000;
/** Tones that nobody takes are forgotten, oldest first, beyond this many. */
const KEPT_TONES = 50_000;

/** What any simulated handheld offers. Time passes only in `advance` and `settle`. */
export class Device {
  readonly #core: Core;
  #tones: Tone[] = [];

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
    const { clock } = core;
    clock.ticks();
    core.callbacks.tone = (tick, hz, ticks, amplitude): void => {
      if (this.#tones.length >= 2 * KEPT_TONES) this.#tones.splice(0, KEPT_TONES);
      this.#tones.push({ at: clock.ms(clock.ticks(tick)), hz, ms: ticks * TICK_MS, amplitude });
    };
  }

  /** Digitizer units: x from 0 to 159, y from 0 to 219, where 160 and below is the silkscreen. */
  penDown(x: number, y: number): void {
    this.post(Input.PenDown, ...checkPlace(x, y));
  }

  penMove(x: number, y: number): void {
    this.post(Input.PenMove, ...checkPlace(x, y));
  }

  penUp(): void {
    this.post(Input.PenUp);
  }

  /** Pen down and up, at a place or in the middle of a named control. */
  tap(x: number, y: number): void;
  tap(name: string): void;
  tap(target: number | string, y?: number): void {
    this.penDown(...aimOfTap(this, target, y));
    this.penUp();
  }

  /** Types into the field on screen. A line end is the Enter key. */
  type(text: string): void {
    checkTyped(text);
    for (const character of typedCharacters(text.replace(/\r\n?/g, "\n"))) {
      if (character === "\n") this.post(Input.Key, Key.Enter, ANY_JOYSTICK);
      else this.post(Input.Character, encodeCharacter(character));
    }
  }

  /** With a joystick, 0 to 3, the key plays only that seat's turns; without, anyone's. */
  press(key: KeyName, joystick?: number): void {
    this.post(Input.Key, checkPress(key, joystick), joystick ?? ANY_JOYSTICK);
  }

  /** Runs simulated time. How it is sliced makes no difference. */
  advance(ms: number): void {
    if (typeof ms !== "number" || !(ms >= 0 && ms <= MAX_ADVANCE_MS)) {
      refuse("ms", ms, `a number from 0 to ${MAX_ADVANCE_MS}`);
    }
    // A clock that is never read would miss a whole turn of the core's counter.
    this.#core.clock.ticks();
    this.#core.wasm.addTime(ms);
    this.run();
  }

  /** Runs until a person must act. */
  settle(): void {
    const { wasm } = this.#core;
    this.#runAndThink();
    for (let ticks = wasm.ticksUntilWork(); ticks !== NEVER; ticks = wasm.ticksUntilWork()) {
      wasm.addTime(ticks * TICK_MS);
      this.#runAndThink();
    }
    this.run();
  }

  /** A copy of the screen: 160 rows of 20 bytes, top bit leftmost, 1 is ink. */
  get frame(): Uint8Array {
    return this.#core.copy(this.#core.wasm.render(), FRAME_BYTES);
  }

  /** What the top form or menu shows. */
  controls(): Control[] {
    // Every tap of a script comes here, and a rest pattern takes many times as long.
    return readControls(this.#core).map(({ role, name, x, y, width, height, enabled, value }) => {
      return { role, name, x, y, width, height, enabled, value };
    });
  }

  /** The tones since the last call. A tune comes whole, so its later notes may lie ahead. */
  takeTones(): Tone[] {
    return this.#tones.splice(0);
  }

  /** Everything needed to go on exactly, for `createMachine({ save })`. */
  save(): Uint8Array {
    const { wasm } = this.#core;
    return this.#core.copy(wasm.transferBuffer(), wasm.save());
  }

  /** @internal */
  protected post(input: Input, first = 0, second = 0): void {
    this.#core.wasm.post(input, first, second);
    this.run();
  }

  /** @internal Does all that is due. */
  protected run(): void {
    this.#runAndThink();
  }

  #runAndThink(): void {
    const { wasm } = this.#core;
    for (wasm.run(); wasm.isThinking(); wasm.run()) wasm.think();
  }
}
