// Lets a bare `npm start`, `npm test` or `npm pack` work in a fresh clone, by installing what the given folders lack.
// Plain JavaScript: nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

// These let canvas compile, where it must, with nothing but cairo and pango.
const COMPILER_SETTINGS = { JOBS: "max", GYP_DEFINES: "with_jpeg=false with_gif=false with_rsvg=false" };

const packagesOf = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};

function isComplete(folder) {
  const { "": own, ...locked } = packagesOf(join(folder, "package-lock.json"));
  // npm writes its own copy of the lockfile last, so an interrupted or outdated install shows there.
  const installed = packagesOf(join(folder, "node_modules/.package-lock.json"));
  // The folder's own optional packages are tried again. The others are for other systems.
  const retried = Object.keys(own?.optionalDependencies ?? {}).map((name) => `node_modules/${name}`);
  return Object.entries(locked)
    .filter(([path, { optional, devOptional }]) => retried.includes(path) || !(optional || devOptional))
    .every(([path, { version }]) => installed[path]?.version === version);
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["."];
for (const folder of folders.filter((each) => !isComplete(each))) {
  const options = {
    cwd: folder,
    env: { ...COMPILER_SETTINGS, ...process.env },
    stdio: "inherit",
    shell: true,
  };
  const { status } = spawnSync("npm ci --include=dev --prefer-offline", options);
  if (status !== 0) process.exit(status ?? 1);
}
