// Follows README.md and docs/installing.md as they are written, with each package manager.
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { beforeAll, describe, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { roll, scratchFolder, settled, startServing, useChromium } from "../page/support.js";
import { lacksChromium } from "../support/chromium.js";
import {
  commit,
  type Environment,
  shell,
  startProject,
  typecheck,
  writeFiles,
  writeProgram,
} from "./consumer.js";
import { blocksOf, follow, recipesOf } from "./pages.js";
import { environmentWith, MANAGERS, NPM_12, OWN_NPM } from "./tools.js";

const BUILD_TIMEOUT_MS = 900_000;

const RECIPES = recipesOf("docs/installing.md");
const [PACK, ...FROM_FILE] = RECIPES.get("From a file");
const README = blocksOf(readFileSync("README.md", "utf8").split("\n## ")[0]);
const README_INSTALL = README.findIndex(({ text }) => text.startsWith("npm install"));

const ENTRIES = Object.keys(manifest.exports)
  // React's types need React's, and its recipe checks them.
  .filter((path) => path !== "./package.json" && path !== "./react")
  .map((path) => path.replace(".", manifest.name));

const TYPED_USE = `
${ENTRIES.map((entry) => `import "${entry}";`).join("\n")}
import { createMachine, type Game } from "palm5000";
const game: Game = (await createMachine({ seed: 7 })).game();
const save: Uint8Array = document.createElement("palm-5000").save();
// @ts-expect-error
await createMachine({ app: "chess" });
`;

const folder = scratchFolder();
let compiledUrl: string;
beforeAll(async () => {
  compiledUrl = await commit(join(folder, "compiled"), { compiled: true });
});

async function clone(name: string) {
  await shell(`git clone -q "${compiledUrl}" ${name}`, folder);
  return join(folder, name);
}

/** Gives npm a shell that notes whose scripts it runs. */
function watchScripts(home: string) {
  const [program, log] = [join(home, "watching-shell"), join(home, "scripts.log")];
  writeProgram(program, `echo "$npm_package_name" >> "${log}"\nexec sh "$@"`);
  writeFileSync(log, "");
  const owners = () => [...new Set(readFileSync(log, "utf8").split("\n").filter(Boolean))].sort();
  return { settings: { npm_config_script_shell: program }, owners };
}

async function expectWhole(project: string, environment: Environment) {
  const installed = realpathSync(join(project, "node_modules/palm5000"));
  // pnpm puts the package's command in a node_modules of its own.
  const files = readdirSync(installed).filter((name) => name !== "node_modules");
  expect(files).toEqual(["LICENSE", "README.md", "dist", "docs", "package.json"]);
  expect(readdirSync(join(installed, "dist")).filter((name) => name.startsWith("."))).toEqual([]);
  expect(readFileSync(join(installed, "dist/palm5000.js"), "utf8")).toBe(
    readFileSync("dist/palm5000.js", "utf8"),
  );
  const tools = Object.keys(manifest.devDependencies).concat("canvas");
  expect(tools.filter((name) => existsSync(join(installed, "..", name)))).toEqual([]);

  cpSync("dist/site/lights.prc", join(project, "game.prc"));
  const commands = README.slice(README_INSTALL + 1).filter(({ language }) => language === "sh");
  await follow(commands, project, environment);
  expect(readdirSync(join(project, "screens/__goldens__/turn"))).toEqual(["first-roll.png"]);
}

it("has a test below for every recipe, and the README gives one of them", () => {
  expect([...RECIPES.keys()]).toEqual(["From git, with npm", "From git, with pnpm", "From a file"]);
  expect(FROM_FILE.map(({ text }) => text.split(" ")[0])).toEqual(["npm", "pnpm"]);
  expect(README[README_INSTALL].text.replace(/ +#.*/, "")).toBe(RECIPES.get("From git, with npm")[0].text);
});

describe.each(MANAGERS)("from git, with $name", (manager) => {
  it.skipIf(manager.isMissing())(
    "the package builds, runs no script but its own and esbuild's, and tests a snapshot",
    { timeout: BUILD_TIMEOUT_MS },
    async () => {
      const home = join(folder, `git, ${manager.name}`);
      const project = join(home, "my project");
      // One install proves the build from nothing, and it is the one that is never skipped.
      const URL =
        manager === OWN_NPM ? await commit(join(folder, "source"), { compiled: false }) : compiledUrl;
      const scripts = watchScripts(home);
      const environment = { ...environmentWith(manager, home), URL };
      const run = (commands: string) => shell(commands, project, environment);
      startProject(project);
      expect(await run(`${manager.command} --version`)).toMatch(manager.version);

      if (manager === NPM_12) await expect(run('npm install "git+$URL"')).rejects.toThrow("EALLOWGIT");
      if (manager.command === "pnpm") {
        await expect(run('pnpm add "git+$URL"')).rejects.toThrow("ERR_PNPM_GIT_DEP_PREPARE_NOT_ALLOWED");
      }
      await follow(RECIPES.get(`From git, with ${manager.command}`), project, {
        ...environment,
        ...scripts.settings,
      });
      expect(scripts.owners()).toEqual(["esbuild", "palm5000"]);

      // What the recipe leaves in the project must be enough for the next person, who gives no flag.
      if (manager !== OWN_NPM) {
        rmSync(join(project, "node_modules"), { recursive: true });
        await run(manager.command === "npm" ? "npm ci" : "pnpm install --frozen-lockfile");
      }
      await expectWhole(project, environment);
    },
  );
});

describe("from the file that a fresh clone packs", () => {
  let file: string;
  const projectOf = ({ name }) => join(folder, `file, ${name}`, "my project");

  async function install(manager) {
    const home = join(projectOf(manager), "..");
    const scripts = watchScripts(home);
    const environment = environmentWith(manager, home);
    startProject(projectOf(manager));
    cpSync(join(folder, "packing", file), join(projectOf(manager), file));
    const recipe = FROM_FILE.filter(({ text }) => text.startsWith(manager.command));
    await follow(recipe, projectOf(manager), { ...environment, ...scripts.settings });
    expect(scripts.owners()).toEqual([]);
    await expectWhole(projectOf(manager), environment);
  }

  beforeAll(async () => {
    const packing = await clone("packing");
    await follow([PACK], packing);
    file = readdirSync(packing).find((name) => name.endsWith(".tgz"));
    await install(OWN_NPM);
  }, BUILD_TIMEOUT_MS);

  for (const manager of MANAGERS.filter((each) => each !== OWN_NPM)) {
    it.skipIf(manager.isMissing())(`${manager.name} installs it too`, () => install(manager));
  }

  const project = projectOf(OWN_NPM);

  it("it is clean by publint", async () => {
    const pkgDir = join(project, "node_modules/palm5000");
    expect((await publint({ pkgDir, pack: false, strict: true })).messages).toEqual([]);
  });

  it.each([
    ["use.mjs", "import"],
    ["use.cjs", "require"],
  ])("every entry is safe to load in Node, and a machine plays there: %s", async (name, load) => {
    writeFiles(project, {
      [name]: `(async () => {
        for (const entry of ${JSON.stringify(ENTRIES)}) await ${load}(entry);
        const palm = await (await ${load}("palm5000")).createMachine({ players: ["Ann", "Bob"] });
        palm.loadDice([1, 1, 1, 2, 3, 4]);
        palm.tap("Roll");
        palm.settle();
        console.log(String(palm.game().rolledPoints));
      })();`,
    });
    expect(await shell(`node ${name}`, project)).toBe("1000\n");
  });

  it.each(["--module nodenext", "--module preserve"])("it has types under %s", async (flags) => {
    writeFiles(project, { "use.mts": TYPED_USE });
    expect(await typecheck(project, "use.mts", flags)).toBe("");
  });

  describe.skipIf(lacksChromium())("in a browser", () => {
    const open = useChromium();

    it("it plays from npx palm5000 serve", async () => {
      const url = await startServing("npx", ["--no", "--", "palm5000", "serve", "--port", "0"], project);
      await roll(await open(`${url}?players=Ann,Bob`));
    });
  });
});

describe.skipIf(lacksChromium())("in a fresh clone", () => {
  const open = useChromium();

  it("the README's first command serves the game, and its two lines embed it", {
    timeout: BUILD_TIMEOUT_MS,
  }, async () => {
    const [play, embed] = README;
    const [command, ...words] = play.text.split("#")[0].trim().split(" ");
    const started = await clone("starting");
    const url = await startServing(command, [...words, "--", "--port", "0"], started);
    await roll(await open(`${url}?players=Ann,Bob`));

    writeFiles(started, { "dist/page.html": embed.text });
    const { game } = await settled(await open(pathToFileURL(join(started, "dist/page.html")).href));
    expect(game.players).toHaveLength(2);
  });
});
