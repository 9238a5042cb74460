// The forms whose geometry is Palm OS's: dialogs, alerts, Tips, menus and the popup list.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { Bounds } from "../../machine/types.js";
import { textWidth } from "./art.js";
import { type ControlSpec, type FormSpec, fontNamed, MAX_FORM_NUMBER, type Resources } from "./model.js";
import { linesOf, wrap } from "./paragraphs.js";
import { fail, type Line, Statement } from "./source.js";

const LINE_HEIGHT = 11;
const FRAME = 2;
const TITLE_BAND_HEIGHT = 12;
const TIPS_ICON = { x: 146, width: 10, height: 10 };

const TIPS_BODY: Bounds = { x: 7, y: 18, width: 148, height: 11 * LINE_HEIGHT };
const TIPS_DONE: Bounds = { x: 7, y: 142, width: 37, height: 12 };
const SCROLL_UP: Bounds = { x: 146, y: 143, width: 11, height: 6 };
const SCROLL_DOWN: Bounds = { ...SCROLL_UP, y: 151 };

const ALERT_ICONS = ["information", "confirmation", "warning", "error"] as const;
/** The outer top row of an alert with no lines of message, were there such a thing. */
const ALERT_BASE_TOP = 110;
const ALERT_MIN_LINES = 2;
const ALERT_MAX_LINES = 10;
const ALERT_CONTENT_OFFSET = 21;
const ALERT_ICON_X = 10;
const ALERT_MESSAGE = { x: 34, width: 121 };
const ALERT_BUTTON: Bounds = { x: 7, y: 140, width: 36, height: 13 };
const ALERT_BUTTON_GAP = 6;
const ALERT_BUTTON_PADDING = 9;

const MENU_BAR: Bounds = { x: 1, y: 1, width: 157, height: 12 };
const FIRST_TITLE_X = 5;
const TITLE_PADDING = 7;
const PULL_DOWN_Y = 14;
const SEPARATOR_HEIGHT = 5;

/** The title band, which draws the frame too, and the "i" if there are Tips. */
export function dialogFrame({ line, top, tips }: FormSpec, name: string): ControlSpec[] {
  const band = { x: FRAME, y: top, width: SCREEN_SIZE - 2 * FRAME, height: TITLE_BAND_HEIGHT };
  const controls: ControlSpec[] = [{ line, look: "dialog", name, font: "bold", ...band }];
  if (tips) controls.push({ line, look: "tipsIcon", name: "Tips", y: top, ...TIPS_ICON });
  return controls;
}

export function fillTips(form: FormSpec, title: string, paragraphs: Line[], resources: Resources): void {
  const { line } = form;
  Object.assign(form, { top: FRAME, defaultControl: "Done", cancelControl: "Done" });
  const arrow = { line, look: "icon", role: "button" } as const;
  form.controls.push(
    ...dialogFrame(form, title),
    {
      line,
      look: "label",
      id: "Body",
      name: wrap(paragraphs, fontNamed(resources, "bold"), TIPS_BODY.width),
      font: "bold",
      ...TIPS_BODY,
    },
    { line, look: "button", id: "Done", name: "Done", ...TIPS_DONE },
    { ...arrow, id: "ScrollUp", name: "Scroll up", bitmap: "ScrollUp", ...SCROLL_UP },
    { ...arrow, id: "ScrollDown", name: "Scroll down", bitmap: "ScrollDown", ...SCROLL_DOWN },
  );
}

export function fillAlert(
  form: FormSpec,
  statement: Statement,
  paragraphs: Line[],
  resources: Resources,
): void {
  const { line } = form;
  const title = statement.word("a title");
  const kind = statement.oneOf("the icon", ALERT_ICONS);
  const bitmap = `${kind.charAt(0).toUpperCase()}${kind.slice(1)}Icon`;
  const size = resources.bitmaps.get(bitmap)?.value.length ?? 0;
  const name = wrap(paragraphs, fontNamed(resources, "bold"), ALERT_MESSAGE.width);
  const lines = Math.max(ALERT_MIN_LINES, linesOf(name).length);
  if (lines > ALERT_MAX_LINES) fail(line, `an alert holds ${ALERT_MAX_LINES} lines, not ${lines}`);
  const outerTop = ALERT_BASE_TOP - LINE_HEIGHT * lines;
  const y = outerTop + ALERT_CONTENT_OFFSET;
  form.top = outerTop + FRAME;
  form.controls.push(
    ...dialogFrame(form, title),
    { line, look: "icon", name: "", bitmap, silent: true, x: ALERT_ICON_X, y, width: size, height: size },
    {
      line,
      look: "label",
      id: "Message",
      name,
      font: "bold",
      y,
      height: lines * LINE_HEIGHT,
      ...ALERT_MESSAGE,
    },
  );
}

