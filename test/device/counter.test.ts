// The host runs any core. This one has no dice, and each part of the host is tried on it.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { STYLES_AS_TEXT } from "../../host/build/styles.js";
import { runGremlins } from "../../host/node/gremlins/run.js";
import { runSuite } from "../../host/node/snapshots/suite.js";
import { Recorder } from "../../host/script/recorder.js";
import { eventually } from "../browser/visit.js";
import { sandbox } from "../cli/sandbox.js";
import { lacksChromium, launchChromium, serveFiles } from "../support/chromium.js";
import { compileWasm, imageOf } from "../support/compile-core.js";
import { counterDialect, counterGuide, countOf } from "./counter.js";

const SOURCE = "test/device/core/counter.ts";
const wasm = await compileWasm({}, SOURCE);
const dialect = counterDialect(imageOf(wasm));

test("a core that uses the toolkit carries nothing of the games", () => {
  const bytes = Buffer.from(wasm);
  expect(bytes.includes("Command:")).toBe(true);
  for (const text of ["Roll", "Preferences", "SAM"]) expect(bytes.includes(text), text).toBe(false);
});

test("scripts play it, and its snapshots name the control that changed", async () => {
  const script = (count) =>
    `count ${count}\ntap Add\nrestart\npress fire\nexpect value Count ${count + 2}\nsnap two\nhear beeps`;
  const box = sandbox({ "count.taps": script(0) });
  expect((await runSuite(box.root, dialect, { update: true })).written).toHaveLength(2);
  expect(box.read("__goldens__/count/beeps.tones.txt").toString()).toMatch(/^(at \d+ ms: 440 Hz.*\n){2}$/);
  expect(await runSuite(box.root, dialect, {})).toMatchObject({ passed: 3, failures: [] });

  box.write("count.taps", script(5));
  const { failures } = await runSuite(box.root, dialect, {});
  expect(failures).toMatchObject([{ kind: "pixels", line: 6, where: expect.stringContaining("'Count'") }]);
});

test("its scripts know no dice", async () => {
  const { failures } = await runSuite(
    sandbox({ "a.taps": "dice 1 2", "b.taps": "expect scores 0" }).root,
    dialect,
    {},
  );
  expect(failures.map(({ message }) => message.split(";")[0])).toEqual([
    "no step 'dice'",
    "no expectation 'scores'",
  ]);
});

test("a recording of it has its own checks", async () => {
  const device = await dialect.start({ count: 7 });
  const recorder = new Recorder(device, dialect, { count: 7 });
  recorder.press("fire");
  device.press("fire");
  device.advance(200);
  device.advance(50);
  expect(countOf(device)).toBe(8);
  expect(recorder.stop()).toBe(
    "count 7\n\nwait 0ms\npress fire +200ms\nexpect value Count 8 or stop\nwait 50ms\nsnap end\n",
  );
});

test("Gremlins finds nothing in it, and shrinks a planted fault to a few lines", async () => {
  const sound = await runGremlins(counterGuide(imageOf(wasm)), { events: 5000, seed: 1 });
  expect(sound).toMatchObject({ events: 5000, formsReached: ["Counter"] });
  expect([sound.failure, sound.restarts > 0]).toEqual([undefined, true]);

  const faulty = readFileSync(SOURCE, "utf8").replace("  clearScreen();\n", "");
  const image = imageOf(await compileWasm({ [SOURCE]: faulty }, SOURCE));
  const { failure } = await runGremlins(counterGuide(image), { events: 5000, seed: 1 });
  expect(failure.check).toBe("redraw");
  expect(failure.script.split("\n").length).toBeLessThan(8);
});

describe.skipIf(lacksChromium())("in a page", () => {
  test("a screen reader can use it, and it is kept through a reload, with no dice code loaded", async () => {
    const { outputFiles, metafile } = await build({
      entryPoints: ["test/device/element.ts"],
      bundle: true,
      write: false,
      metafile: true,
      plugins: [STYLES_AS_TEXT],
    });
    expect(Object.keys(metafile.inputs).filter((path) => /dice|apps/.test(path))).toEqual([]);
    const site = await serveFiles({
      "index.html": '<tiny-counter count="5"></tiny-counter><script src="counter.js"></script>',
      "counter.js": outputFiles[0].text,
      "counter.wasm": wasm,
    });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const read = () => page.getByRole("application", { name: "Counter" }).ariaSnapshot();
      await page.goto(site.url);
      await page.getByRole("button", { name: "Add" }).click();
      await eventually(read).toContain("Count: 6");
      await page.keyboard.press("p");
      await eventually(read).toContain("Count: 7");
      await page.reload();
      await eventually(read).toContain("Count: 7");
      await page.evaluate("document.querySelector('tiny-counter').reset()");
      await eventually(read).toContain("Count: 5");
    } finally {
      await browser.close();
      await site.close();
    }
  });
});
