// Reads an element's attributes. A bad value is reported and then ignored.
import { checkChoice } from "../../machine/checks.js";
import { parsePalette } from "../../machine/palette.js";
import { type Looks, SCALINGS, SKINS } from "../handheld/skin.js";
import { parseOrigins } from "./bridge.js";

export const word = (text: string): string => text.toLowerCase();
/** What is not a number stays text, for the check to name. */
export const number = (text: string): number | string => (/^\d+$/.test(text) ? Number(text) : word(text));
/** Of a switch that is present. Some frameworks write a false boolean as the text "false". */
export const isOn = (text: string): boolean => !/^(false|no|off)$/i.test(text.trim());

export const LOOKS_ATTRIBUTES: readonly string[] = ["skin", "scaling", "palette", "pixel-grid", "muted"];

/** These set how the element and its site share the work. They are no options of a game. */
export const SITE_ATTRIBUTES: readonly string[] = ["storage", "attract", "allow-origins"];

export const STORAGES = ["browser", "none"] as const;

export class Attributes {
  readonly #tag: string;
  readonly #element: Pick<Element, "getAttribute">;
  readonly #reported = new Set<string>();
  readonly #warn: (message: string) => void;

  constructor(
    tag: string,
    element: Pick<Element, "getAttribute">,
    warn = (message: string): void => console.warn(message),
  ) {
    this.#tag = tag;
    this.#element = element;
    this.#warn = warn;
  }

  looks(): Looks {
    return {
      skin: SKINS[this.read("skin", (text) => checkChoice("skin", word(text), SKINS)) ?? 0] ?? "handheld",
      scaling: SCALINGS[this.read("scaling", (text) => checkChoice("scaling", word(text), SCALINGS)) ?? 0],
      palette: this.read("palette", parsePalette),
      pixelGrid: this.read("pixel-grid", isOn) ?? false,
      muted: this.read("muted", isOn) ?? false,
    };
  }

  get usesStorage(): boolean {
    return !this.read("storage", (text) => checkChoice("storage", word(text), STORAGES));
  }

  get attracts(): boolean {
    return this.read("attract", isOn) ?? false;
  }

  origins(): string[] {
    return this.read("allow-origins", parseOrigins) ?? [];
  }

  protected read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = this.#element.getAttribute(name);
    try {
      return text === null ? undefined : parse(text.trim());
    } catch (error) {
      const message = `<${this.#tag}> ignores ${name}=${JSON.stringify(text)}: ${(error as Error).message}`;
      if (!this.#reported.has(message)) this.#warn(message);
      this.#reported.add(message);
      return undefined;
    }
  }
}