/** Pairs of an id and a label. */
export function alertButtons(statement: Statement, resources: Resources): ControlSpec[] {
  const words = statement.rest();
  const buttons: ControlSpec[] = [];
  for (let x = ALERT_BUTTON.x; words.length > 0; ) {
    const id = statement.checkName(words.shift() as string);
    const name = words.shift() ?? statement.fail(`button ${id} needs a label`);
    const width = Math.max(
      ALERT_BUTTON.width,
      textWidth(fontNamed(resources, "standard"), name) + ALERT_BUTTON_PADDING,
    );
    buttons.push({ line: statement.line, look: "button", id, name, ...ALERT_BUTTON, x, width });
    x += width + ALERT_BUTTON_GAP;
  }
  return buttons;
}

/** The core gives the frame and the copies of the row their places. */
export function listTemplate(line: Line): ControlSpec[] {
  const unplaced = { line, name: "", x: 0, y: 0, width: 0, height: 0 };
  return [
    { ...unplaced, look: "panel", silent: true },
    { ...unplaced, look: "row" },
  ];
}

/** Returns a form for each pull-down. Those, and the bar's own, all start with the bar and its titles. */
export function fillMenu(bar: FormSpec, lines: Line[], resources: Resources): FormSpec[] {
  const pullDowns: FormSpec[] = [];
  let titleX = FIRST_TITLE_X;
  bar.controls.push({ line: bar.line, look: "panel", name: "", silent: true, ...MENU_BAR });
  const read = (statement: Statement): void => {
    const { line } = statement;
    const keyword = statement.oneOf(
      "a statement in a menu",
      ["pulldown", "item", "separator"],
      statement.keyword,
    );
    if (keyword === "pulldown") {
      const item = pullDowns.length + 1;
      const number = statement.number("a number", MAX_FORM_NUMBER);
      if (number !== bar.number + item) {
        resources.mistakes.attempt(() =>
          statement.fail(`this pull-down must be number ${bar.number + item}`),
        );
      }
      const name = statement.word("a title");
      const width = textWidth(fontNamed(resources, "bold"), name) + TITLE_PADDING;
      bar.controls.push({
        line,
        look: "menuTitle",
        id: "MenuTitle",
        item,
        name,
        font: "bold",
        ...MENU_BAR,
        x: titleX,
        width,
      });
      const bounds = {
        x: titleX + 1,
        y: PULL_DOWN_Y,
        width: statement.numberSetting("width", SCREEN_SIZE),
        height: 0,
      };
      const panel: ControlSpec = { line, look: "panel", id: "PullDown", name: "", silent: true, ...bounds };
      pullDowns.push({ ...bar, line, number, name: `${bar.name}${item}`, id: undefined, controls: [panel] });
      titleX += width;
    } else {
      const { controls } = pullDowns.at(-1) ?? statement.fail(`${keyword} belongs under a pulldown`);
      const panel = controls[0] as ControlSpec;
      const row = { line, x: panel.x, y: panel.y + panel.height, width: panel.width };
      if (keyword === "item") {
        const [id, name, letter] = [
          statement.name("an id"),
          statement.word("a label"),
          statement.word("a shortcut"),
        ];
        if (!/^[A-Z]$/.test(letter)) statement.fail(`the shortcut is '${letter}'; allowed: A to Z`);
        controls.push({
          ...row,
          look: "menuItem",
          id,
          name,
          item: letter.charCodeAt(0),
          font: "bold",
          height: LINE_HEIGHT,
        });
      } else
        controls.push({
          ...row,
          look: "rule",
          name: "",
          silent: true,
          y: row.y + (SEPARATOR_HEIGHT >> 1),
          height: 1,
        });
      panel.height += keyword === "item" ? LINE_HEIGHT : SEPARATOR_HEIGHT;
    }
    statement.end();
  };
  for (const line of lines) resources.mistakes.attempt(() => read(new Statement(line)));
  for (const pullDown of pullDowns) pullDown.controls.unshift(...bar.controls);
  return pullDowns;
}
