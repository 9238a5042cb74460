import { Bitmap } from "../device/screen";
import { FormResource, SYSTEM_OWNER } from "../generated/forms";
import { Id, Tunes } from "../generated/system";
import { Key } from "../protocol";
import { EMPTY_TEXT, Text } from "../toolkit/text";
import { ControlId } from "./controls";
import { FormNumber, findForm, formOf } from "./forms";
import { PALM_THEME, Theme } from "./theme";
import { Workspace } from "./workspace";

/** What the system asks of an application. It brings its own forms, keys, look, sounds and part of a save. */
export abstract class Application {
  readonly workspace: Workspace;
  /** For the launcher. */
  name: Text = EMPTY_TEXT;
  icon: Bitmap = 0;
  /** Of its own forms. The system's forms keep the Palm's. */
  theme: Theme = PALM_THEME;
  clickTune: usize = Tunes.Click;
  beepTune: usize = Tunes.Beep;
  /** Typing and moving the focus click too. */
  clicksKeys: bool = false;

  /** Saves hold the number, which is below MAX_APPLICATIONS. Its fields take `fieldLength` characters. */
  constructor(
    readonly number: i32,
    readonly mainForm: FormNumber,
    fieldLength: i32 = 0,
  ) {
    this.workspace = new Workspace(mainForm, fieldLength);
  }

  /** From 0, off, to MAX_VOLUME. It holds for the system's clicks and beeps too. */
  get volume(): i32 {
    return 0;
  }

  /** While true, input waits. */
  get isAnimating(): bool {
    return false;
  }

  /** While true, time stands still and the host calls `think`. */
  get needsThought(): bool {
    return false;
  }

  /** So many pull-downs at the right of its menu bar are not offered. */
  get hiddenPullDowns(): i32 {
    return 0;
  }

  /** Called as the device is switched on, with this application active. */
  start(): void {}

  /** One slice of the work: well under a millisecond. */
  think(): void {}

  /** The workspace's timer has run out. */
  timeUp(): void {}

  /** A menu item was chosen, or something that stands for one. Unless true, the form with that id opens. */
  command(_id: ControlId): bool {
    return false;
  }

  /** The command that a key of the silkscreen stands for, if any. */
  commandOfKey(_key: Key): ControlId {
    return Id.None;
  }

  /** Sees any other key first. True keeps it from the form. */
  takesKey(_key: Key, _joystick: i32): bool {
    return false;
  }

  fieldChanged(): void {}

  /** Whether the field's text only stands in for one. If it leaves no room, typing replaces it. */
  isPlaceholder(_text: Text): bool {
    return false;
  }

  /** For a save being read: whether one of its own forms can be open just over another, as things stand. */
  opensOver(_form: FormResource, _beneath: FormResource): bool {
    return true;
  }

  /** Its own form with that id; form None if it has none. */
  formWithId(id: ControlId): FormNumber {
    return findForm(formOf(this.mainForm).owner, id);
  }
}

class Foreground {
  application: Application | null = null;
}

const foreground = new Foreground();

export function activeApplication(): Application {
  assert(foreground.application, "the device has been switched on");
  return changetype<Application>(foreground.application);
}

export function activate(application: Application): void {
  foreground.application = application;
}

export function workspace(): Workspace {
  return activeApplication().workspace;
}

export function themeOf(form: FormResource): Theme {
  return <i32>form.owner === SYSTEM_OWNER ? PALM_THEME : activeApplication().theme;
}
