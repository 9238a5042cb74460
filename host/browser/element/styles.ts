// The element's style sheet: the .css files, and the places that the case's layout gives.

import { DIGITIZER_HEIGHT, SCREEN_SIZE } from "../../../assembly/protocol.js";
import handheldRules from "../handheld/handheld.css";
import {
  type Box,
  CASE_HEIGHT,
  CASE_WIDTH,
  DIGITIZER,
  GLASS,
  IN_VIEW,
  LCD_FOOT,
} from "../handheld/layout.js";
import { windowOf } from "./dom.js";
import elementRules from "./element.css";
import noticeRules from "./notices.css";
import playingRules from "./playing.css";
import { lack } from "./start-up.js";

function placeOnCase(part: string, [x, y, width, height]: Box): string {
  const across = (length: number): string => `${(100 * length) / CASE_WIDTH}%`;
  const down = (length: number): string => `${(100 * length) / CASE_HEIGHT}%`;
  return `.handheld [part~=${part}]{left:${across(x)};top:${down(y)};width:${across(width)};height:${down(height)}}`;
}

function layoutRules(): string {
  const lengths = {
    "case-width": CASE_WIDTH,
    "case-height": CASE_HEIGHT,
    "in-view": IN_VIEW,
    "lcd-foot": LCD_FOOT,
    screen: SCREEN_SIZE,
    digitizer: DIGITIZER_HEIGHT,
  };
  return [
    `:host{${Object.entries(lengths)
      .map(([name, length]) => `--_${name}:${length};`)
      .join("")}}`,
    placeOnCase("glass", GLASS),
    placeOnCase("digitizer", DIGITIZER),
  ].join("");
}

const CONFINED_RULES = ":host,:host([skin]){max-height:100%}";

/** A sheet serves only the document whose window made it. */
const sheets = new WeakMap<Window, Map<string, CSSStyleSheet>>();
/** What only one kind of element needs. */
export const OWN_RULES = new WeakMap<ShadowRoot, string>();

function createSheet(view: typeof window, rules: string): CSSStyleSheet {
  try {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(rules);
    return sheet;
  } catch {
    return lack("the CSSStyleSheet constructor");
  }
}

export function sheetOf(view: typeof window, rules: string): CSSStyleSheet {
  const made = sheets.get(view) ?? new Map();
  sheets.set(view, made);
  if (!made.has(rules)) made.set(rules, createSheet(view, rules));
  return made.get(rules);
}

/**
 * Unlike a style element, an adopted sheet needs no leave from a Content-Security-Policy.
 * A `confined` element's height is limited by its parent's, in place of the window's.
 */
export function applyStyles(root: ShadowRoot, confined = false): void {
  const shared = handheldRules + layoutRules() + elementRules + noticeRules + playingRules;
  const all = [shared + (OWN_RULES.get(root) ?? ""), ...(confined ? [CONFINED_RULES] : [])];
  root.adoptedStyleSheets = all.map((rules) => sheetOf(windowOf(root), rules));
}
