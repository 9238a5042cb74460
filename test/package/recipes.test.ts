// Runs the recipes of docs/embedding.md as they are written there, in a project that has installed the package.
import { mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { roll, STRICT_CSP, scratchFolder, settled, useChromium, withStyleSheet } from "../page/support.js";
import { Program } from "../prc/element/support.js";
import { lacksChromium, serveFiles } from "../support/chromium.js";
import { lend, shell, startInstalled, typecheck, writeFiles } from "./consumer.js";
import { follow, recipesOf } from "./pages.js";
import { lacksTools, TOOLS } from "./tools.js";

const RECIPES = recipesOf("docs/embedding.md");

const REACT_APP = {
  "index.html": '<div id="root"></div><script type="module" src="main.tsx"></script>',
  "main.tsx": `
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { DiceGame } from "./DiceGame";
    window.root = createRoot(document.getElementById("root"));
    window.show = (shown) => root.render(<StrictMode>{shown && <DiceGame />}</StrictMode>);
    show(true);`,
  "server.tsx": `
    import { renderToString } from "react-dom/server";
    import { DiceGame } from "./DiceGame";
    console.log(renderToString(<DiceGame />));`,
};

/** Each line that must be refused says so. */
const TYPED_PAGE = `
  import "palm5000/react";
  import type { FrameCall, Palm5000Element, Palm5000Message } from "palm5000/element";
  import type { PalmPrcMessage } from "palm5000/prc-element";
  import { createRef } from "react";

  const ref = createRef<Palm5000Element>();
  export const dice = <palm-5000 ref={ref} className="game" attract storage="none" play-to={3000} sound="1"
    ongameover={({ detail }) => detail.id.length + detail.scores[0]} onchange={() => ref.current?.save()} />;
  export const program = <palm-prc src="game.prc" seed={7} onprogress={({ loaded }) => loaded + 1} />;
  // @ts-expect-error
  export const misspelt = <palm-5000 storage="server" />;
  // @ts-expect-error
  export const diceless = <palm-prc onroll={() => {}} />;

  const palm = document.createElement("palm-5000");
  palm.loadDice([1]);
  palm.tap(palm.controls()[0].name);
  await palm.idle().then(() => palm.play("tap Roll", { signal: AbortSignal.abort() }));
  export const text: string = await palm.startRecording().then(() => palm.stopRecording());
  palm.addEventListener("gameover", ({ detail }) => detail.id.length);
  document.createElement("palm-prc").press("app1");
  // @ts-expect-error
  palm.press("app1");

  export const call: FrameCall = { palm5000: "call", id: 1, method: "tap", args: ["Roll"] };
  export const idOf = (message: Palm5000Message) => message.palm5000 === "event" && message.type === "gameover" && message.detail.id;
  export const causeOf = (message: PalmPrcMessage) => message.palm5000 === "event" && message.type === "error" && message.detail.code;`;

/** As the first release told sites to write it. */
const OWN_DECLARATION = `
  import "palm5000/element";
  import type { Palm5000Element } from "palm5000/element";
  import "react";
  declare module "react" {
    namespace JSX {
      interface IntrinsicElements {
        "palm-5000": ClassAttributes<Palm5000Element> & { [name: string]: unknown };
      }
    }
  }
  export const dice = <palm-5000 players="Ann, Bob" />;`;

/** As the Preferences of the page's game show it. */
async function makesItGood(page) {
  await settled(page);
  const save = await page.locator("palm-5000").evaluate((element) => [...element.save()]);
  const palm = await createMachine({ save: Uint8Array.from(save) });
  palm.press("menu");
  palm.type("R");
  palm.settle();
  return palm.controls().find(({ name }) => name === "Make It Good").value;
}

it("has a test below for every recipe", () => {
  expect([...RECIPES.keys()]).toEqual([
    "Plain HTML",
    "An iframe",
    "A bundler",
    "React",
    "One file",
    "A Palm program",
    "A program with a bundler",
    "A program as one file",
  ]);
});

describe.skipIf(lacksChromium())("the recipe", () => {
  const open = useChromium();
  const folder = scratchFolder();
  const base = join(folder, "base");
  beforeAll(async () => {
    await startInstalled(base);
    lend(base, ["vite", ".bin/vite", ".bin/esbuild", "react", "react-dom", "@types/react"]);
  });

  async function projectFor(title: string) {
    const project = mkdtempSync(join(folder, `${title} `));
    writeFiles(project, { "package.json": readFileSync(join(base, "package.json"), "utf8") });
    symlinkSync(join(base, "node_modules"), join(project, "node_modules"));
    await follow(RECIPES.get(title), project);
    return project;
  }

  async function publish(files: string) {
    const host = await serveFiles({}, { folder: files, headers: STRICT_CSP });
    onTestFinished(() => host.close());
    return host.url;
  }

  const seats = async (page) =>
    (await settled(page)).game.players.map(({ computer, name }) => computer || name);

  it("for plain HTML plays from a host and from a disk", async () => {
    const project = await projectFor("Plain HTML");
    for (const url of [await publish(project), pathToFileURL(join(project, "index.html")).href]) {
      const page = await open(url);
      expect(await seats(page)).toEqual(["You", "classic"]);
      await roll(page);
    }
  });

  it("for a Palm program runs the sample, in two lines and as one file", async () => {
    const file = pathToFileURL(join(await projectFor("A program as one file"), "lights.html")).href;
    for (const url of [await publish(await projectFor("A Palm program")), file])
      await new Program(await open(url)).shows("Put them out!");
  });

  it("for a program with a bundler has its types, and runs a chosen file", async () => {
    const project = await projectFor("A program with a bundler");
    await typecheck(project, "main.ts");
    const page = await open(await publish(join(project, "dist")));
    await page.getByLabel("A Palm program").setInputFiles("dist/site/lights.prc");
    await new Program(page).shows("Put them out!");
  });

  it("for an iframe plays, in a sandbox too", async () => {
    const project = await projectFor("An iframe");
    const { html, css } = withStyleSheet(readFileSync(join(project, "index.html"), "utf8"));
    const sandboxed = html.replace("<iframe", '$& sandbox="allow-scripts"');
    writeFiles(project, { "index.html": html, "frame.css": css, "sandboxed.html": sandboxed });
    const url = await publish(project);
    for (const name of ["index.html", "sandboxed.html"]) {
      const frame = (await open(url + name)).frames()[1];
      expect(await seats(frame)).toEqual(["You", "classic"]);
      await roll(frame);
    }
  });

  it("for a bundler has types, builds and plays", async () => {
    const project = await projectFor("A bundler");
    await typecheck(project, "main.ts");
    const page = await open(await publish(join(project, "dist")));
    const faces = await roll(page);
    expect(await page.title()).toBe(`Rolled ${faces.join(" ")}`);
  });

  async function playBundle(command: string) {
    const project = await projectFor("A bundler");
    writeFiles(project, {
      "main.mjs": readFileSync(join(project, "main.ts"), "utf8"),
      "out/index.html": '<body><script src="main.js"></script>',
    });
    await shell(command, project);
    const page = await open(await publish(join(project, "out")));
    const faces = await roll(page);
    expect(await page.title()).toBe(`Rolled ${faces.join(" ")}`);
  }

  it("for a bundler plays from esbuild", () => playBundle("npx esbuild main.ts --bundle --outdir=out"));

  it.skipIf(lacksTools())("for a bundler plays from webpack", () =>
    playBundle(`"${TOOLS}/.bin/webpack" ./main.mjs --mode production --output-path out`),
  );

  it("for React has types, renders on a server, plays, and keeps its game across routes", async () => {
    const project = await projectFor("React");
    await typecheck(project, "DiceGame.tsx");
    writeFiles(project, REACT_APP);
    await shell("npx vite build && npx vite build --ssr server.tsx --outDir server", project);
    expect(await shell("node server/server.mjs", project)).toContain(
      '<palm-5000 players="Ann, Bob" make-it-good="no"',
    );

    const page = await open(await publish(join(project, "dist")));
    const faces = await roll(page);
    await page.getByText(`Last roll: ${faces.join(" ")}`).waitFor();
    const before = await settled(page);
    expect(await makesItGood(page)).toBe(false);
    await page.evaluate("show(false)");
    await page.locator("palm-5000").waitFor({ state: "detached" });
    await page.evaluate("history.pushState(null, '', '/elsewhere'); show(true)");
    expect(await settled(page)).toEqual(before);
  });

  it("for React types both elements and all that a page can do with them, and a site's own declaration still holds", async () => {
    const project = await projectFor("React");
    writeFiles(project, { "typed.tsx": TYPED_PAGE, "own.tsx": OWN_DECLARATION });
    for (const file of ["typed.tsx", "own.tsx"])
      expect(await typecheck(project, file, "--module preserve")).toBe("");
  });

  it("for React refuses the false that React drops, and passes numbers and switches on", async () => {
    const project = await projectFor("React");
    const component = readFileSync(join(project, "DiceGame.tsx"), "utf8");
    const props = "make-it-good={false} start-points={0} no-extras={true} muted={false}";
    writeFiles(project, { ...REACT_APP, "DiceGame.tsx": component.replace('make-it-good="no"', props) });
    await expect(typecheck(project, "DiceGame.tsx")).rejects.toThrow(
      /'boolean' is not assignable to type '"no" \| "yes"/,
    );

    await shell("npx vite build", project);
    const page = await open(await publish(join(project, "dist")));
    expect(await makesItGood(page)).toBe(true);
    const palm = page.locator("palm-5000");
    const written = ["start-points", "no-extras", "muted"].map((name) => palm.getAttribute(name));
    expect(await Promise.all(written)).toEqual(["0", "", null]);
  });

  it("for one file plays from a disk, in a frame too", async () => {
    const project = await projectFor("One file");
    writeFiles(project, {
      "index.html": '<iframe src="5000.html?players=Ann,Bob" width="360" height="596"></iframe>',
    });
    await roll((await open(pathToFileURL(join(project, "index.html")).href)).frames()[1]);
  });
});
