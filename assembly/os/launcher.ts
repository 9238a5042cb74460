// The launcher, and switching between applications. Each keeps its own windows while it is away.

import { closeSection, demand, keep, openSection } from "../device/codec";
import { hush } from "../device/speaker";
import { FormResource } from "../generated/forms";
import { FormId, Id } from "../generated/system";
import { Key, SCREEN_SIZE } from "../protocol";
import { drawNamedIcon } from "../toolkit/looks";
import { Application, activate, activeApplication } from "./application";
import { Control, ControlId, controlAt, repeatControl } from "./controls";
import { isTransient } from "./forms";
import { FormHandler } from "./handler";
import { click } from "./sound";
import { closeForm, closeTo, topForm } from "./windows";

export const MAX_APPLICATIONS = 16;
/** Saves hold this in place of an application's number. */
const LAUNCHER = MAX_APPLICATIONS;

const ICONS_ACROSS = 3;
const ICON_GAP = 4;

class Launcher extends Application {
  /** By number, with no gaps. */
  readonly installed: StaticArray<Application | null> = new StaticArray<Application | null>(MAX_APPLICATIONS);
  count: i32 = 0;
  /** The application that is on screen, or that last was. */
  latest: i32 = 0;
  isOffered: bool = true;

  constructor() {
    super(LAUNCHER, FormId.Launcher);
  }

  get volume(): i32 {
    return latestApplication().volume;
  }

  opensOver(_form: FormResource, _beneath: FormResource): bool {
    return false;
  }
}

export const launcher = new Launcher();

export function install(application: Application): void {
  assert(application.number === launcher.count, "applications are installed in the order of their numbers");
  launcher.installed[launcher.count++] = application;
}

export function applicationOf(number: i32): Application {
  assert(<u32>number < <u32>launcher.count, "the application is installed");
  return changetype<Application>(launcher.installed[number]);
}

export function latestApplication(): Application {
  return applicationOf(launcher.latest);
}

function launch(number: i32): void {
  launcher.latest = number;
  activate(applicationOf(number));
}

/** Starts every application. Only the one that stays on screen is heard. */
export function switchOn(onScreen: i32): void {
  for (let number = 0; number < launcher.count; number++) {
    if (number === onScreen) continue;
    launch(number);
    activeApplication().start();
  }
  hush();
  launch(onScreen);
  activeApplication().start();
}

/** The application that is left keeps its windows, but for a menu or a list. */
function leave(): void {
  if (isTransient(topForm())) closeForm();
  hush();
}

export function leaveFor(number: i32): void {
  leave();
  launch(number);
}

export function openLauncher(): void {
  if (!launcher.isOffered || activeApplication().number >= MAX_APPLICATIONS) return;
  leave();
  activate(launcher);
  closeTo(1);
}

export function keepForeground(): void {
  demand(openSection("APPS"));
  const active = keep(activeApplication().number, 0, LAUNCHER);
  launch(keep(launcher.latest, 0, launcher.count - 1));
  demand(active === launcher.latest || (active === LAUNCHER && launcher.isOffered));
  if (active === LAUNCHER) activate(launcher);
  closeSection();
}

export function keepLauncher(): void {
  if (!openSection("HOME")) return;
  launcher.workspace.keep();
  closeSection();
}

export class LauncherHandler extends FormHandler {
  prepare(): void {
    const first = repeatControl(Id.Launch, launcher.count);
    for (let number = 0; number < launcher.count; number++) {
      const icon = controlAt(first + number);
      icon.name = applicationOf(number).name;
      icon.bitmap = applicationOf(number).icon;
      icon.x += (number % ICONS_ACROSS) * (icon.width + ICON_GAP);
      icon.y += (number / ICONS_ACROSS) * (icon.height + ICON_GAP);
      assert(icon.y + icon.height <= SCREEN_SIZE, "the launcher has room for the icon");
    }
  }

  paintGadget(icon: Control, pressed: bool): void {
    drawNamedIcon(icon, pressed);
  }

  select(_id: ControlId, number: i32): void {
    click();
    launch(number);
  }

  press(key: Key): bool {
    if (key === Key.Escape) launch(launcher.latest);
    return key === Key.Escape;
  }
}
