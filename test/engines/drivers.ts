// Firefox and WebKit as Debian ships them, behind one small interface.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findProgram, launchChromium, serveFiles, skipWithout } from "../support/chromium.js";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Awaits the expression, whose value must be fit for JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** The window as a PNG, in device pixels. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export interface Display {
  /** Device pixels to a CSS pixel. WebKit's is a whole number, as on every Apple device. */
  ratio?: number;
  /** Whether the pointer is coarse. WebKit cannot be told so. */
  touch?: boolean;
}

const PATIENCE_MS = 170_000;
/** Firefox's flags for what a pointer can do. */
const COARSE_POINTER = 1;
const MOUSE = 6;

const firefox = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
const webKit = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
const xvfb = findProgram("XVFB_RUN", ["xvfb-run"]);

async function launchFirefox({ ratio = 1, touch = false }: Display = {}): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    timeout: PATIENCE_MS,
    defaultViewport: null,
    extraPrefsFirefox: {
      "layout.css.devPixelsPerPx": `${ratio}`,
      "ui.primaryPointerCapabilities": touch ? COARSE_POINTER : MOUSE,
    },
    env: { ...process.env, MOZ_HEADLESS_WIDTH: `${1280 * ratio}`, MOZ_HEADLESS_HEIGHT: `${960 * ratio}` },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

/** WebKit's driver cannot choose a port for itself. */
async function freePort() {
  const site = await serveFiles({});
  await site.close();
  return new URL(site.url).port;
}

async function launchWebKit({ ratio = 1 }: Display = {}): Promise<Driver> {
  const port = await freePort();
  // In a process group of its own, so that the X server and the browser end with it.
  const screen = `--server-args=-screen 0 ${1280 * ratio}x${1024 * ratio}x24`;
  const child = spawn(xvfb, ["--auto-servernum", screen, webKit, `--port=${port}`], {
    detached: true,
    env: { ...process.env, GDK_SCALE: `${ratio}` },
    stdio: "ignore",
  });
  const ended = once(child, "exit");
  const stop = async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await ended;
  };
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => send("GET", "status"), { timeout: PATIENCE_MS, interval: 200 });
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const session = `session/${(await send("POST", "session", { capabilities })).sessionId}`;
    return {
      goto: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (expression) =>
        send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** For a test that treats all three engines alike. Its ratio is real: emulation lays out in CSS pixels. */
export async function launchChromiumDriver({ ratio = 1, touch = false }: Display = {}): Promise<Driver> {
  const browser = await launchChromium([`--force-device-scale-factor=${ratio}`, "--window-size=800,800"]);
  // Its pages share their storage, as a person's tabs do.
  const context = await browser.newContext({ viewport: null, hasTouch: touch });
  let page: Awaited<ReturnType<typeof context.newPage>>;
  return {
    // A process has room for about 120 cores, and those of its last page count until they are collected.
    goto: async (url) => {
      await page?.close();
      page = await context.newPage();
      return page.goto(url);
    },
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const ENGINES = [
  {
    name: "Firefox",
    launch: launchFirefox,
    missing: skipWithout(
      firefox,
      "install Firefox (Debian: apt-get install firefox-esr), or set FIREFOX to its path",
    ),
  },
  {
    name: "WebKit",
    launch: launchWebKit,
    missing: skipWithout(
      webKit && xvfb,
      "install WebKit (Debian: apt-get install webkit2gtk-driver xvfb xauth)",
    ),
  },
];
