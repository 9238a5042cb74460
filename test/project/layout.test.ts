import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { circlesIn, importsOf, isWritten, read, sourcesOf } from "./sources.js";

const DEVICE = ["assembly/protocol", "assembly/device", "assembly/generated/silkscreen"];
const TOOLKIT = [...DEVICE, "assembly/toolkit", "assembly/generated/toolkit"];
const MACHINE = [
  "host/machine",
  "assembly/protocol",
  "assembly/apps/protocol",
  "assembly/dice/protocol",
  "assembly/voice/protocol",
  "assembly/prc/protocol",
];
const PALM_OS_DATA = ["structures", "calls", "call-names", "system-fonts"].map(
  (name) => `assembly/generated/${name}`,
);

/** What each layer may import besides itself. A package is "npm", or "node" if built in. */
const LAYERS = {
  "assembly/device": DEVICE,
  "assembly/toolkit": TOOLKIT,
  "assembly/os": [...TOOLKIT, "assembly/generated/forms", "assembly/generated/system"],
  "assembly/dice": ["assembly/generated/rules"],
  "assembly/voice": ["assembly/protocol", "assembly/generated/speech"],
  "assembly/prc": [...TOOLKIT, ...PALM_OS_DATA],
  "assembly/prc/cpu": ["assembly/prc/space"],
  "assembly/apps": ["assembly/"],
  "host/machine": [...MACHINE, "@assemblyscript/loader"],
  "host/script": MACHINE,
  "host/browser": [...MACHINE, "host/script"],
  "host/react": [...MACHINE, "host/browser", "react"],
  "host/node": [...MACHINE, "host/script", "package.json", "node", "npm"],
};

/** These put the parts together for the games. Everything else in host/ outside a dice/ folder serves any core. */
const KNOWS_THE_GAMES =
  /\/dice\/|^assembly\/(apps|voice)\/|^host\/(build|react|browser\/page|node\/(commands|study|cli|dialects))\b/;
/** Likewise for real Palm programs, outside a prc/ folder. */
const KNOWS_PROGRAMS = /\/prc\/|^host\/(build|react|browser\/page|node\/(commands|cli|dialects))\b/;

const SOURCES = [...sourcesOf("assembly"), ...sourcesOf("host")];
const writtenIn = (folder: string) => sourcesOf(folder).filter(isWritten);
const breaches = (paths: string[], isBreach) => {
  expect(paths.length).toBeGreaterThan(0);
  return paths.flatMap((path) =>
    importsOf(path)
      .filter(isBreach)
      .map((target) => `${path}: ${target}`),
  );
};
const matching = (paths: string[], pattern: RegExp) =>
  paths.flatMap(
    (path) =>
      read(path)
        .match(pattern)
        ?.map((text) => `${path}: ${text}`) ?? [],
  );

function isForbidden(layer: string, target: string) {
  const kind = target.startsWith("node:")
    ? "node"
    : /^(assembly|host)\/|\.json$/.test(target)
      ? target
      : "npm";
  return ![layer, ...LAYERS[layer]].some((allowed) => allowed === target || kind.startsWith(allowed));
}

test.each(Object.keys(LAYERS))("imports in %s point one way", (layer) => {
  expect(breaches(writtenIn(layer), (target) => isForbidden(layer, target))).toEqual([]);
});

test.each([
  ["assembly/dice", 'import { throwDice } from "../apps/common/chance";'],
  ["assembly/os", 'import {\n  Id,\n} from "../generated/apps";'],
  ["assembly/toolkit", 'export { run } from "../os/kernel";'],
  ["host/machine", 'await import("node:fs");'],
  ["host/browser", 'import "commander";'],
])("the check sees %s reach out: %s", (layer, source) => {
  expect(importsOf(`${layer}/a.ts`, source).map((target) => isForbidden(layer, target))).toEqual([true]);
});

test("no imports go round in a circle", () => {
  const graph = new Map(SOURCES.map((path) => [path, importsOf(path)]));
  expect(circlesIn(graph)).toEqual([]);
  graph.get("assembly/device/clock.ts").push("assembly/os/kernel.ts");
  expect(circlesIn(graph)[0]).toContain("assembly/os/kernel.ts");
});

test("neither the system nor what lies under it names an application", () => {
  const below = ["os", "toolkit", "device"].flatMap((layer) => writtenIn(`assembly/${layer}`));
  expect(matching(below, /5000|\bsam\b|[a-z]Sam|atari|\bdi(c)?e\b|\bgames?\b|extras|\bplayers?\b/gi)).toEqual(
    [],
  );
});

test("a game imports neither Extras nor the other game", () => {
  const FOLDERS = ["common", "palm5000", "sam5000", "extras"];
  for (const folder of FOLDERS) {
    const others = FOLDERS.filter((other) => other !== folder && other !== "common");
    const isOthers = (target) => others.some((other) => target.startsWith(`assembly/apps/${other}/`));
    expect(breaches(writtenIn(`assembly/apps/${folder}`), isOthers)).toEqual([]);
  }
});

test("the core keeps its state in named blocks, with no loose variable", () => {
  expect(matching(writtenIn("assembly"), /^(export )?(let|var) \w+/gm)).toEqual([]);
});

test("the host runs any core: only its dice folders, the page and the commands import the games", () => {
  const general = writtenIn("host").filter((path) => !KNOWS_THE_GAMES.test(path));
  expect(breaches(general, (target) => KNOWS_THE_GAMES.test(target))).toEqual([]);
});

test("the host knows programs no better: only its prc folders, the page and the commands import them", () => {
  const general = writtenIn("host").filter((path) => !KNOWS_PROGRAMS.test(path));
  expect(breaches(general, (target) => KNOWS_PROGRAMS.test(target))).toEqual([]);
});

test.each([
  ["dice", "prc"],
  ["prc", "dice"],
])("the host's %s folders import nothing from its %s folders", (own, other) => {
  const paths = writtenIn("host").filter((path) => path.includes(`/${own}/`));
  expect(breaches(paths, (target) => target.includes(`/${other}/`))).toEqual([]);
});

test("only Gremlins loads the debug core", () => {
  const users = writtenIn("host").filter((path) =>
    importsOf(path).some((target) => target.endsWith("/debug-core.ts")),
  );
  expect(users.sort()).toEqual(["host/node/gremlins/dice/guide.ts", "host/node/gremlins/prc/guide.ts"]);
});

test("the machine and the scripts use neither the DOM nor Node", () => {
  const paths = [...writtenIn("host/machine"), ...writtenIn("host/script")];
  expect(matching(paths, /\b(document|window|navigator|process|Buffer)\.\w/g)).toEqual([]);
});

test("every file of the browser's host is in a folder", () => {
  expect(readdirSync("host/browser").filter((name) => name.includes("."))).toEqual([]);
});
