// Real Chromium for tests and benchmarks, and a server for their pages.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { type Browser, chromium, type LaunchOptions } from "playwright-core";

const CHROMIUM_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const HOW_TO_GET = "install Chromium (Debian: apt-get install chromium), or set CHROMIUM to its path";

const UNWANTED_FEATURES = [
  // Each new window would load its address bar's popups, which costs more than the page under test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  // This list takes the place of Playwright's own, which needs these off.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];

const FLAGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** The path in an environment variable, or else the first of the names found on PATH. */
export function findProgram(setting: string, names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] || paths.find((path) => existsSync(path));
}

/** For `describe.skipIf`. Under CI nothing may be skipped, so there it throws. */
export function skipWithout(found: unknown, howToGet: string): boolean {
  if (found) return false;
  if (process.env.CI === "true") throw new Error(`Nothing may be skipped under CI: ${howToGet}`);
  console.warn(`Skipped: ${howToGet}`);
  return true;
}

/** Use as `describe.skipIf(lacksChromium())`. */
export function lacksChromium(): boolean {
  return skipWithout(findProgram("CHROMIUM", CHROMIUM_NAMES), HOW_TO_GET);
}

export function chromiumOptions(flags: readonly string[] = []): LaunchOptions {
  const executablePath = findProgram("CHROMIUM", CHROMIUM_NAMES);
  if (!executablePath) throw new Error(`No browser: ${HOW_TO_GET}`);
  return { executablePath, args: [...FLAGS, ...flags] };
}

export function launchChromium(flags: readonly string[] = []): Promise<Browser> {
  return chromium.launch(chromiumOptions(flags));
}

export interface Site {
  /** Ends in a slash. */
  url: string;
  /** By path without the first slash. A test may add to them while the server runs. */
  files: Record<string, string | Uint8Array>;
  /** Every path asked for, in order. */
  requests: string[];
  close(): Promise<void>;
}

export interface SiteOptions {
  /** Serves what `files` lacks. */
  folder?: string;
  /** Sent with every answer. */
  headers?: Record<string, string>;
}

/** A static site on a free loopback port. */
export async function serveFiles(files: Site["files"], { folder, headers }: SiteOptions = {}): Promise<Site> {
  const requests: string[] = [];
  const read = (name: string): string | Uint8Array | undefined => {
    if (Object.hasOwn(files, name) || !folder) return files[name];
    const path = join(folder, name);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    requests.push(pathname);
    const name = pathname.replace(/\/$/, "/index.html").slice(1);
    const body = read(name);
    const type = CONTENT_TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    files,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
