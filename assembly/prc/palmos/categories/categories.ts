// A database's categories. Their names are at the start of its block of application information.
import { CategoryInfo, Control, List, OpenDatabase } from "../../../generated/structures";
import { crash } from "../../fault";
import { readByte, writeByte } from "../../space/access";
import { Address } from "../../space/map";
import { copyText, fillBytes, lengthOfText, textAfter, textsAreEqual } from "../bytes";
import { DmGetAppInfoID } from "../data/databases";
import { ALL_CATEGORIES, DmNumRecordsInCategory } from "../data/records";
import { needResource } from "../data/resources";
import { giveItems } from "../dialogs/parts";
import { CtlSetLabel } from "../forms/controls";
import { LstGetSelectionText, LstSetHeight, LstSetTopItem, NO_SELECTION } from "../forms/lists";
import { charactersWithin, FntCharWidth, FntSetFont } from "../graphics/fonts";
import { widthOfText } from "../graphics/text";
import { dataOf, sizeOfData } from "../memory/heap";
import { handleOfId, MemChunkFree } from "../memory/memory";
import { literal } from "../scratch";
import { StrCompare } from "../text/strings";
import { Byte, Long, Word } from "../types";

export const CATEGORY_COUNT = 16;
export const NAME_BYTES = 16;
export const UNFILED = 0;
// In place of a string's id, for the item that ends a list.
export const NO_EDIT_ITEM = 10000;
export const USUAL_EDIT_ITEM = 10001;

const NAMES_OFFSET = 2;
const IDS_OFFSET = NAMES_OFFSET + CATEGORY_COUNT * NAME_BYTES;
/** Higher ids are the desktop's to give. */
const ID_MASK = 0x7f;
const WIDEST_LABEL = 70;
const ELLIPSIS = 0x18;
const ITEM_BYTES = 40;
const ITEM_MARGINS = 4;

function infoOf(opened: OpenDatabase): CategoryInfo {
  const id = DmGetAppInfoID(opened);
  if (!id) crash("it used the categories of a database that has none");
  return CategoryInfo.at(dataOf(handleOfId(id)));
}

export function nameOfCategory(opened: OpenDatabase, category: i32): Address {
  if (<u32>category >= <u32>CATEGORY_COUNT) crash("it asked for a category that there cannot be");
  return infoOf(opened).address + NAMES_OFFSET + category * NAME_BYTES;
}

export function CategoryInitialize(info: CategoryInfo, namesId: Word): void {
  const names = dataOf(needResource("tAIS", namesId));
  const end = names + sizeOfData(names);
  info.renamed = 0;
  for (let category = 0, name = names; category < CATEGORY_COUNT; category++) {
    const place = info.address + NAMES_OFFSET + category * NAME_BYTES;
    fillBytes(place, NAME_BYTES);
    writeByte(info.address + IDS_OFFSET + category, category);
    if (name >= end) continue;
    if (copyText(place, name, NAME_BYTES - 1) > place) info.renamed |= 1 << category;
    name = textAfter(name);
  }
  info.lastUniqueId = CATEGORY_COUNT - 1;
}

export function CategoryGetName(opened: OpenDatabase, category: Word, name: Address): void {
  copyText(
    name,
    category === ALL_CATEGORIES ? literal("All") : nameOfCategory(opened, category),
    NAME_BYTES - 1,
  );
}

/** ALL_CATEGORIES if there is none. */
export function CategoryFind(opened: OpenDatabase, name: Address): Word {
  for (let category = 0; category < CATEGORY_COUNT; category++)
    if (textsAreEqual(name, nameOfCategory(opened, category), NAME_BYTES)) return category;
  return ALL_CATEGORIES;
}

function hasUniqueId(info: CategoryInfo, id: i32): bool {
  for (let category = 0; category < CATEGORY_COUNT; category++)
    if (readByte(info.address + IDS_OFFSET + category) === id) return true;
  return false;
}

/** A null name deletes the category. */
export function CategorySetName(opened: OpenDatabase, category: Word, name: Address): void {
  const info = infoOf(opened);
  const place = nameOfCategory(opened, category);
  if (name && !readByte(place)) {
    do info.lastUniqueId = (info.lastUniqueId + 1) & ID_MASK;
    while (hasUniqueId(info, info.lastUniqueId));
    writeByte(info.address + IDS_OFFSET + category, info.lastUniqueId);
  }
  if (name) copyText(place, name, NAME_BYTES - 1);
  else fillBytes(place, NAME_BYTES);
  info.renamed = (info.renamed & ~(1 << category)) | (i32(name !== 0) << category);
}

