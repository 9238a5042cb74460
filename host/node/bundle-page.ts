// The home page as one HTML file that asks for nothing else.
import { fingerprint, inlined } from "./html.js";

export function bundlePage(site: ReadonlyMap<string, Buffer>): string {
  const file = (name: string): Buffer => site.get(name) as Buffer;
  const dataUrl = (name: string, type: string): string =>
    `data:${type};base64,${file(name).toString("base64")}`;
  const script = inlined(String(file("page.js")));
  const style = String(file("page.css"));
  const policy =
    `default-src 'none'; script-src ${fingerprint(script)} ${fingerprint(String(file("palm-prc.js")))} 'wasm-unsafe-eval'; ` +
    `style-src ${fingerprint(style)}; img-src data:; connect-src data:`;
  // The replacements are functions, or else a $ in them would have a meaning.
  return String(file("index.html"))
    .replace(/\s*<link rel="(manifest|apple-touch-icon)".*>/g, "")
    .replace('"icon-192.png"', () => `"${dataUrl("icon-192.png", "image/png")}"`)
    .replace('href="palm5000.js"', () => `href="${dataUrl("palm5000.js", "text/javascript")}"`)
    .replace(/href="palm-prc\.js.*?"/, () => `href="${dataUrl("palm-prc.js", "text/javascript")}"`)
    .replace(/href="lights\.prc.*?"/, () => `href="${dataUrl("lights.prc", "application/octet-stream")}"`)
    .replace(
      /<link rel="stylesheet".*>/,
      () => `<meta http-equiv="Content-Security-Policy" content="${policy}">\n  <style>${style}</style>`,
    )
    .replace(/<script src="page\.js.*>/, () => `<script>${script}</script>`);
}
