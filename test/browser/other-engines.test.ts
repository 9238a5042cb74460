// What Firefox and WebKit do differently from Chromium: zoom, the size of a canvas, and messages from a frame.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Driver, ENGINES } from "../engines/drivers.js";
import { play } from "../script/play.js";
import { type Site, serveFiles } from "../support/chromium.js";
import { html, palm5000, TABLE } from "./visit.js";

/** Taps the last die where the browser's own hit test finds it, and gives the dice's places. */
const TAP_LAST_DIE = `(async () => {
  const palm = document.querySelector("palm-5000");
  const root = palm.shadowRoot;
  const settle = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 50));
    while (root.querySelector("[data-busy=true]"));
  };
  await palm.reset();
  root.querySelector("[data-name=Roll]").click();
  await settle();
  const die = root.querySelector('[data-name="die 6"]');
  const hits = [];
  for (let clientY = 0; clientY < 400; clientY += 5) {
    for (let clientX = 0; clientX < 700; clientX += 5) {
      if (root.elementFromPoint(clientX, clientY) === die) hits.push({ clientX, clientY });
    }
  }
  const mean = (axis) => hits.reduce((sum, hit) => sum + hit[axis], 0) / hits.length;
  for (const type of ["pointerdown", "pointerup"]) {
    die.dispatchEvent(new PointerEvent(type, { clientX: mean("clientX"), clientY: mean("clientY"), bubbles: true }));
  }
  await settle();
  return [palm.game().dice.findIndex(({ place }) => place === "pulled"), root.querySelector("canvas").width];
})()`;

const CALL_A_FRAME = `(async () => {
  const events = new Set();
  addEventListener("message", ({ data }) => events.add(data.type));
  const call = (method, ...args) => new Promise((resolve) => {
    addEventListener("message", ({ data }) => data.id === method && resolve(data.error ?? data.value));
    frames[0].postMessage({ palm5000: "call", id: method, method, args }, "*");
  });
  await call("startRecording");
  await call("play", "dice 1 1 5 2 3 4\\ntap Roll\\ntap die 3");
  await call("idle");
  return [await call("stopRecording"), [...(await call("frame"))], events.has("roll"), await call("tap", 200, 0)];
})()`;

for (const { name, launch, missing } of ENGINES) {
  describe.skipIf(missing)(name, () => {
    let driver: Driver;
    let site: Site;
    beforeAll(async () => {
      [driver, site] = await Promise.all([launch(), serveFiles({}, { folder: "dist" })]);
    });
    afterAll(() => Promise.all([driver?.close(), site?.close()]));

    test.each([
      ["", 320],
      ["zoom:1.5", 480],
      ["zoom:0.5", 160],
      ["transform:rotate(5deg) scale(.8)", 320],
    ])(
      "inside a box with style '%s', a tap lands on its die and the canvas is %i wide",
      async (style, width) => {
        const page = `${Object.keys(site.files).length}.html`;
        site.files[page] = html(`<div style="margin:20px;${style}">${palm5000(TABLE)}</div>`);
        await driver.goto(site.url + page);
        expect(await driver.evaluate(TAP_LAST_DIE)).toEqual([5, width]);
      },
    );

    test("a frame from another origin leaves attract mode, plays a script and records it", async () => {
      const host = await serveFiles({}, { folder: "dist" });
      onTestFinished(() => host.close());
      const query = `players=Ann,Bob&attract&storage=none&allow-origins=${site.url}`;
      site.files["frame.html"] = `<iframe src="${host.url}site/?${query}" width="360" height="596"></iframe>`;
      await driver.goto(`${site.url}frame.html`);
      const [text, frame, hasRolled, error] = await driver.evaluate(CALL_A_FRAME);
      const { machine } = await play(text);
      expect([machine.game().turnPoints, [...machine.frame], hasRolled]).toEqual([50, frame, true]);
      expect(error).toEqual({ name: "RangeError", message: expect.stringMatching(/^x is 200/) });
    });
  });
}
