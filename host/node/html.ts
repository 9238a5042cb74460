// Puts text and scripts into HTML.
import { createHash } from "node:crypto";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Either sequence would change where the HTML parser ends the script. */
export function inlined(script: string): string {
  return script.replace(/<(?=!--|\/script)/gi, "\\x3c");
}

/** As a Content-Security-Policy allows an inline script or style. */
export function fingerprint(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
