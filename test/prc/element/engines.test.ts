// A program gives the same frames in each browser as in Node, and keeps its data there.
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createMachine } from "../../../dist/prc-node.js";
import { type Driver, ENGINES, launchChromiumDriver } from "../../engines/drivers.js";
import { STRICT_CSP } from "../../page/support.js";
import { lacksChromium, type Site, serveFiles } from "../../support/chromium.js";
import { DATE, programFile } from "../support.js";
import { FILES, FIXED, inNode, palmPrc } from "./support.js";

const TRACED = ["sample", "desk", "floats", "shapes", "music"];

/** It runs as text in the browsers. */
const TRACE = `async (createMachine, file) => {
  const palm = await createMachine({ files: [file], seed: 70000, date: "${DATE}" });
  const hash = (bytes) => bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 1);
  const frames = [];
  for (let step = 1; step <= 200; step++) {
    if (step % 10 === 0) palm.tap((step * 37) % 160, (step * 53) % 160);
    if (step % 25 === 0) palm.type("Hi");
    palm.advance(30);
    frames.push(hash(palm.frame));
  }
  return { frames, tones: palm.takeTones(), save: hash(palm.save()) };
}`;

const onElement = (code: string) => `(async () => {
  const palm = document.querySelector("palm-prc");
  const find = (selector) => palm.shadowRoot.querySelector(selector);
  const rest = async () => { do await new Promise(requestAnimationFrame); while (!find("[data-busy=false]")); };
  await palm.ready;
  await rest();
  ${code};
  await rest();
  return [...palm.frame];
})()`;

for (const { name, launch, missing } of [
  { name: "Chromium", launch: launchChromiumDriver, missing: lacksChromium() },
  ...ENGINES,
]) {
  describe.skipIf(missing)(name, () => {
    let driver: Driver;
    let site: Site;
    beforeAll(async () => {
      const [library] = buildSync({
        entryPoints: ["dist/prc.js"],
        bundle: true,
        globalName: "library",
        write: false,
      }).outputFiles;
      const files = {
        ...FILES,
        ...Object.fromEntries(TRACED.map((each) => [`${each}.prc`, programFile(each)])),
        "palm-prc.js": readFileSync("dist/palm-prc.js"),
        "trace.js": `${library.text};window.trace = ${TRACE}`,
        "trace.html": '<meta charset="utf-8"><script src="trace.js"></script>',
        "index.html": `<!doctype html><script src="palm-prc.js"></script>${palmPrc(`src="sample.prc" ${FIXED}`)}`,
      };
      site = await serveFiles(files, { headers: STRICT_CSP });
      driver = await launch();
    });
    afterAll(async () => {
      await driver?.close();
      await site?.close();
    });

    it.each(TRACED)("runs %s as Node does", async (program) => {
      const inBrowser = `fetch("${program}.prc").then((file) => file.arrayBuffer()).then((file) => trace(library.createMachine, file))`;
      await driver.goto(`${site.url}trace.html`);
      expect(await driver.evaluate(inBrowser)).toEqual(
        await new Function(`return ${TRACE}`)()(createMachine, programFile(program)),
      );
    });

    it("shows Node's frames in the element, before and after a reload", async () => {
      const palm = await inNode("sample");
      await driver.goto(site.url);
      expect(await driver.evaluate(onElement(""))).toEqual([...palm.frame]);
      palm.tap("gadget 10");
      palm.settle();
      expect(await driver.evaluate(onElement(`find('[data-name="gadget 10"]').click()`))).toEqual([
        ...palm.frame,
      ]);
      await driver.goto(`${site.url}index.html`);
      expect(await driver.evaluate(onElement(""))).toEqual([...palm.frame]);
    });
  });
}
