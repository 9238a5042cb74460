import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { addressesIn } from "../../../host/browser/prc/files.js";
import { eventually, Palm, palm5000, TABLE } from "../../browser/visit.js";
import { lacksChromium, serveFiles } from "../../support/chromium.js";
import { application, call, FOR_EVER, text, WAIT, word } from "../machine-code.js";
import { DESK, FILES, FIXED, inNode, Program, palmPrc, usePrograms } from "./support.js";

test.each([
  ["game.prc", ["game.prc"]],
  ["a.prc \n b.pdb", ["a.prc", "b.pdb"]],
  ["games/Space Trader.PRC My Levels.pdb", ["games/Space Trader.PRC", "My Levels.pdb"]],
  ["Dr. Mario.prc Tetris 1.2 demo.prc", ["Dr. Mario.prc", "Tetris 1.2 demo.prc"]],
  ["get?id=1 b.pdb", ["get?id=1", "b.pdb"]],
  ["/files/1 /files/b.pdb", ["/files/1", "/files/b.pdb"]],
  ["data:;base64,AA/A data:;base64,BB", ["data:;base64,AA/A", "data:;base64,BB"]],
])("src=%j names %j", (src, addresses) => {
  expect(addressesIn(src)).toEqual(addresses);
});

describe.skipIf(lacksChromium())("<palm-prc> and its files", () => {
  const { site, visit } = usePrograms();

  test("two lines show Node's frame, ask for nothing else, and then run no timer", async () => {
    const before = site().requests.length;
    const palm = await visit(palmPrc(`src="sample.prc" ${FIXED}`));
    expect(await palm.frame()).toEqual([...(await inNode("sample")).frame]);
    expect(
      site()
        .requests.slice(before)
        .filter((path) => path !== "/icon.png"),
    ).toEqual(["/", "/palm-prc.js", "/sample.prc"]);
    await palm.click("New");
    expect(await palm.probe("callbacks")).toBeGreaterThan(0);
    await eventually(() => palm.probe("pending.size")).toBe(0);
  });

  test("nor does a cursor in a field keep a timer going", async () => {
    const palm = await visit(DESK);
    const before = await palm.frame();
    await palm.click("field 10");
    await eventually(() => palm.probe("pending.size")).toBe(0);
    expect(await palm.frame()).not.toEqual(before);
  });

  test("shows how far a download has got", async () => {
    const file = FILES["desk.prc"];
    let finish: () => void;
    const server = createServer((_, response) => {
      response.writeHead(200, { "content-length": file.length, "access-control-allow-origin": "*" });
      response.write(file.subarray(0, file.length >> 1));
      finish = () => response.end(file.subarray(file.length >> 1));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    const src = `http://127.0.0.1:${server.address().port}/desk.prc`;
    const palm = await visit(palmPrc(`src="${src}" onprogress="window.told = [event.loaded, event.total]"`), {
      settle: false,
    });
    const bar = palm.element.getByRole("progressbar");
    await eventually(() => bar.evaluate(({ position }) => position)).toBeCloseTo(0.5);
    expect(await palm.page.evaluate("told")).toEqual([file.length >> 1, file.length]);
    finish();
    await palm.shows("Count 0");
    expect(await bar.isVisible()).toBe(false);
  });

  test("a download that hangs does not hold up the next src", async () => {
    const server = createServer(() => {});
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    const palm = await visit(palmPrc(`src="http://127.0.0.1:${server.address().port}/"`), { settle: false });
    await palm.element.evaluate((element) => element.setAttribute("src", "desk.prc"));
    await palm.shows("Count 0");
    expect(await palm.errors()).toEqual([]);
  });

  test.each([
    ["gone.prc", "Cannot load gone.prc: the server answered 404, not found."],
    ["index.html", "Cannot open index.html: it is a web page; download the file itself."],
    ["elsewhere", "another site must allow it with Access-Control-Allow-Origin"],
    ['desk.prc" launch="Other', 'no application has that name; there is "Desk"'],
  ])("%s gives a plain message and an error", async (src, message) => {
    const other = await serveFiles(FILES);
    onTestFinished(() => other.close());
    const palm = await visit(palmPrc(`src="${src.replace("elsewhere", `${other.url}desk.prc`)}"`), {
      settle: false,
    });
    expect(await palm.notice.textContent()).toContain(message);
    await eventually(palm.errors).toEqual([expect.stringContaining(message.slice(1, -1))]);
    await expect(palm.element.evaluate((element) => element.ready)).rejects.toThrow(message.slice(1, -1));
    expect(await palm.element.getByRole("progressbar").isVisible()).toBe(false);
  });

  test("Retry asks again", async () => {
    const palm = await visit(palmPrc('src="late.prc"'), { settle: false });
    await palm.notice.waitFor();
    site().files["late.prc"] = FILES["desk.prc"];
    await palm.button("Retry").click();
    await palm.shows("Count 0");
    expect(await palm.notice.count()).toBe(0);
  });

  test("a fault gives its message once, as text, and Restart runs the program again", async () => {
    const message = "<img src=x onerror=hacked=1>";
    const wait = [...call("SysTaskDelay", [0x2f3c, 0, 20])];
    site().files["fatal.prc"] = application([
      ...wait,
      ...call("ErrDisplayFileLineMsg", text("a.c"), word(1), text(message)),
      ...WAIT,
    ]);
    const palm = await visit(palmPrc('src="fatal.prc"'));
    await eventually(palm.errors).toEqual([expect.stringContaining(message)]);
    expect(await palm.notice.textContent()).toContain(message);
    expect(await palm.element.evaluate(({ fault }) => fault.code)).toBe("error");
    await palm.button("Restart").click();
    await eventually(palm.errors).toHaveLength(2);
    expect(await palm.element.locator("img").count()).toBe(0);
  });

  test("load() takes bytes or files, and one that fails leaves the program running", async () => {
    const palm = await visit(palmPrc(""), { settle: false });
    const load = (code: string) =>
      palm.page.evaluate(`(async () => {
        const bytes = async (name) => (await fetch(name)).arrayBuffer();
        await document.querySelector("palm-prc").load(${code});
      })()`);
    await load('new Uint8Array(await bytes("sample.prc"))');
    await palm.shows("Lights");
    await load('[new File([await bytes("desk.prc")], "desk.prc")]');
    await palm.settle();
    await expect(load('[new File(["hello"], "note.txt")]')).rejects.toThrow("note.txt: it is text");
    await expect(load('"desk.prc"')).rejects.toThrow("allowed: bytes");
    await palm.button("Dismiss").click();
    await palm.settle();
    await palm.click("Add");
    await palm.shows("Count 1");
  });

  test("a src that is set just after load() wins", async () => {
    const palm = await visit(palmPrc(""), { settle: false });
    await palm.element.evaluate(async (element) => {
      void element.load(await (await fetch("sample.prc")).blob());
      element.setAttribute("src", "desk.prc");
    });
    await palm.shows("Count 0");
  });

  test("a program that never waits leaves the page free, and can be replaced", async () => {
    site().files["busy.prc"] = application(FOR_EVER);
    const palm = await visit(palmPrc('src="busy.prc"'), { settle: false });
    await palm.element.evaluate((element) => element.ready);
    await palm.probe("frames(10)");
    await palm.element.evaluate((element) => element.setAttribute("src", "desk.prc"));
    await palm.shows("Count 0");
  });

  test("both scripts share a page, and each element has its own game or data", async () => {
    const first = await visit(
      `<script src="palm5000.js"></script><div style="display:flex">${DESK}${DESK}${palm5000(TABLE)}</div>`,
    );
    const [second, dice] = [new Program(first.page, "palm-prc >> nth=1"), new Palm(first.page)];
    await first.click("Add");
    await second.settle();
    await second.click("Add", "Add");
    await dice.click("Roll");
    const game = await dice.game();
    await first.reload();
    await first.shows("Count 1");
    await second.shows("Count 2");
    expect(await dice.game()).toEqual(game);
    expect(Object.keys(await dice.stored())).toEqual(["palm5000:/#1"]);
  });

  test("with several applications, Home has each with its icon, and a reload goes back to the one in use", async () => {
    const palm = await visit(palmPrc('src="desk.prc sample.prc"'));
    await palm.click("Add");
    await palm.press("Home");
    expect(await palm.names()).toEqual(["Applications", "Desk", "Lights"]);
    // The top edge of the sample's icon.
    expect((await palm.frame()).slice(20 * 43 + 2, 20 * 43 + 3)).toEqual([0xff]);
    await palm.page.mouse.click(...(await palm.point(18, 52)));
    await palm.shows("Put them out!");
    await palm.reload();
    await palm.shows("Put them out!");
    await palm.element.focus();
    await palm.press("Home");
    await palm.click("Desk");
    await palm.shows("Count 1");
  });

  test("a tone is played", async () => {
    const palm = await visit(palmPrc('src="sample.prc"'));
    await palm.click("gadget 10");
    await eventually(() => palm.probe("sounds.length")).toBeGreaterThan(0);
  });
});
