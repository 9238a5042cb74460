// Lets a person choose a category, and add, rename, merge and delete them.
import { Form, List, OpenDatabase, Rectangle } from "../../../generated/structures";
import { reserve } from "../../kernel/program";
import { readWord, writeByte, writeWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyText, textsAreEqual } from "../bytes";
import { NAME_BYTES } from "../data/directory";
import { ALL_CATEGORIES, DmMoveCategory, DmNumRecordsInCategory } from "../data/records";
import { AlertKind, composeMessage, showAlert } from "../dialogs/alerts";
import { awaitButton, beginDialog, closeDialog, newDialog } from "../dialogs/dialog";
import {
  addButton,
  addHeading,
  addOkAndCancel,
  CANCEL,
  controlWithId,
  FIRST_BUTTON_X,
  FULL_HEIGHT,
  OK,
} from "../dialogs/parts";
import { Tips } from "../dialogs/tips";
import { addField, addList, addObject } from "../forms/building";
import { FldSetSelection, FldSetTextHandle } from "../forms/fields";
import {
  LstDrawList,
  LstGetSelectionText,
  LstMakeItemVisible,
  LstPopupList,
  NO_SELECTION,
} from "../forms/lists";
import { indexOfId, ObjectKind, objectWithId } from "../forms/objects";
import { FontId } from "../graphics/fonts";
import { RctSetRectangle } from "../graphics/rectangles";
import { Underline } from "../graphics/text";
import { literal } from "../scratch";
import { Byte, Long, Word } from "../types";
import {
  CategoryCreateList,
  CategoryFind,
  CategoryFreeList,
  CategoryGetName,
  CategorySetName,
  CategorySetTriggerLabel,
  NO_EDIT_ITEM,
  UNFILED,
  USUAL_EDIT_ITEM,
  wordsForEditing,
} from "./categories";

enum Id {
  New = 3,
  Rename,
  Delete,
  Names,
}

const TITLE = "Edit Categories";
const NAMING_TOP = 89;
const BUTTON_Y = 139;
const ROWS = 9;
const YES = 0;
const QUESTION_MARK = 0x3f;

/** Gives the index of the button: OK, or Yes and No for a question. */
function alertAbout(kind: AlertKind, title: string, template: string, name: Address = 0): i32 {
  const asks = template.charCodeAt(template.length - 1) === QUESTION_MARK;
  const message = composeMessage(literal(template), name);
  return showAlert(
    kind,
    literal(title),
    message,
    literal(asks ? "Yes\0No" : "OK"),
    1 + i32(asks),
    i32(asks),
    0,
  );
}

/** Returns whether there is now a new name in place of the one given. */
function askName(name: Address): bool {
  const form = newDialog(literal(TITLE), NAMING_TOP, CANCEL);
  addHeading(form, "Enter a new category name:", 4, 15);
  const field = addField(form, Id.Names, 4, 30, 148, 20, FontId.Standard);
  field.isEditable = field.isSingleLine = field.autoShifts = true;
  field.underline = Underline.Dotted;
  field.maxLength = NAME_BYTES - 1;
  FldSetTextHandle(field, composeMessage(literal("^1"), name));
  FldSetSelection(field, 0, field.length);
  addOkAndCancel(form, 52);
  RctSetRectangle(Rectangle.at(addObject(form, ObjectKind.ShiftIndicator, Rectangle.BYTES)), 142, 58, 0, 0);
  form.focus = indexOfId(form, Id.Names);
  const event = beginDialog(form);
  const isNew =
    awaitButton(form, event) === OK && field.length > 0 && !textsAreEqual(field.text, name, NAME_BYTES);
  if (isNew) copyText(name, field.text, NAME_BYTES - 1);
  closeDialog(form, event);
  return isNew;
}

// Each of these gives the category that has the records afterwards, or ALL_CATEGORIES if nothing was done.

function addCategory(opened: OpenDatabase, name: Address): i32 {
  writeByte(name, 0);
  const unused = CategoryFind(opened, name);
  if (unused === ALL_CATEGORIES)
    alertAbout(AlertKind.Error, TITLE, "All 15 categories are in use. Delete one to make room.");
  else if (askName(name)) {
    if (CategoryFind(opened, name) === ALL_CATEGORIES) {
      CategorySetName(opened, unused, name);
      return unused;
    }
    alertAbout(
      AlertKind.Error,
      "Category Name",
      "There is a category ^1 already. Choose another name.",
      name,
    );
  }
  return ALL_CATEGORIES;
}

function mergeCategory(opened: OpenDatabase, from: i32, to: i32): i32 {
  DmMoveCategory(opened, to, from, true);
  CategorySetName(opened, from, 0);
  return to;
}

