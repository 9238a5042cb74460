// .forms files: forms, menus, strings, tunes, strokes and keys. docs/resources.md has the syntax.

import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import { readControls, readFont } from "./controls.js";
import { readKeys } from "./keys.js";
import {
  type ControlSpec,
  type FormSpec,
  folderOf,
  type KeySpec,
  MAX_FORM_NUMBER,
  type Resources,
  TOOLKIT,
} from "./model.js";
import { fail, type Line, type Mistakes, type Named, Statement } from "./source.js";
import { alertButtons, dialogFrame, fillAlert, fillMenu, fillTips, listTemplate } from "./standard-forms.js";

const FORM_KEYWORDS = ["form", "dialog", "alert", "tips", "menu", "list"] as const;
const BLOCK_KEYWORDS = [...FORM_KEYWORDS, "parts", "id", "page", "string", "tune", "stroke"] as const;
const MAX_HZ = 10_000;
const MAX_NOTE_MS = 1000;

/** A statement's line and the paragraphs that follow it. */
interface Entry {
  line: Line;
  paragraphs: Line[];
}

interface Block extends Entry {
  keyword: string;
  body: Entry[];
}

/** The bodies of `parts`, by name. */
type Parts = Map<string, Entry[]>;

function readBlocks(lines: readonly Line[], mistakes: Mistakes): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    const keyword = line.text.split(/\s/, 1)[0] as string;
    if (line.text.startsWith("|")) {
      mistakes.attempt(() =>
        (block?.body.at(-1) ?? block ?? fail(line, "text belongs under a statement")).paragraphs.push(line),
      );
    } else if (block && !BLOCK_KEYWORDS.some((each) => each === keyword))
      block.body.push({ line, paragraphs: [] });
    else blocks.push({ line, keyword, paragraphs: [], body: [] });
  }
  return blocks;
}

/** Parts are read once for each form that includes them, and include none themselves. */
function readBody(body: Entry[], resources: Resources, font: string, parts?: Parts): ControlSpec[] {
  const read = ({ line, paragraphs }: Entry): ControlSpec[] => {
    const statement = new Statement(line);
    let controls: ControlSpec[];
    if (statement.keyword === "include") {
      const name = statement.name("the name of some parts");
      const included = parts?.get(name) ?? statement.fail(`there are no parts ${name} to include here`, name);
      controls = readBody(included, resources, font);
    } else if (statement.keyword === "buttons") controls = alertButtons(statement, resources);
    else controls = readControls(statement, paragraphs, resources, font);
    statement.end();
    return controls;
  };
  return body.flatMap((entry) => resources.mistakes.attempt(() => read(entry)) ?? []);
}

function readHeading(statement: Statement, paragraphs: Line[], resources: Resources): FormSpec {
  const keyword = statement.oneOf("the statement", FORM_KEYWORDS, statement.keyword);
  if (folderOf(statement.line) === TOOLKIT) statement.fail("the toolkit has no forms");
  const number = statement.number("a number", MAX_FORM_NUMBER);
  const name = statement.name("a name");
  if (name === "None") statement.fail("None stands for no form");
  const form: FormSpec = {
    line: statement.line,
    number,
    name,
    id: statement.checkName(statement.setting("id") ?? name),
    style: keyword === "form" ? "full" : keyword,
    top: 0,
    font: readFont(statement, resources, "standard"),
    controls: [],
    tips: statement.setting("tips"),
    menu: statement.setting("menu"),
    defaultControl: statement.setting("default"),
    cancelControl: statement.setting("cancel"),
  };
  if (keyword === "dialog") {
    form.top = statement.numberSetting("top", SCREEN_SIZE);
    form.controls.push(...dialogFrame(form, statement.word("a title")));
  } else if (keyword === "alert") fillAlert(form, statement, paragraphs, resources);
  else if (keyword === "tips") fillTips(form, statement.word("a title"), paragraphs, resources);
  else if (keyword === "list") form.controls.push(...listTemplate(form.line));
  statement.end();
  return form;
}

