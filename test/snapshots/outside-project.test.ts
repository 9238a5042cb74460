// A project outside this checkout follows the docs with the packed package.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, it } from "vitest";
import { sandbox } from "../cli/sandbox.js";
import { edited } from "./pictures.js";

const DOCS = ["snapshot-testing", "test-runners"]
  .map((page) => readFileSync(`docs/${page}.md`, "utf8"))
  .join("");
const MANIFEST = JSON.parse(readFileSync("package.json", "utf8"));
const USERS_ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(CI|GITHUB_ACTIONS|VITEST.*|npm_.*|NODE_ENV)$/.test(name),
  ),
);

/** The code block whose first line names the file. */
function fromDocs(file: string) {
  const block = DOCS.split("```").find((part) => part.split("\n")[1]?.endsWith(` ${file}`));
  if (!block) throw new Error(`the docs have no ${file}`);
  return block.slice(block.indexOf("\n") + 1);
}

/** The archive is unpacked as npm would; its dependencies are linked, so that no registry is needed. */
function project() {
  const box = sandbox({ "package.json": '{ "type": "module" }' });
  const shell = (command: string, env = {}) => {
    const options = {
      cwd: box.root,
      shell: true,
      env: { ...USERS_ENVIRONMENT, NO_COLOR: "1", npm_config_offline: "true", ...env },
    };
    const { status, stdout, stderr } = spawnSync(command, options);
    return { status, output: `${stdout}${stderr}` };
  };
  const link = (target: string, name: string) => {
    mkdirSync(dirname(box.path(`node_modules/${name}`)), { recursive: true });
    symlinkSync(target, box.path(`node_modules/${name}`));
  };
  const packed = shell(
    `npm pack --ignore-scripts ${JSON.stringify(resolve("."))} && tar -xzf palm5000-*.tgz`,
  );
  expect(packed).toMatchObject({ status: 0 });
  for (const name of Object.keys(MANIFEST.dependencies)) link(resolve("node_modules", name), name);
  renameSync(box.path("package"), box.path("node_modules/palm5000"));
  link(`../palm5000/${MANIFEST.bin.palm5000}`, ".bin/palm5000");
  const copy = (file: string) => box.write(file, fromDocs(file));
  const changePixel = (file: string) => box.write(file, edited(box.read(file), [3, 100]));
  return { box, shell, link, copy, changePixel };
}

const failure = (pattern: RegExp) => ({ status: 1, output: expect.stringMatching(pattern) });
const TSC = `node ${JSON.stringify(resolve("node_modules/typescript/bin/tsc"))} --noEmit --strict --module nodenext`;
const ONE_PIXEL = /1 pixel differs .* at x 3, y 100/;

it("sees one changed pixel fail on the command line, and accepts it", () => {
  const { shell, copy, changePixel } = project();
  copy("screens/turn.taps");
  expect(shell("npx palm5000 test screens")).toEqual(failure(/golden is missing/));
  expect(shell("npx palm5000 test screens --update").status).toBe(0);
  changePixel("screens/__goldens__/turn/after-pull.png");
  const failed = shell("npx palm5000 test screens");
  expect(failed).toEqual(failure(ONE_PIXEL));
  expect(shell(/accept: +(.*)/.exec(failed.output)[1]).status).toBe(0);
  expect(shell("npx palm5000 test screens").status).toBe(0);
});

it("does so with node:test, where Vitest is not installed", () => {
  const { shell, copy, changePixel } = project();
  copy("names.test.js");
  expect(shell("node --test names.test.js")).toEqual(failure(/golden is missing/));
  expect(shell("node --test names.test.js", { PALM5000_UPDATE: "1" }).status).toBe(0);
  expect(shell("node --test names.test.js").status).toBe(0);
  changePixel("goldens/name-entry.png");
  expect(shell("node --test names.test.js")).toEqual(failure(ONE_PIXEL));
});

it("does so with Vitest, obeying -u and CI, and with types", () => {
  const { box, shell, link, copy, changePixel } = project();
  const golden = "__snapshots__/table.test.ts/first-roll.png";
  const tsc = `${TSC} --skipLibCheck`;
  link(resolve("node_modules/vitest"), "vitest");
  link("../vitest/vitest.mjs", ".bin/vitest");
  copy("table.test.ts");
  expect(shell(`${tsc} table.test.ts`)).toEqual({ status: 0, output: "" });
  box.write("wrong.ts", fromDocs("table.test.ts").replace('"first-roll"', "1"));
  expect(shell(`${tsc} wrong.ts`).output).toMatch(/'number' is not assignable/);
  rmSync(box.path("wrong.ts"));

  expect(shell("npx vitest run", { CI: "true" })).toEqual(failure(/golden is missing/));
  expect(shell("npx vitest run")).toEqual({ status: 0, output: expect.stringMatching(/1 written/) });
  changePixel(golden);
  const failed = shell("npx vitest run");
  expect(failed).toEqual(failure(ONE_PIXEL));
  expect(shell(/accept: +(.*)/.exec(failed.output)[1])).toEqual({
    status: 0,
    output: expect.stringMatching(/1 updated/),
  });
  expect(shell("npx vitest run", { CI: "true" }).status).toBe(0);

  const accepted = box.read(golden);
  const polled = "await expect.poll(() => (palm.advance(100), palm))";
  box.write("table.test.ts", fromDocs("table.test.ts").replace(/palm.settle.*expect\(palm\)/s, polled));
  expect(shell("npx vitest run -u")).toEqual(failure(/expect.poll cannot write a golden/));
  expect(box.read(golden)).toEqual(accepted);
});

// Vitest 5 does not run on Node 20, so each version is stood in for by its type parameters.
it.each([
  [4, "T = any"],
  [5, "R extends void | Promise<void> = void | Promise<void>, T = unknown"],
])("declares the matcher in a way that merges with Vitest %i's", (_, parameters) => {
  const { box, shell } = project();
  box.write("node_modules/vitest/package.json", '{ "type": "module", "types": "index.d.ts" }');
  box.write("node_modules/vitest/index.d.ts", `export interface Matchers<${parameters}> {}`);
  box.write(
    "use.ts",
    `import "palm5000/testing";
    import type { Matchers } from "vitest";
    declare const matchers: Matchers;
    matchers.toMatchGolden("name");`,
  );
  expect(shell(`${TSC} use.ts`)).toEqual({ status: 0, output: "" });
});
