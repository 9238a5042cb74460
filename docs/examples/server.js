// Serves the examples to this computer alone, and keeps their saves and scores in a folder.
// node server.js [PORT] [FOLDER]
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { buffer } from "node:stream/consumers";

const [port = 5001, folder = "example-data"] = process.argv.slice(2);
const PACKAGE = new URL("../../", import.meta.url);
const PAGES = ["tutorial", "leaderboard", "saves", "gallery", "frame"];
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
/** No save of the dice games is larger. */
const MAX_BODY_BYTES = 32768;
const MAX_NAME_LENGTH = 8;
const BOARD_LENGTH = 10;

const read = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : undefined);
const versionOf = (save) => `"${save ? createHash("sha256").update(save).digest("hex") : "none"}"`;

/** Whole or not at all. */
function write(name, data) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "draft"), data);
  renameSync(join(folder, "draft"), join(folder, name));
}

/** A cookie stands in for your site's sign-in. */
function keepSave({ method, headers }, body) {
  const player = /\bplayer=([\da-f-]{36})/.exec(headers.cookie)?.[1] ?? randomUUID();
  const name = `${player}.palm5000`;
  const save = read(name);
  if (method === "PUT") {
    const isRepeat = save?.equals(body);
    if (!isRepeat && headers["if-match"] !== versionOf(save)) return [412, "the save has changed"];
    write(name, body);
    return [200, "", { ETag: versionOf(body) }];
  }
  const cookie = `player=${player}; Max-Age=31536000; HttpOnly; SameSite=Strict`;
  return save ? [200, save, { ETag: versionOf(save) }] : [404, "no save yet", { "Set-Cookie": cookie }];
}

function keepScores({ method }, body) {
  const wins = JSON.parse(read("scores.json") ?? "[]");
  if (method === "POST") {
    const { id, name, score } = JSON.parse(body);
    const isName = typeof name === "string" && name.length <= MAX_NAME_LENGTH;
    if (typeof id !== "string" || !isName || !Number.isInteger(score))
      return [400, "a win is { id, name, score }"];
    if (!wins.some((win) => win.id === id)) wins.push({ id, name, score });
    write("scores.json", JSON.stringify(wins));
  }
  return [200, JSON.stringify(wins.sort((one, other) => other.score - one.score).slice(0, BOARD_LENGTH))];
}

async function answer(request) {
  const { pathname } = new URL(request.url, "http://localhost");
  if (request.method !== "GET" && !(request.headers["content-length"] <= MAX_BODY_BYTES))
    return [413, `the body must have a length, of at most ${MAX_BODY_BYTES} bytes`];
  if (pathname === "/save") return keepSave(request, await buffer(request));
  if (pathname === "/scores") return keepScores(request, await buffer(request));
  const path = pathname.replace(/\/$/, "/index.html");
  const file = new URL(`.${path}`, PACKAGE);
  if (!/^\/(dist|docs\/examples)\//.test(path) || !existsSync(file)) return [404, "not found"];
  return [200, readFileSync(file), { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }];
}

const server = createServer(async (request, response) => {
  const [status, body, headers] = await answer(request).catch((error) => [
    error instanceof SyntaxError ? 400 : 500,
    error.message,
  ]);
  response
    .writeHead(status, { "Content-Type": "text/plain", "Cache-Control": "no-store", ...headers })
    .end(body);
});
server.listen(port, "127.0.0.1", () => {
  for (const page of PAGES)
    console.log(`http://127.0.0.1:${server.address().port}/docs/examples/${page}.html`);
});
