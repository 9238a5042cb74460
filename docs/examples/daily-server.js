// Serves the daily challenge, to this computer alone unless it is given another address.
// node daily-server.js [PORT] [FOLDER] [ADDRESS]
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { RecordError } from "palm5000";
import { Contest, Refusal } from "./daily-contest.js";

const [port = 5002, folder = "example-data", address = "127.0.0.1"] = process.argv.slice(2);
/** Twice the longest record. */
const MAX_BODY_BYTES = 8192;
const STATUS = { ok: 200, refused: 400, notFound: 404, tooLarge: 413, fault: 500 };
const FILES = new Map([
  ["/", ["./daily.html", "text/html"]],
  ["/daily.js", ["./daily.js", "text/javascript"]],
  ["/examples.css", ["./examples.css", "text/css"]],
  ["/dist/palm5000.js", ["palm5000/palm5000.js", "text/javascript"]],
]);

const contest = new Contest(folder);
const reply = (status, value) => [status, JSON.stringify(value), "application/json"];

async function takeEntry(request) {
  // Node reads no more of a body than its stated length.
  if (!(request.headers["content-length"] <= MAX_BODY_BYTES)) {
    const error = `an entry must have a length, of at most ${MAX_BODY_BYTES} bytes`;
    return reply(STATUS.tooLarge, { error, code: "too-large" });
  }
  const entry = await json(request).catch(() => undefined);
  return reply(STATUS.ok, await contest.enter(entry));
}

async function answer(request) {
  const [path, query] = request.url.split("?");
  if (path === "/entries" && request.method === "POST") return takeEntry(request);
  if (path === "/challenge")
    return reply(STATUS.ok, contest.challenge(new URLSearchParams(query).get("day")));
  if (!FILES.has(path)) return reply(STATUS.notFound, { error: "not found" });
  const [file, type] = FILES.get(path);
  return [STATUS.ok, readFileSync(new URL(import.meta.resolve(file))), type];
}

function answerError(error) {
  if (error instanceof Refusal || error instanceof RecordError)
    return reply(STATUS.refused, { error: error.message, code: error.code });
  console.error(error);
  return reply(STATUS.fault, { error: "the server has a fault" });
}

const server = createServer(async (request, response) => {
  const [status, body, type] = await answer(request).catch(answerError);
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
});
server.listen(port, address, () => console.log(`http://${address}:${server.address().port}/`));
