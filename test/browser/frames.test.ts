// A game in an iframe, on another origin than the page around it.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { FILES } from "../prc/element/support.js";
import { lacksChromium, type Site, serveFiles } from "../support/chromium.js";
import { tap } from "../support/play.js";
import { eventually, html, type Palm, TABLE_OPTIONS, useChromium } from "./visit.js";

const LISTEN = `<script>
  heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
  call = (method, ...args) => new Promise((resolve) => {
    const id = Math.random();
    addEventListener("message", ({ data }) => data.id === id && resolve(data));
    frames[0].postMessage({ palm5000: "call", id, method, args }, "*");
  });
</script>`;

describe.skipIf(lacksChromium())("a game in a frame", () => {
  const { visit, site } = useChromium();
  let host: Site;
  beforeAll(async () => {
    host = await serveFiles({ ...FILES, "icon.png": "" }, { folder: "dist" });
  });
  afterAll(() => host.close());

  const origin = () => new URL(site().url).origin;
  const framed = (path: string, attributes = "") =>
    visit(`${LISTEN}<iframe src="${host.url}${path}" width="360" height="596" ${attributes}></iframe>`, {
      settle: false,
    });
  const home = (origins?: string, attributes = "") =>
    framed(`site/?seed=7&players=Ann,Bob${origins ? `&allow-origins=${origins}` : ""}`, attributes);
  const inFrame = (palm: Palm, code: string) =>
    palm.page.frames()[1].evaluate(`(async (palm) => { ${code} })(document.querySelector("palm-5000"))`);
  const types = (palm: Palm) => palm.run("return heard.map(({ type }) => type)");

  test.each(["", 'sandbox="allow-scripts"'])(
    "answers a named origin, and tells it of events %s",
    async (sandbox) => {
      const palm = await home(`https://example.com,${origin()}/`, sandbox);
      const [game, frame, png] = await palm.run(`
      await call("ready");
      const { value: save } = await call("save");
      await call("loadDice", [1, 1, 5, 2, 3, 4]);
      await call("tap", "Roll");
      await call("play", 'tap "die 1"');
      const found = [(await call("game")).value, [...(await call("frame")).value], (await call("screenshot")).value.type];
      await call("restore", save);
      return found;`);
      const machine = await createMachine(TABLE_OPTIONS);
      machine.loadDice([1, 1, 5, 2, 3, 4]);
      tap(machine, "Roll", "die 1");
      expect([game, frame, png]).toEqual([machine.game(), [...machine.frame], "image/png"]);
      expect(await palm.run('return heard.filter(({ type }) => type === "roll")')).toEqual([
        { palm5000: "event", type: "roll", detail: { player: 0, dice: [1, 1, 5, 2, 3, 4], points: 250 } },
      ]);
      expect(await types(palm)).toEqual(expect.arrayContaining(["ready", "change"]));
      expect((await palm.run('return call("game")')).value.rolledPoints).toBe(0);
    },
  );

  test("gives the cause of a call that fails, and offers nothing but its own members", async () => {
    const palm = await home(origin());
    const errors = await palm.run(`
      await call("ready");
      const calls = [["tap", "Rol"], ["play", "\\ntpa"], ["setAttribute", "onclick", "0"], ["constructor"], [5]];
      return (await Promise.all(calls.map((each) => call(...each)))).map(({ error }) => error);`);
    expect(errors).toMatchObject([
      { name: "RangeError", message: expect.stringContaining("no control 'Rol'") },
      { name: "ScriptError", line: 2 },
      ...Array(3).fill({ message: expect.stringMatching(/^method is .*; allowed/) }),
    ]);
  });

  test.each([undefined, "https://example.com", "*", "null", "http://127.0.0.1"])(
    "with allow-origins %s it says and does nothing",
    async (origins) => {
      const palm = await home(origins);
      await inFrame(palm, "await palm.idle()");
      await palm.run('call("tap", "Roll")');
      await eventually(async () => palm.messages.join()).toContain(`ignores a call from ${origin()}`);
      expect(await inFrame(palm, "await palm.idle(); return palm.game().rolledPoints")).toBe(0);
      await inFrame(palm, 'palm.tap("Roll"); await palm.idle(); parent.postMessage({ type: "last" }, "*")');
      await eventually(() => types(palm)).toEqual(["last"]);
    },
  );

  test("ignores another frame, even of a named origin", async () => {
    const palm = await home(origin());
    const game = await palm.run(`
      await call("ready");
      const sibling = document.body.appendChild(document.createElement("iframe")).contentWindow;
      sibling.eval('parent.frames[0].postMessage({ palm5000: "call", method: "tap", args: ["Roll"] }, "*")');
      await call("idle");
      return (await call("game")).value;`);
    expect(game.rolledPoints).toBe(0);
  });

  test("a site that names itself does not reach the game that was played without it", async () => {
    const palm = await home();
    await inFrame(palm, 'await palm.idle(); palm.tap("Roll"); await palm.idle()');
    const pointsUnder = (query: string) =>
      palm.page
        .frames()[1]
        .goto(`${host.url}site/?seed=7&players=Ann,Bob${query}`)
        .then(() => inFrame(palm, "await palm.ready; return palm.game().rolledPoints"));
    expect(await pointsUnder(`&allow-origins=${origin()}`)).toBe(0);
    expect(await pointsUnder("")).toBeGreaterThan(0);
  });

  test("a program in a page of the site's own answers too, and tells of a file that fails", async () => {
    host.files["program.html"] = html(
      `<script src="palm-prc.js"></script><palm-prc src="none.prc" allow-origins="${origin()}"></palm-prc>`,
    );
    const palm = await framed("program.html");
    await eventually(() => palm.run('return heard.find(({ type }) => type === "error")?.detail')).toEqual({
      name: "DownloadError",
      message: expect.stringContaining("404"),
    });
    const names = await palm.run(`
      await call("load", Uint8Array.from([${[...readFileSync("test/prc/programs/desk/desk.prc")]}]));
      await call("idle");
      await call("tap", "Add");
      await call("idle");
      return (await call("controls")).value.map(({ name }) => name);`);
    expect(names).toContain("Add");
    expect(await types(palm)).toContain("change");
  });
});
