// The statements inside a form.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import { ROLE_NAMES } from "../../machine/names.js";
import type { Bounds } from "../../machine/types.js";
import { textWidth } from "./art.js";
import { ALIGNMENTS, type ControlSpec, fontNamed, type Look, type Resources } from "./model.js";
import { linesOf, wrap } from "./paragraphs.js";
import type { Line, Statement } from "./source.js";

const PLACED_LOOKS = [
  "label",
  "value",
  "rule",
  "icon",
  "gadget",
  "button",
  "push",
  "checkbox",
  "popup",
  "field",
  "key",
] as const;
const TAB_PADDING = 5;
const TAB_HEIGHT = 15;
const MAX_REPEAT = 40;

export function readFont(statement: Statement, { fonts }: Resources, absent: string): string {
  return statement.oneOf("font", [...fonts.keys()], statement.setting("font") ?? absent);
}

function readId(statement: Statement): string | undefined {
  const id = statement.word("an id, or -");
  return id === "-" ? undefined : statement.checkName(id);
}

function readBounds(statement: Statement): Bounds {
  const read = (what: string): number => statement.number(what, SCREEN_SIZE);
  return { x: read("x"), y: read("y"), width: read("width"), height: read("height") };
}

/** A Palm's tab, which is as wide as its text. */
function readTab(statement: Statement, resources: Resources): ControlSpec {
  const id = readId(statement);
  const name = statement.word("a title");
  const width = textWidth(fontNamed(resources, "bold"), name) + TAB_PADDING;
  return { line: statement.line, look: "tab", id, name, font: "bold", x: 0, y: 0, width, height: TAB_HEIGHT };
}

function checkFit(statement: Statement, control: ControlSpec, resources: Resources): void {
  if (control.look !== "label" && control.look !== "button" && control.look !== "push") return;
  const font = fontNamed(resources, control.font ?? "standard");
  const lines = linesOf(control.name);
  const wide = lines.find((line) => textWidth(font, line) > control.width);
  if (wide) statement.fail(`'${wide}' is ${textWidth(font, wide)} pixels wide, in ${control.width}`);
  if (lines.length * font.height > control.height)
    statement.fail(`${lines.length} lines do not fit ${control.height} pixels`);
}

/** `repeat` makes copies, dx and dy apart. A row of push buttons has a copy for each of its labels. */
function readPlaced(
  statement: Statement,
  paragraphs: Line[],
  resources: Resources,
  formFont: string,
): ControlSpec[] {
  const look = statement.oneOf(
    "a statement in a form",
    [...PLACED_LOOKS, "title", "tab", "include"],
    statement.keyword,
  );
  const id = readId(statement);
  const label = statement.word("a label");
  const bounds = readBounds(statement);
  const font = readFont(statement, resources, formFont);
  const role = statement.setting("role");
  const shared = {
    line: statement.line,
    look: (look === "title" ? "tab" : look) as Look,
    id,
    font,
    role: role === undefined ? undefined : statement.oneOf("role", ROLE_NAMES, role),
    align: statement.oneOf("align", ALIGNMENTS, statement.setting("align") ?? "left"),
    bitmap: statement.setting("bitmap"),
    choices: statement.setting("choices")?.replaceAll("|", "\n"),
    silent: statement.flag("silent") || look === "rule",
  };
  if (look === "popup" && !shared.choices) statement.fail("popup needs choices=");
  const text =
    paragraphs.length > 0
      ? wrap(paragraphs, fontNamed(resources, font), bounds.width)
      : label.replaceAll("|", "\n");
  const names =
    look === "push"
      ? label.split("|")
      : Array<string>(statement.numberSetting("repeat", MAX_REPEAT, 1)).fill(text);
  const first = statement.numberSetting("item", MAX_REPEAT, 0);
  const dx = statement.numberSetting("dx", SCREEN_SIZE, look === "push" ? bounds.width + 1 : 0);
  const dy = statement.numberSetting("dy", SCREEN_SIZE, 0);
  return names.map((name, index) => {
    const place = { ...bounds, x: bounds.x + index * dx, y: bounds.y + index * dy };
    const control = { ...shared, ...place, item: first + index, name: name.replace("^#", `${index + 1}`) };
    checkFit(statement, control, resources);
    return control;
  });
}

export function readControls(
  statement: Statement,
  paragraphs: Line[],
  resources: Resources,
  font: string,
): ControlSpec[] {
  if (statement.keyword === "tab") return [readTab(statement, resources)];
  return readPlaced(statement, paragraphs, resources, font);
}
