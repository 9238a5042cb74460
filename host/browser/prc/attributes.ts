// The attributes of <palm-prc>.
import { checkChoice, checkInteger, refuse } from "../../machine/checks.js";
import { secondsSince1904 } from "../../machine/prc/date.js";
import { BUTTON_NAMES } from "../../machine/prc/names.js";
import type { ButtonName, ProgramOptions } from "../../machine/prc/types.js";
import { MAX_SEED } from "../../machine/seed.js";
import { Attributes, LOOKS_ATTRIBUTES, number, word } from "../element/attributes.js";

export const TAG_NAME = "palm-prc";

export const ATTRIBUTE_NAMES: readonly string[] = [
  "src",
  "launch",
  "date",
  "seed",
  "storage-key",
  ...LOOKS_ATTRIBUTES,
];

export interface ElementOptions extends Pick<ProgramOptions, "launch" | "date" | "seed"> {
  src?: string;
  save?: Uint8Array;
}

/** By a key's `code` or `key`, in small letters. A pad's buttons are pad0 and so on. */
export type ButtonKeys = ReadonlyMap<string, ButtonName>;

const DEFAULT_KEYS =
  "up:ArrowUp,PageUp,pad12 down:ArrowDown,PageDown,pad13 " +
  "app1:F1,pad1 app2:F2,ArrowLeft,pad14,pad2 app3:F3,ArrowRight,pad15,pad3 app4:F4,pad0";

function readKeys(text: string): [string, ButtonName][] {
  const entries =
    word(text)
      .replace(/\s*([:,])\s*/g, "$1")
      .match(/[^\s;]+/g) ?? [];
  return entries.flatMap((entry) => {
    const [, name, keys] =
      /^(\w+):(.+)/.exec(entry) ?? refuse("an entry", entry, "a button and its keys: app1:z,Space");
    const button = BUTTON_NAMES[checkChoice("a button", name, BUTTON_NAMES)] as ButtonName;
    return (keys as string).split(",").map((key): [string, ButtonName] => [key, button]);
  });
}

export class ProgramAttributes extends Attributes {
  options(): ElementOptions {
    const text = (name: string): string | undefined => this.read(name, String) || undefined;
    return {
      src: text("src"),
      launch: text("launch"),
      date: this.read("date", (date) => {
        secondsSince1904(date);
        return date;
      }),
      seed: this.read("seed", (seed) => checkInteger("seed", number(seed), 0, MAX_SEED)),
    };
  }

  /** The site's are added to the usual ones, and win over them. */
  keys(): ButtonKeys {
    return new Map([...readKeys(DEFAULT_KEYS), ...(this.read("keys", readKeys) ?? [])]);
  }
}