/** Those that can be edited are in the order of their names. */
function comesBefore(opened: OpenDatabase, one: i32, other: i32): bool {
  const order = StrCompare(nameOfCategory(opened, one), nameOfCategory(opened, other));
  return order ? order < 0 : one < other;
}

/** The next that can be edited, where the first so many cannot. ALL_CATEGORIES is at both ends. */
function categoryAfter(opened: OpenDatabase, earlier: i32, fixedCount: i32): i32 {
  let next = ALL_CATEGORIES;
  for (let category = fixedCount; category < CATEGORY_COUNT; category++) {
    if (!readByte(nameOfCategory(opened, category))) continue;
    if (earlier !== ALL_CATEGORIES && !comesBefore(opened, earlier, category)) continue;
    if (next === ALL_CATEGORIES || comesBefore(opened, category, next)) next = category;
  }
  return next;
}

/** It passes over Unfiled, and those with no records. */
export function CategoryGetNext(opened: OpenDatabase, category: Word): Word {
  let next = category;
  if (category === UNFILED) return ALL_CATEGORIES;
  do next = categoryAfter(opened, next, UNFILED + 1);
  while (next !== ALL_CATEGORIES && !DmNumRecordsInCategory(opened, next));
  return next;
}

export function CategoryTruncateName(name: Address, width: Word): void {
  const length = lengthOfText(name);
  if (length < NAME_BYTES && widthOfText(name) <= width) return;
  const end = name + charactersWithin(name, min(length - 1, NAME_BYTES - 2), width - FntCharWidth(ELLIPSIS));
  writeByte(end, ELLIPSIS);
  writeByte(end + 1, 0);
}

export function CategorySetTriggerLabel(trigger: Control, name: Address): void {
  const font = FntSetFont(trigger.font);
  CategoryTruncateName(name, WIDEST_LABEL);
  FntSetFont(font);
  CtlSetLabel(trigger, name);
}

function addItem(list: List, text: Address, isSelected: bool): void {
  if (isSelected) list.selection = list.count;
  list.count++;
  copyText(LstGetSelectionText(list, list.count - 1), text, ITEM_BYTES - 1);
}

function fitToItems(list: List): void {
  const font = FntSetFont(list.font);
  const right = list.bounds.x + list.bounds.width;
  for (let item = 0; item < list.count; item++)
    list.bounds.width = max(list.bounds.width, widthOfText(LstGetSelectionText(list, item)) + ITEM_MARGINS);
  list.bounds.x = right - list.bounds.width;
  FntSetFont(font);
  LstSetHeight(list, list.count);
}

export function CategoryCreateList(
  opened: OpenDatabase,
  list: List,
  current: Word,
  showsAll: bool,
  showsFixed: bool,
  fixedCount: Byte,
  editItemId: Long,
  resizes: bool,
): void {
  giveItems(list, CATEGORY_COUNT + 2, ITEM_BYTES);
  list.count = 0;
  list.selection = NO_SELECTION;
  if (showsAll) addItem(list, literal("All"), current === ALL_CATEGORIES);
  for (
    let category = categoryAfter(opened, ALL_CATEGORIES, fixedCount);
    category !== ALL_CATEGORIES;
    category = categoryAfter(opened, category, fixedCount)
  )
    addItem(list, nameOfCategory(opened, category), category === current);
  for (let category = 0; showsFixed && category < min(fixedCount, CATEGORY_COUNT); category++)
    if (readByte(nameOfCategory(opened, category)))
      addItem(list, nameOfCategory(opened, category), category === current);
  if (editItemId && editItemId !== NO_EDIT_ITEM) addItem(list, wordsForEditing(editItemId), false);
  if (resizes) fitToItems(list);
  LstSetTopItem(list, list.top);
}

/** The program's string, or the usual words. */
export function wordsForEditing(id: i32): Address {
  return id < NO_EDIT_ITEM ? dataOf(needResource("tSTR", id)) : literal("Edit Categories\x85");
}

export function CategoryCreateListV10(opened: OpenDatabase, list: List, current: Word, showsAll: bool): void {
  CategoryCreateList(opened, list, current, showsAll, true, UNFILED + 1, 0, true);
}

export function CategoryFreeList(_opened: OpenDatabase, list: List): void {
  if (list.texts) MemChunkFree(list.texts);
  list.texts = list.count = 0;
}

export function CategoryFreeListV10(opened: OpenDatabase, list: List): void {
  CategoryFreeList(opened, list);
}
