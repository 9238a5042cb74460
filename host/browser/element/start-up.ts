// What the element needs of a browser, and what it says when it cannot start.

const BROWSERS = "It needs Chrome 108, Firefox 113, Safari 16.4 or later.";
const FEATURES = ["WebAssembly", "DecompressionStream", "ResizeObserver", "IntersectionObserver"];

export function lack(feature: string): never {
  throw new Error(`this browser lacks ${feature}`);
}

export function checkFeatures(): void {
  for (const name of FEATURES) if (!Reflect.get(globalThis, name)) lack(name);
}

/** A page's script may throw anything. */
export function asError(thrown: unknown): Error {
  return (thrown as Error)?.message ? (thrown as Error) : new Error(`${thrown}`);
}

export function explainFailure({ name, message }: Error): string {
  if (/Content.Security|CSP|disallowed/i.test(message))
    return "The game needs WebAssembly. This site's Content-Security-Policy must have 'wasm-unsafe-eval' in script-src.";
  let cause = message;
  if (/out of memory|allocat/i.test(message)) cause = "the browser is out of memory";
  // SIMD is the newest thing in a core, and no two browsers refuse it in the same words.
  else if (name === "CompileError") cause = "this browser lacks WebAssembly SIMD";
  return `The game could not start: ${cause}. ${BROWSERS}`;
}

/** Puts the cause in place of the whole view. It keeps to the oldest calls, since a newer one may be what failed. */
export function showFailure(host: HTMLElement, error: Error): void {
  const notice = document.createElement("p");
  notice.setAttribute("part", "notice");
  notice.setAttribute("role", "alert");
  notice.textContent = explainFailure(error);
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.textContent = "";
  root.appendChild(notice);
}
