// What runs between applications: it clears up after one, and lets a person choose the next.
import { Bitmap, Event, Form, OpenDatabase } from "../../../generated/structures";
import { SCREEN_SIZE } from "../../../protocol";
import { keys } from "../../kernel/input";
import { program, reserve } from "../../kernel/program";
import { SYSTEM_FORM } from "../../protocol";
import { writeLong } from "../../space/access";
import { resetLcd } from "../../space/hardware";
import { Address } from "../../space/map";
import { DmCloseDatabase, indexOfKind, Mode } from "../data/databases";
import { databaseWithId, directory, headerOf } from "../data/directory";
import { resourceIn } from "../data/resources";
import { awaitEvent } from "../dialogs/dialog";
import { events, resetEvents } from "../events/events";
import { EvtEnableGraffiti, GrfInitState, GsiInitialize } from "../events/graffiti";
import { Kind } from "../events/kinds";
import { addControl, FrmNewForm } from "../forms/building";
import { Style } from "../forms/controls";
import { FrmHandleEvent } from "../forms/form-events";
import { FrmDrawForm, FrmSetActiveForm } from "../forms/forms";
import { resetMenus } from "../forms/menus";
import { forms } from "../forms/objects";
import { WinDrawBitmap } from "../graphics/bitmaps";
import { InsPtEnable } from "../graphics/cursor";
import { resetFonts } from "../graphics/fonts";
import { WinEraseWindow } from "../graphics/shapes";
import { Underline, WinSetUnderlineMode } from "../graphics/text";
import { resetWindows, WinResetClip, WinSetClip } from "../graphics/windows";
import { MemHeapFreeByOwnerID } from "../memory/card";
import { dataOf, PROGRAM_OWNER } from "../memory/heap";
import { HeapId } from "../memory/memory";
import { box, literal } from "../scratch";
import { fourLetters, Handle } from "../types";
import { AS_MAIN, applications, isRunnable, launch, resetStack } from "./applications";
import { ErrExceptionList } from "./errors";

const ICON_ID = 1000;
const TOP = 18;
const ROW_HEIGHT = 25;
const ROWS = 5;
/** As high as an icon. */
const BUTTON_HEIGHT = 22;
const ICON_X = 4;
const MORE_Y = 147;
const MORE_WIDTH = 36;
const MORE = SYSTEM_FORM - 1;

function clearUp(): void {
  for (let index = directory.opened.count - 1; index >= 0; index--) {
    const opened = OpenDatabase.at(directory.opened.at(index));
    if (!(opened.mode & Mode.LeaveOpen)) DmCloseDatabase(opened);
  }
  MemHeapFreeByOwnerID(HeapId.Dynamic, PROGRAM_OWNER);
  writeLong(ErrExceptionList(), 0);
  forms.active = Form.NONE;
  keys.mask = -1;
  resetStack();
  resetLcd();
  resetWindows();
  resetMenus();
  resetFonts();
  resetEvents();
  GsiInitialize();
  GrfInitState();
  EvtEnableGraffiti(true);
  InsPtEnable(false);
  WinSetUnderlineMode(Underline.None);
  WinEraseWindow();
}

function nextApplication(from: i32): i32 {
  return indexOfKind(from, fourLetters("appl"), 0, false);
}

function topOf(row: i32): i32 {
  return TOP + row * ROW_HEIGHT;
}

/** The one that goes with its icon, or else its database's. */
function nameOf(database: Handle): Address {
  const name = resourceIn(database, fourLetters("tAIN"), ICON_ID);
  return name ? dataOf(name) : headerOf(database).name;
}

/** Shows a page of them from a place in the directory. Gives where the next page starts. */
function showApplications(first: i32): i32 {
  const form = FrmNewForm(
    SYSTEM_FORM,
    literal("Applications"),
    0,
    0,
    SCREEN_SIZE,
    SCREEN_SIZE,
    false,
    0,
    0,
    0,
  );
  FrmSetActiveForm(form);
  let index = nextApplication(first);
  for (let row = 0; row < ROWS && index >= 0; row++, index = nextApplication(index + 1)) {
    const name = nameOf(directory.databases.at(index));
    addControl(form, SYSTEM_FORM + index, Style.Button, name, 1, topOf(row), SCREEN_SIZE - 2, BUTTON_HEIGHT);
  }
  if (first || index >= 0) addControl(form, MORE, Style.Button, literal("More"), 1, MORE_Y, MORE_WIDTH, 0);
  FrmDrawForm(form);
  for (let row = 0, each = nextApplication(first); each !== index; row++, each = nextApplication(each + 1)) {
    const icon = resourceIn(directory.databases.at(each), fourLetters("tAIB"), ICON_ID);
    // Many icons are blank for ten rows below the picture.
    WinSetClip(box(ICON_X, topOf(row), SCREEN_SIZE, BUTTON_HEIGHT));
    if (icon && Bitmap.at(dataOf(icon)).depth <= 1)
      WinDrawBitmap(Bitmap.at(dataOf(icon)), ICON_X, topOf(row));
  }
  WinResetClip();
  return max(0, index);
}

function chooseApplication(): Handle {
  let chosen: Handle = 0;
  for (let first = 0; !isRunnable(chosen); clearUp()) {
    const event = Event.at(reserve(Event.BYTES));
    first = showApplications(first);
    do {
      awaitEvent(event);
      events.isStopping = false;
      FrmHandleEvent(forms.active, event);
    } while (event.kind !== Kind.ControlSelect);
    chosen = directory.databases.at(event.id - SYSTEM_FORM);
  }
  return chosen;
}

/** The task's whole life. */
export function runApplications(): void {
  while (true) {
    clearUp();
    if (!isRunnable(databaseWithId(applications.next))) {
      applications.next = chooseApplication();
      applications.nextCommand = applications.nextParameters = 0;
    }
    applications.main = applications.next;
    applications.next = 0;
    launch(applications.main, AS_MAIN, applications.nextCommand, applications.nextParameters);
    applications.main = program.jumpSp = 0;
  }
}
