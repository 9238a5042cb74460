// What the tests of the history and of its file have in common.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { button, choose, downloaded, eventually } from "./support.js";

/** Exported by the first release that had a history. Every later one must read it. */
export const VERSION_1 = readFileSync("test/page/history-1.json", "utf8");
export const GAMES = JSON.parse(VERSION_1).games;

export const rows = (page: Page) => page.locator("#history li");
export const row = (page: Page, text: string) => rows(page).filter({ hasText: text });
export const action = (page: Page, text: string, name: string) =>
  row(page, text).getByRole("button", { name });
export const count = (page: Page) => eventually(() => rows(page).count());
export const message = (page: Page) => page.textContent("#message-text");
export const fileOf = (games: unknown) => JSON.stringify({ format: "palm5000-history", version: 1, games });

/** Returns what the page says of it. */
export async function importFile(page: Page, content: string | Buffer = VERSION_1) {
  await choose(page, "Import…", { name: "h.json", buffer: Buffer.from(content) });
  await eventually(() => message(page)).toMatch(/imported|empty/i);
  return message(page);
}

export async function exported(page: Page) {
  return JSON.parse(String((await downloaded(page, button(page, "Export"))).buffer));
}
