// `npm run build`: resources, then the cores, then the bundles. A step is skipped when its inputs are as they were.
// It runs under `node --import tsx`: the tsx command opens a socket, whose path is too long in pnpm's store.

import { bundleHost } from "./bundle.js";
import { compileDebug, compileRelease, DICE, DICE_PAGES, generateSources } from "./dice-core.js";
import { CODER_SOURCE, compileCoder, PACKER, UNPACKER_MODULE } from "./packing/coder.js";
import { packCore } from "./packing/pack.js";
import { compileProgramCore, generateProgramSources, PROGRAM_FOLDER, PROGRAM_PAGES } from "./program-core.js";
import { SAMPLE } from "./site.js";
import { whenChanged } from "./stamp.js";

const SHARED_INPUTS = [
  "assembly/protocol.ts",
  "assembly/device",
  "assembly/toolkit",
  "roms-free-resources",
  "host/build",
  `${CODER_SOURCE}/protocol.ts`,
  "package-lock.json",
];
const DICE_PARTS = ["index.ts", "apps", "dice", "os", "voice"].map((name) => `assembly/${name}`);
/** The descriptions in host/machine/ are compiled into the cores. */
const DESCRIPTIONS = [
  "host/machine/silkscreen.ts",
  "host/machine/names.ts",
  "host/machine/dice",
  "package.json",
];
const DICE_INPUTS = [...SHARED_INPUTS, ...DESCRIPTIONS, ...DICE_PARTS, "asconfig.json"];
const PROGRAM_INPUTS = [...SHARED_INPUTS, "assembly/generated/silkscreen.ts", "assembly/prc"];
const CODER_INPUTS = [
  CODER_SOURCE,
  "host/build/packing",
  "host/build/generated-files.ts",
  "package-lock.json",
];
const HOST_INPUTS = [...DICE_INPUTS, ...PROGRAM_INPUTS, "host", "tsconfig.json", SAMPLE];

/** It goes by the compiled core, so a change that leaves that as it was costs no packing. */
function packWhenChanged(step: string, folder: string, pages: number): Promise<void> {
  const inputs = [`${folder}/release.wasm`, PACKER, ...CODER_INPUTS];
  return whenChanged(step, inputs, `${folder}/packed.ts`, () => packCore(folder, pages));
}

try {
  generateSources();
  generateProgramSources();
  const cores = await Promise.allSettled([
    whenChanged("coder", CODER_INPUTS, UNPACKER_MODULE, compileCoder),
    whenChanged("program-debug", PROGRAM_INPUTS, `${PROGRAM_FOLDER}/debug.ts`, () =>
      compileProgramCore("debug"),
    ),
    whenChanged("program-release", PROGRAM_INPUTS, `${PROGRAM_FOLDER}/release.wasm`, () =>
      compileProgramCore("release"),
    ),
    whenChanged("debug", DICE_INPUTS, `${DICE}/debug.ts`, compileDebug),
    whenChanged("release", DICE_INPUTS, `${DICE}/release.ts`, compileRelease),
  ]);
  // A mistake in the source fails both alike. The release's messages are the ones to show.
  const failure = cores.findLast((core) => core.status === "rejected");
  if (failure) throw failure.reason;
  await packWhenChanged("packed", DICE, DICE_PAGES);
  await packWhenChanged("program-packed", PROGRAM_FOLDER, PROGRAM_PAGES);
  await whenChanged("host", HOST_INPUTS, "dist/cli.js", bundleHost);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
