// A core, compiled and running. The only file that uses the loader, whose makers have deprecated it.

import { instantiate } from "@assemblyscript/loader";
import { fromBase64 } from "./base64.js";
import { decodeText } from "./charset.js";
import { Clock } from "./clock.js";
import type { DeviceCallbacks, DeviceExports } from "./generated/signatures.js";

type Callback = (...values: number[]) => void;

/** One instance of a core. Flags come back as 0 or 1, and pointers as offsets. */
export class Core<
  Exports extends DeviceExports = DeviceExports,
  Callbacks extends DeviceCallbacks = DeviceCallbacks,
> {
  /** All of the core's memory. It never grows, so this view stays valid. */
  readonly bytes: Uint8Array;
  readonly clock = new Clock(() => this.wasm.now());

  constructor(
    readonly wasm: Exports,
    /** Whoever owns the core fills these in. */
    readonly callbacks: Partial<Callbacks>,
    readonly memory: WebAssembly.Memory,
    /** Leaves the memory to the next core. This one must not be used again. */
    readonly discard: () => void,
  ) {
    this.bytes = new Uint8Array(memory.buffer);
  }

  /** Puts bytes where the next call will read them. */
  send(bytes: ArrayLike<number>): void {
    this.bytes.set(bytes, this.wasm.transferBuffer());
  }

  copy(pointer: number, length: number): Uint8Array {
    return this.bytes.slice(pointer, pointer + length);
  }

  text(pointer: number): string {
    return decodeText(this.bytes, pointer);
  }
}

export function inflate(base64: string): Promise<ArrayBuffer> {
  const deflated = new Blob([fromBase64(base64)]).stream();
  return new Response(deflated.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** Whatever gives cores that have just started. */
export type Image<Exports extends DeviceExports, Callbacks extends DeviceCallbacks> = Pick<
  CoreImage<Exports, Callbacks>,
  "start"
>;

/** A core's code. It is compiled once, when the first instance starts. */
export class CoreImage<
  Exports extends DeviceExports = DeviceExports,
  Callbacks extends DeviceCallbacks = DeviceCallbacks,
> {
  readonly #load: () => Promise<BufferSource | WebAssembly.Module>;
  readonly #pages: number;
  #module?: Promise<WebAssembly.Module>;
  /** Each new memory hurries the collector on, which makes a suite of many short scripts slow. */
  #spareMemory?: WebAssembly.Memory;

  constructor(load: () => Promise<BufferSource | WebAssembly.Module>, memoryPages: number) {
    this.#load = load;
    this.#pages = memoryPages;
  }

  async start(): Promise<Core<Exports, Callbacks>> {
    this.#module ??= this.#load().then((code) => ("byteLength" in code ? WebAssembly.compile(code) : code));
    const module = await this.#module;
    const callbacks: Record<string, Callback | undefined> = {};
    const host = Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }): [string, Callback] => [
        name,
        (...values) => callbacks[name]?.(...values),
      ]),
    );
    const memory =
      this.#spareMemory ?? new WebAssembly.Memory({ initial: this.#pages, maximum: this.#pages });
    this.#spareMemory = undefined;
    // Only a debug build calls this. To the hosts, a broken precondition is a trap like any other.
    const abort = (message: number, file: number, line: number): never => {
      const { __getString: text } = exports;
      throw new WebAssembly.RuntimeError(`assertion failed at ${text(file)}:${line}: ${text(message)}`);
    };
    const { exports, instance } = await instantiate(module, { host, env: { memory, abort } });
    return new Core(instance.exports as unknown as Exports, callbacks as Partial<Callbacks>, memory, () => {
      new Uint8Array(memory.buffer).fill(0);
      this.#spareMemory = memory;
    });
  }
}