/** The body is read even under a heading with a mistake, for the sake of its own mistakes. */
function readForm({ line, keyword, paragraphs, body }: Block, resources: Resources, parts: Parts): void {
  const form = resources.mistakes.attempt(() => readHeading(new Statement(line), paragraphs, resources));
  if (keyword === "menu") {
    const lines = body.map((entry) => entry.line);
    if (form) resources.forms.push(form, ...fillMenu(form, lines, resources));
    return;
  }
  const controls = readBody(body, resources, form?.font ?? "standard", parts);
  if (form) resources.forms.push({ ...form, controls: [...form.controls, ...controls] });
}

function readNotes(statement: Statement): number[] {
  return statement.rest().flatMap((note) => {
    const [hz = "", ms = ""] = note.split(":");
    // 0 Hz marks the end of a tune.
    if (/^0+$/.test(hz)) statement.fail(`a note's Hz is '${hz}'; allowed: 1 to ${MAX_HZ}`);
    return [statement.number("a note's Hz", MAX_HZ, hz), statement.number("a note's ms", MAX_NOTE_MS, ms)];
  });
}

/** Strokes become the lines of one string: the character, then two digits a point. */
function readStroke(statement: Statement, { strings }: Resources): void {
  const character = statement.word("a character");
  if (!/^[a-z\d]$/.test(character))
    statement.fail(`the character is '${character}'; allowed: a to z, 0 to 9`);
  const path = statement.rest().join(" ");
  if (!/^\d,\d( \d,\d){1,30}$/.test(path)) statement.fail("a path is 2 to 31 points like 0,9");
  const earlier = strings.get("Strokes");
  const text = character + path.replace(/\D/g, "");
  strings.set("Strokes", { line: statement.line, value: earlier ? `${earlier.value}\n${text}` : text });
}

function define<Value>(statement: Statement, named: Named<Value>, read: () => Value): void {
  const name = statement.name("a name");
  if (named.has(name)) statement.fail(`${name} is defined twice`);
  named.set(name, { line: statement.line, value: read() });
}

function readValue({ line, body }: Block, resources: Resources): void {
  const { strings, tunes, pages, ids, mistakes } = resources;
  const statement = new Statement(line);
  const keyword = statement.oneOf("the statement", BLOCK_KEYWORDS, statement.keyword);
  const readRow = (row: Entry): KeySpec[] => mistakes.attempt(() => readKeys(new Statement(row.line))) ?? [];
  if (keyword === "page") define(statement, pages, () => body.flatMap(readRow));
  else if (keyword === "id") define(statement, ids, () => true);
  else if (keyword === "stroke") readStroke(statement, resources);
  else if (keyword === "tune") define(statement, tunes, () => readNotes(statement));
  else define(statement, strings, () => statement.word("a text").replaceAll("|", "\n"));
  statement.end();
  // What follows the others can only be a statement of its own, misspelled.
  if (keyword !== "page" && body[0]) readValue({ ...body[0], keyword, body: [] }, resources);
}

function readParts({ line, body }: Block, parts: Parts): void {
  const statement = new Statement(line);
  const name = statement.name("a name");
  statement.end();
  if (parts.has(name)) statement.fail(`${name} is defined twice`);
  parts.set(name, body);
}

/** Takes the lines of each file. Parts may be defined in any of them. */
export function parseForms(files: readonly Line[][], resources: Resources): void {
  const { mistakes } = resources;
  const blocks = files.flatMap((lines) => readBlocks(lines, mistakes));
  const parts: Parts = new Map();
  for (const block of blocks) if (block.keyword === "parts") mistakes.attempt(() => readParts(block, parts));
  for (const block of blocks) {
    const { keyword } = block;
    const [stray] = keyword === "alert" || keyword === "tips" ? [] : block.paragraphs;
    if (stray) mistakes.attempt(() => fail(stray, `${keyword} takes no text`));
    if (FORM_KEYWORDS.some((each) => each === keyword)) readForm(block, resources, parts);
    else if (keyword !== "parts") mistakes.attempt(() => readValue(block, resources));
  }
}
