// The HTML that a site owner copies.

import { pagePath } from "../storage/default-key.js";
import { attempt, byId, say } from "./dom.js";
import { forEmbedding, type Options, toQuery } from "./options.js";

/** In CSS pixels: room for an LCD at twice its size. */
const FRAME_WIDTH = 360;
const FRAME_HEIGHT = { handheld: 596, none: 396 };
/** It shrinks to a narrow parent and a short window, and has the framed page's colour scheme. */
const FRAME_STYLE = "max-width:100%;max-height:100svh;color-scheme:light";

const quote = (text: string): string =>
  `"${text.replace(/&/g, "&amp;").replace(/"/g, "&quot;").replace(/</g, "&lt;")}"`;

function elementSnippet(options: Options, script = "palm5000.js", tag = "palm-5000"): string {
  const attributes = [...options].map(([name, value]) => (value ? ` ${name}=${quote(value)}` : ` ${name}`));
  return `<script src="${script}"></script>\n<${tag}${attributes.join("")}></${tag}>`;
}

export function programSnippet(names: readonly string[], looks: Options): string {
  const src = names.map(encodeURIComponent).join(" ");
  return elementSnippet(new Map([["src", src], ...looks]), "palm-prc.js", "palm-prc");
}

function frameSnippet(options: Options): string {
  // A path on this computer would be no use on a site.
  const page =
    location.protocol === "file:" ? location.pathname.replace(/.*\//, "") : location.origin + pagePath();
  const height = FRAME_HEIGHT[options.get("skin") === "none" ? "none" : "handheld"];
  return (
    `<iframe src=${quote(page + toQuery(options))} title="5000, a dice game" ` +
    `width="${FRAME_WIDTH}" height="${height}" style="${FRAME_STYLE}" frameborder="0" allow="fullscreen; web-share; clipboard-write"></iframe>`
  );
}

export function showSnippets(chosen: Options): void {
  const options = forEmbedding(chosen);
  byId("element-snippet").textContent = elementSnippet(options);
  byId("frame-snippet").textContent = frameSnippet(options);
}

async function copy(snippet: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    say("Copied.");
  } catch {
    // There is no clipboard on plain http.
    getSelection()?.selectAllChildren(snippet);
    say("This browser does not let the page copy. The text is selected for you.");
  }
}

export function offerCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-copy]")) {
    button.addEventListener("click", () => attempt(() => copy(byId(button.dataset.copy as string))));
  }
}
