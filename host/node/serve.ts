// Serves a page to this computer alone. It answers from a list, so no address can lead to another file.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { UsageError } from "./usage-error.js";

/** By address, as it is sent. */
export type Site = Pick<ReadonlyMap<string, Buffer>, "get">;

export const ANY_PORT = 0;
const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".prc": "application/vnd.palm",
  ".webmanifest": "application/manifest+json",
};

const HEADERS = {
  "cache-control": "no-cache",
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  "content-type": "text/plain; charset=utf-8",
  "x-content-type-options": "nosniff",
};

const PORT_FAULTS: Record<string, string> = {
  EADDRINUSE: "another program is using it",
  EACCES: "this user may not open it",
};

function answer(site: Site, { method, url = "/" }: IncomingMessage, response: ServerResponse): void {
  const name = url.replace(/\?.*/, "").slice(1) || "index.html";
  const file = site.get(name);
  if (method !== "GET" && method !== "HEAD")
    response.writeHead(405, { ...HEADERS, allow: "GET, HEAD" }).end();
  else if (!file) response.writeHead(404, HEADERS).end("Not found. The game is at /\n");
  else {
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { ...HEADERS, "content-type": type, "content-length": file.length }).end(file);
  }
}

/** Listens on the first of the ports that can be had. */
export async function serve(site: Site, ports: readonly number[]): Promise<{ server: Server; url: string }> {
  let refusal = "";
  for (const port of ports) {
    const server = createServer((request, response) => answer(site, request, response));
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      refusal = `cannot serve on port ${port}: ${PORT_FAULTS[code] ?? message}`;
    }
  }
  throw new UsageError(`${refusal}; choose another with --port, or --port ${ANY_PORT} for any free one`);
}
