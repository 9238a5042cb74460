// Browsers and pages on which the element cannot start, or very nearly cannot.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { JSDOM, VirtualConsole } from "jsdom";
import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import { eventually, html, palm5000, TABLE, useChromium } from "./visit.js";

const BROWSERS = "Chrome 108, Firefox 113, Safari 16.4";
const thrower = (what: string) => `function () { throw ${what} }`;

/** An instruction that no browser knows stands for one that an old browser does not. */
const NO_SIMD = `{
  const { compile } = WebAssembly;
  const module = "0061736d01000000" + "010401600000" + "03020100" + "0a07010500fdff7f0b";
  WebAssembly.compile = () => compile(Uint8Array.from(module.match(/../g), (byte) => parseInt(byte, 16)));
}`;

/** What Prototype.js and its like do to the built-ins. */
const OLD_LIBRARY = `
  Element.prototype.remove = function () { this.parentNode.removeChild(this); return this };
  Array.from = (list) => Array.prototype.slice.call(list);
  Array.prototype.entries = function () { return this.slice() };
  Object.values = (object) => { const all = []; for (const key in object) all.push(object[key]); return all };
  Array.prototype.each = function () {};`;

test("in jsdom it is inert, and throws nothing", async () => {
  const errors: unknown[] = [];
  const virtualConsole = new VirtualConsole().on("jsdomError", (error) => errors.push(error));
  const { window } = new JSDOM(palm5000(TABLE), { runScripts: "outside-only", virtualConsole });
  window.eval(readFileSync("dist/palm5000.js", "utf8"));
  const made = window.document.createElement("palm-5000");
  window.document.body.append(made);
  for (const palm of window.document.querySelectorAll("palm-5000")) {
    palm.setAttribute("skin", "none");
    palm.pause();
    palm.resume();
    await expect(palm.ready).rejects.toThrow("this browser lacks");
    palm.remove();
    expect(palm.innerHTML).toBe("");
  }
  expect(errors).toEqual([]);
});

test("the module loads without TextDecoder, which Jest's jsdom hides", () => {
  const program = 'delete globalThis.TextDecoder; await import("palm5000/element"); console.log("imported")';
  expect(`${execFileSync(process.execPath, ["--input-type=module", "-e", program])}`).toBe("imported\n");
});

describe.skipIf(lacksChromium())("starting", () => {
  const { visit, open, site } = useChromium();

  test.each([
    ["lacks WebAssembly.", "delete window.WebAssembly"],
    ["lacks WebAssembly SIMD", NO_SIMD],
    ["lacks DecompressionStream", "delete window.DecompressionStream"],
    ["lacks ResizeObserver", "delete window.ResizeObserver"],
    [
      "lacks the CSSStyleSheet constructor",
      `window.CSSStyleSheet = ${thrower('new TypeError("Illegal constructor")')}`,
    ],
    ["is out of memory", `WebAssembly.Memory = ${thrower('new RangeError("could not allocate memory")')}`],
    ["append is broken", `Element.prototype.append = ${thrower('new Error("append is broken")')}`],
    ["prepend is broken", `Element.prototype.prepend = ${thrower('"prepend is broken"')}`],
    ["atob is broken", `window.atob = ${thrower('"atob is broken"')}`],
  ])("the box says '%s', error fires once, and every promise is rejected", async (cause, before) => {
    const palm = await visit(palm5000(TABLE), { before, settle: false });
    await eventually(() => palm.notice.textContent()).toContain(cause);
    expect(await palm.notice.textContent()).toContain(BROWSERS);
    expect((await palm.notice.boundingBox()).height).toBeGreaterThan(10);
    await eventually(() => palm.events("error")).toHaveLength(1);
    const outcomes = await palm.element.evaluate(async (element) => {
      element.pause();
      element.resume();
      element.setAttribute("palette", "grey");
      return (await Promise.allSettled([element.ready, element.reset(), element.screenshot()])).map(
        ({ status }) => status,
      );
    });
    expect(outcomes).toEqual(Array(3).fill("rejected"));
    expect(await palm.events("error")).toHaveLength(1);
  });

  test("under Trusted Types the box says so", async () => {
    const policy = `<meta http-equiv="content-security-policy" content="require-trusted-types-for 'script'">`;
    site().files["typed.html"] = html(palm5000()).replace("<title>", `${policy}<title>`);
    const palm = await open(`${site().url}typed.html`, { settle: false });
    await eventually(() => palm.notice.textContent()).toContain("TrustedHTML");
  });

  test("beside an old library it plays, changes its skin and resumes", async () => {
    site().files["old.html"] = html(palm5000(TABLE)).replace(
      "<script",
      `<script>${OLD_LIBRARY}</script><script`,
    );
    const palm = await open(`${site().url}old.html`);
    await palm.click("Roll", "die 1");
    await palm.element.evaluate((element) => element.setAttribute("skin", "none"));
    await palm.click("die 2");
    await palm.press("3");
    expect((await palm.game()).dice[2].place).toBe("pulled");
    const game = await palm.game();
    await palm.reload();
    expect(await palm.game()).toEqual(game);
    expect(await palm.events("error")).toEqual([]);
  });
});
