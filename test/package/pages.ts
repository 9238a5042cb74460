// The recipes of the docs, taken from the pages as they are written.
import { readFileSync } from "node:fs";
import { type Environment, shell, writeFiles } from "./consumer.js";

export interface Block {
  language: string;
  file?: string;
  text: string;
}

export const blocksOf = (markdown: string): Block[] =>
  [...markdown.matchAll(/^```(\w+)(?: file=(\S+))?\n(.*?)^```/gms)].map(([, language, file, text]) => ({
    language,
    file,
    text,
  }));

/** The code blocks of each section that has any, by its title. */
export function recipesOf(page: string) {
  const sections = readFileSync(page, "utf8").split(/^## /m);
  const recipes = sections.map((section) => [section.split("\n")[0], blocksOf(section)] as const);
  return new Map(recipes.filter(([, blocks]) => blocks.length > 0));
}

/** Writes each block that names a file, and runs the others. Returns what they print. */
export async function follow(blocks: Block[], project: string, environment?: Environment) {
  let printed = "";
  for (const { file, text } of blocks) {
    if (file) writeFiles(project, { [file]: text });
    else printed += await shell(text, project, environment);
  }
  return printed;
}