function renameCategory(opened: OpenDatabase, category: i32, name: Address): i32 {
  if (!askName(name)) return ALL_CATEGORIES;
  const namesake = CategoryFind(opened, name);
  if (namesake === ALL_CATEGORIES) {
    CategorySetName(opened, category, name);
    return category;
  }
  const question = "There is a category ^1 already. Do you want to merge the two?";
  return alertAbout(AlertKind.Warning, "Merge Category", question, name) === YES
    ? mergeCategory(opened, category, namesake)
    : ALL_CATEGORIES;
}

function deleteCategory(opened: OpenDatabase, category: i32, name: Address): i32 {
  const question = "The items in ^1 will become Unfiled. Do you want to remove it?";
  return !DmNumRecordsInCategory(opened, category) ||
    alertAbout(AlertKind.Warning, "Remove Category", question, name) === YES
    ? mergeCategory(opened, category, UNFILED)
    : ALL_CATEGORIES;
}

function showNames(opened: OpenDatabase, list: List, selected: i32, fixedCount: i32): void {
  CategoryFreeList(opened, list);
  CategoryCreateList(opened, list, selected, false, false, fixedCount, 0, false);
  LstMakeItemVisible(list, list.selection);
  LstDrawList(list);
}

/** Returns whether the current category was renamed, merged or deleted. */
export function CategoryEdit(opened: OpenDatabase, current: Address, titleId: Long, fixedCount: Byte): bool {
  const name = reserve(NAME_BYTES);
  const form = newDialog(
    titleId ? wordsForEditing(titleId) : literal(TITLE),
    FULL_HEIGHT,
    OK,
    Tips.Categories,
  );
  const list = addList(form, Id.Names, 5, 24, 146, ROWS, FontId.Standard);
  addButton(form, OK, "OK", FIRST_BUTTON_X, BUTTON_Y, 22);
  addButton(form, Id.New, "New", 33, BUTTON_Y, 27);
  addButton(form, Id.Rename, "Rename", 66, BUTTON_Y, 42);
  addButton(form, Id.Delete, "Delete", 114, BUTTON_Y);
  const event = beginDialog(form);
  let hasChanged = false;
  showNames(opened, list, readWord(current), fixedCount);
  for (let id = awaitButton(form, event); id >= Id.New; id = awaitButton(form, event)) {
    const text = LstGetSelectionText(list, list.selection);
    const category = text && id !== Id.New ? CategoryFind(opened, text) : ALL_CATEGORIES;
    let result = ALL_CATEGORIES;
    CategoryGetName(opened, category, name);
    if (id === Id.New) result = addCategory(opened, name);
    else if (category === ALL_CATEGORIES) alertAbout(AlertKind.Warning, TITLE, "Select a category name.");
    else if (id === Id.Rename) result = renameCategory(opened, category, name);
    else result = deleteCategory(opened, category, name);
    if (result === ALL_CATEGORIES) continue;
    if (id !== Id.New && category === readWord(current)) {
      hasChanged = true;
      writeWord(current, result);
    }
    showNames(opened, list, result, fixedCount);
  }
  CategoryFreeList(opened, list);
  closeDialog(form, event);
  return hasChanged;
}

export function CategoryEditV20(opened: OpenDatabase, current: Address, titleId: Long): bool {
  return CategoryEdit(opened, current, titleId, UNFILED + 1);
}

export function CategoryEditV10(opened: OpenDatabase, current: Address): bool {
  return CategoryEditV20(opened, current, 0);
}

/** Returns what `CategoryEdit` does, if that was chosen. */
export function CategorySelect(
  opened: OpenDatabase,
  form: Form,
  triggerId: Word,
  listId: Word,
  showsAll: bool,
  current: Address,
  name: Address,
  fixedCount: Byte,
  editItemId: Long,
): bool {
  const list = List.at(objectWithId(form, listId));
  const wordsId = editItemId ? editItemId : USUAL_EDIT_ITEM;
  CategoryCreateList(opened, list, readWord(current), showsAll, true, fixedCount, wordsId, true);
  const choice = LstPopupList(list);
  const edits = choice === list.count - 1 && editItemId !== NO_EDIT_ITEM;
  if (choice !== NO_SELECTION && !edits)
    writeWord(
      current,
      showsAll && !choice ? ALL_CATEGORIES : CategoryFind(opened, LstGetSelectionText(list, choice)),
    );
  CategoryFreeList(opened, list);
  if (choice === NO_SELECTION) return false;
  const hasChanged = edits && CategoryEdit(opened, current, wordsId, fixedCount);
  const trigger = controlWithId(form, triggerId);
  CategoryGetName(opened, readWord(current), name);
  CategorySetTriggerLabel(trigger, name);
  return hasChanged;
}

export function CategorySelectV10(
  opened: OpenDatabase,
  form: Form,
  triggerId: Word,
  listId: Word,
  showsAll: bool,
  current: Address,
  name: Address,
): bool {
  return CategorySelect(opened, form, triggerId, listId, showsAll, current, name, UNFILED + 1, 0);
}
