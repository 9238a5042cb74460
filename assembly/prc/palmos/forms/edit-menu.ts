// The system's own menu bar, which any form may name. Every form answers its items.
import { MenuBar, MenuItem, PullDown } from "../../../generated/structures";
import { copyText } from "../bytes";
import { RctSetRectangle } from "../graphics/rectangles";
import { needMemory } from "../memory/memory";
import { literal } from "../scratch";

export const EDIT_MENU = 10000;

export enum EditItem {
  Undo = 10000,
  Cut,
  Copy,
  Paste,
  SelectAll,
  Keyboard = 10006,
  Graffiti,
}

const LABELS: StaticArray<string> = [
  "Undo",
  "Cut",
  "Copy",
  "Paste",
  "Select All",
  "-",
  "Keyboard",
  "Graffiti Help",
];
const SHORTCUTS = "UXCPS\0KG";
const TEXT_BYTES = 80;

export function newEditMenu(): MenuBar {
  const bar = MenuBar.at(
    needMemory(MenuBar.BYTES + PullDown.BYTES + LABELS.length * MenuItem.BYTES + TEXT_BYTES),
  );
  const pullDown = PullDown.at(bar.nth(1).address);
  bar.count = 1;
  bar.item = -1;
  bar.pullDowns = pullDown;
  RctSetRectangle(pullDown.bounds, 6, 14, 100, 82);
  RctSetRectangle(pullDown.titleBounds, 4, 0, 27, 12);
  pullDown.count = LABELS.length;
  pullDown.items = MenuItem.at(pullDown.nth(1).address);
  pullDown.title = pullDown.items.nth(LABELS.length).address;
  for (let index = 0, text = copyText(pullDown.title, literal("Edit")) + 1; index < LABELS.length; index++) {
    const item = pullDown.items.nth(index);
    item.id = EditItem.Undo + index;
    item.shortcut = SHORTCUTS.charCodeAt(index);
    item.text = text;
    text = copyText(text, literal(LABELS[index])) + 1;
  }
  return bar;
}
