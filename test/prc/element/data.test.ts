import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readDatabase, writeDatabase } from "../../../host/machine/prc/files/database.js";
import { eventually } from "../../browser/visit.js";
import { downloaded } from "../../page/support.js";
import { lacksChromium } from "../../support/chromium.js";
import { DESK, FILES, inNode, Program, palmPrc, usePrograms } from "./support.js";

/** Runs something on the element's store, and gives its result. */
const inStore = ({ page }: Program, code: string) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open("palm5000").onsuccess = ({ target }) => {
      const store = target.result.transaction("programs", "readwrite").objectStore("programs");
      const request = ${code};
      store.transaction.oncomplete = () => resolve(request.result);
    };
  })`);

const playedRecords = async (palm: Program) =>
  (await inStore(palm, "store.getAllKeys()")).filter((key) => key.length === 3).length;

async function anotherTab(first: Program) {
  const second = new Program(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.settle();
  return second;
}

describe.skipIf(lacksChromium())("a program's data", () => {
  const { site, visit } = usePrograms();

  test("survive a reload in the very task after they are seen", async () => {
    const palm = await visit(DESK);
    for (const count of [1, 2, 3]) {
      await palm.element.evaluate(({ shadowRoot }, wanted) => {
        const isSeen = () => shadowRoot.querySelector(`[data-name="Count ${wanted}"]`);
        new MutationObserver(() => isSeen() && location.reload()).observe(shadowRoot, {
          childList: true,
          subtree: true,
        });
      }, count);
      await Promise.all([palm.page.waitForEvent("load"), palm.control("Add").click({ force: true })]);
      await palm.settle();
      expect(await palm.names()).toContain(`Count ${count}`);
    }
    expect(await playedRecords(palm)).toBe(1);
  });

  test.each([
    ["waits", []],
    ["animates", ["Spin"]],
  ])("survive a tab that is killed while the program %s", async (_, more) => {
    const palm = await visit(DESK);
    await palm.click("Add", "Add");
    for (const name of more) await palm.control(name).click({ force: true });
    await palm.probe("frames(30)");
    const devtools = await palm.page.context().newCDPSession(palm.page);
    await Promise.all([palm.page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
    expect(await (await anotherTab(palm)).names()).toContain("Count 2");
  });

  test("a second tab disturbs nothing until it is played, and then the first gives way", async () => {
    const first = await visit(DESK);
    await first.click("Add");
    const second = await anotherTab(first);
    await second.shows("Count 1");
    expect(await first.notice.count()).toBe(0);
    await second.click("Add");
    expect(await first.notice.textContent()).toContain("went on in another tab");
    await first.click("Add");
    await first.button("Continue here").click();
    await first.shows("Count 2");
    await second.notice.waitFor();
    await first.settle();
    await first.click("Add");
    await first.reload();
    await first.shows("Count 3");
    expect(await playedRecords(first)).toBe(1);
  });

  test("of two tabs that cannot hear each other, both sets are kept", async () => {
    const first = await visit(DESK, { before: "BroadcastChannel.prototype.postMessage = () => {}" });
    await first.click("Add");
    const second = await anotherTab(first);
    await second.click("Add", "Add", "Add");
    await first.click("Add");
    await first.reload();
    await first.shows("Count 2");
    await first.chooseData(/^Go back/);
    await first.shows("Count 4");
  });

  test("go over to a new version under another name, and not to another program", async () => {
    const database = readDatabase(FILES["desk.prc"]);
    const entries = database.entries.map(({ head, data }) => ({
      head,
      data: Buffer.from(Buffer.from(data).toString("latin1").replace("Count ", "Total "), "latin1"),
    }));
    site().files["desk2.prc"] = writeDatabase({ ...database, name: "Desk 2", entries });
    const palm = await visit(DESK);
    await palm.click("Add");
    for (const [src, text] of [
      ["sample.prc", "Lights"],
      ["desk2.prc", "Total 1"],
    ]) {
      await palm.element.evaluate((element, value) => element.setAttribute("src", value), src);
      await palm.shows(text);
    }
    expect(
      await inStore(palm, "store.getAllKeys()").then((keys) => keys.map(([, creator]) => creator)),
    ).toContain("p5Li");
  });

  test("can be downloaded, erased with an undo, and opened again", async () => {
    const palm = await visit(DESK);
    await palm.click("Add", "Add");
    const { name, buffer } = await downloaded(palm.page, { click: () => palm.chooseData("Download data") });
    expect(name).toMatch(/^Desk-data-.*\.zip$/);
    const palmInNode = await inNode("desk", { save: buffer });
    expect([...palmInNode.frame]).toEqual(await palm.frame());

    await palm.chooseData("Erase data");
    await palm.shows("Count 0");
    await palm.settle();
    await palm.button("Undo").click();
    await palm.shows("Count 2");
    await palm.settle();
    await palm.chooseData("Erase data");
    await palm.reload();
    await palm.shows("Count 0");

    const open = async (file) => {
      const [chooser] = await Promise.all([
        palm.page.waitForEvent("filechooser"),
        palm.chooseData("Open data…"),
      ]);
      await chooser.setFiles({ name, mimeType: "application/zip", buffer: file });
    };
    await open(buffer.subarray(0, 100));
    expect(await palm.notice.textContent()).toContain("it is damaged");
    await open(buffer);
    await palm.shows("Count 2");
    await palm.reload();
    await palm.shows("Count 2");
  });

  test("are not rolled back while the program will not stop", async () => {
    const palm = await visit(DESK);
    await palm.click("Add", "Watch");
    await palm.shows("Seen 0");
    await palm.probe("frames(90)");
    await palm.reload();
    await palm.shows("Count 1");
  });

  test("are found when an application that came with the program is taken away", async () => {
    const palm = await visit(palmPrc('src="sample.prc desk.prc" launch="Desk"'));
    await palm.click("Add");
    await palm.element.evaluate((element) => element.setAttribute("src", "desk.prc"));
    await palm.settle();
    expect(await palm.names()).toContain("Count 1");
  });

  test("outlast a second erasing, and its Undo is for them alone", async () => {
    const palm = await visit(DESK);
    await palm.click("Add");
    for (let times = 0; times < 3; times++) await palm.chooseData("Erase data");
    await palm.button("Undo").click();
    await palm.shows("Count 1");
  });

  test("that another tab has stored win over a Restart, which no other notice takes away", async () => {
    const first = await visit(palmPrc('src="trouble.prc desk.prc"'));
    const second = await anotherTab(first);
    await first.click("Arm", "Fire!");
    await first.notice.waitFor();
    await second.element.evaluate((element) => element.setAttribute("launch", "Desk"));
    await second.settle();
    await second.click("Add");
    await first.element.evaluate((element) => element.load(new Uint8Array()).catch(() => {}));
    await first.button("Restart").click();
    await first.shows("Count 1");
  });

  test("that were erased can be had back after a reload", async () => {
    const palm = await visit(DESK);
    await palm.click("Add");
    await palm.element.evaluate((element) => element.reset());
    await palm.reload();
    await palm.chooseData(/^Go back/);
    await palm.shows("Count 1");
  });

  test("are the last good ones after a fault", async () => {
    const palm = await visit(palmPrc('src="desk.prc trouble.prc"'));
    await palm.click("Add");
    await palm.press("Home");
    await palm.click("Big Trouble", "Arm", "Fire!");
    await palm.notice.waitFor();
    const save = Uint8Array.from(await palm.save());
    expect([...(await inNode("desk", { save })).frame]).not.toEqual([...(await inNode("desk")).frame]);
  });

  test("that a release has stored still open", async () => {
    const palm = await visit(palmPrc('src="trouble.prc desk.prc" storage-key="kept"'));
    const save = `Uint8Array.of(${[...readFileSync("test/prc/element/desk-data-1.zip")]})`;
    await inStore(
      palm,
      `store.put({ save: ${save}, application: "Desk" }, ["kept", "p5De", 1798279200000.5])`,
    );
    await palm.reload();
    await palm.shows("Count 2");
  });

  test("that are damaged are set aside, and the program starts", async () => {
    const palm = await visit(DESK);
    await inStore(palm, 'store.put({ save: Uint8Array.of(80, 75, 3, 4) }, ["/#1", "p5De", 5])');
    await palm.reload();
    expect(await palm.notice.textContent()).toContain("set aside");
    await palm.button("Dismiss").click();
    await palm.settle();
    await palm.click("Add");
    expect(await inStore(palm, 'store.count(["/#1", "p5De", 5])')).toBe(1);
  });

  test.each([
    ["blocked", 'IDBFactory.prototype.open = () => { throw new DOMException("no", "SecurityError"); }'],
    ["full", "IDBTransaction.prototype.commit = IDBTransaction.prototype.abort"],
  ])("stay in memory where storage is %s, and the player is told", async (_, before) => {
    const palm = await visit(DESK, { before });
    expect(await palm.notice.count()).toBe(0);
    await palm.click("Add");
    expect(await palm.notice.textContent()).toContain("cannot be saved");
    await palm.element.evaluate((element) => element.reset());
    await palm.settle();
    await palm.button("Undo").click();
    await eventually(palm.names).toContain("Count 1");
  });
});
