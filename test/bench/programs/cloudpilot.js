// CloudpilotEmu 2.2.2 without a browser, as the baseline. Its files are not ours, and come from a folder that the user names.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";

const ROW_BYTES = 20;
const ROWS = 160;
const HEADER_BYTES = 78;
/** Close to the shortest times with which a Palm V's ROM gets through its Setup. */
const BOOT_MS = 2000;
const TOUCH_MS = 100;
const PAGE_MS = 200;
/** Two pages of welcome, the digitizer's three targets, Next and Done. */
const SETUP = [
  [80, 80],
  [80, 80],
  [10, 10],
  [150, 150],
  [80, 60],
  [62, 153],
  [100, 153],
];

/** Takes any use at all, in place of the parts of a page that only the emulator's display needs. */
function dummy(own = {}) {
  // biome-ignore lint/complexity/useArrowFunction: it is called with new too
  return new Proxy(function () {}, {
    get(_, key) {
      if (key === Symbol.toPrimitive) return () => "";
      // Anything with a `then` would be awaited for ever.
      return key === "then" ? undefined : (own[key] ?? dummy());
    },
    set: () => true,
    apply: () => dummy(),
    construct: () => dummy(),
  });
}

async function loadEmulator(folder) {
  const page = {
    document: dummy({ currentScript: { src: "file:///cloudpilot-emu.js", tagName: "SCRIPT" } }),
    location: { href: "file:///" },
    navigator: { platform: "", userAgent: "" },
    devicePixelRatio: 1,
    fetch: async (name) => new Response(readFileSync(join(folder, name))),
  };
  for (const name of ["addEventListener", "console", "Image", "matchMedia", "MessageChannel"])
    page[name] = dummy();
  const shared =
    "atob btoa clearTimeout performance setTimeout TextDecoder TextEncoder TypeError URL WebAssembly";
  for (const name of shared.split(" ")) page[name] = globalThis[name];
  Object.assign(page, { self: page, window: page });
  runInNewContext(readFileSync(join(folder, "cloudpilot-emu.js"), "utf8"), page);
  return (await page.cloudpilot.createEmulator()).cloudpilot;
}

/** Gives a function that starts a program, and gives in turn what the benchmark needs of a Machine. */
export async function prepareCloudpilot(folder) {
  const emulator = await loadEmulator(folder);
  const screen = new Uint8Array(ROWS * ROW_BYTES);
  const palm = {
    advance(ms) {
      for (let left = (emulator.cyclesPerSecond() * ms) / 1000; left > 0; )
        left -= emulator.runEmulation(Math.ceil(left));
    },
    get frame() {
      const { buffer, bytesPerLine, hasChanges, firstDirtyLine, lastDirtyLine } = emulator.getFrame();
      for (let row = firstDirtyLine; hasChanges && row <= lastDirtyLine; row++)
        screen.set(buffer.subarray(row * bytesPerLine).subarray(0, ROW_BYTES), row * ROW_BYTES);
      emulator.markScreenClean();
      return screen;
    },
  };
  emulator.initializeSession(readFileSync(join(folder, "palmv.rom")), "PalmV");
  palm.advance(BOOT_MS);
  for (const [x, y] of SETUP) {
    emulator.queuePenMove(x, y);
    palm.advance(TOUCH_MS);
    emulator.queuePenUp();
    palm.advance(PAGE_MS);
  }
  return (program) => {
    if (emulator.installDb(program) < 0 || !emulator.launchAppByDbHeader(program.subarray(0, HEADER_BYTES)))
      throw new Error("CloudpilotEmu did not launch the program");
    return palm;
  };
}
