// <palm-prc>.
import { checkChoice } from "../../machine/checks.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import { BUTTON_NAMES, PROGRAM_KEY_NAMES } from "../../machine/prc/names.js";
import type { ButtonName, ProgramFault, ProgramKeyName } from "../../machine/prc/types.js";
import type { KeyName } from "../../machine/types.js";
import { programDialect } from "../../script/prc/dialect.js";
import type { FileSource } from "../../script/prc/set-up.js";
import { LOOKS_ATTRIBUTES, SITE_ATTRIBUTES } from "../element/attributes.js";
import type { Casting } from "../element/casting.js";
import { DeviceElement } from "../element/device-element.js";
import { create } from "../element/dom.js";
import type { DeviceEventMap, DeviceEventName, Listening } from "../element/events.js";
import type { EventMessage, ResultMessage } from "../element/messages.js";
import { sessionOf } from "../element/session.js";
import { OWN_RULES } from "../element/styles.js";
import { ATTRIBUTE_NAMES, type ElementOptions, ProgramAttributes, TAG_NAME } from "./attributes.js";
import { ProgramController } from "./controller.js";
import { DataPanel } from "./data-panel.js";
import { DEMONSTRATION } from "./demonstration.js";
import { PROGRAM_FACE } from "./face.js";
import type { GivenFile } from "./files.js";
import { ProgramPresenter, sceneOf } from "./presenter.js";
import rules from "./program.css";
import { ProgramSession } from "./session.js";

const KEYS_HELP =
  "Tab moves among the controls, and Enter presses one. F10 is the menu, Escape closes it, and Home lists the applications.";

/** A script plays the element's own files, whatever its `program` line calls them. */
const OWN_FILES: FileSource = { has: () => false, read: () => [] };

export interface PalmPrcEventMap extends DeviceEventMap {
  /** More of `src` has come. */
  progress: ProgressEvent;
}

/** What a program in a frame posts to the page around it. */
export type PalmPrcMessage =
  ResultMessage | EventMessage<Pick<PalmPrcEventMap, DeviceEventName | "progress">>;

function castProgram(element: Element): Casting<ElementOptions, HostedProgram> {
  const attributes = new ProgramAttributes(TAG_NAME, element);
  const bar = create("progress", { part: "progress", "aria-label": "Loading", hidden: "" });
  const showProgress = (loaded?: number, total = 0): void => {
    bar.hidden = loaded === undefined;
    if (loaded && total) bar.value = loaded / total;
    else bar.removeAttribute("value");
    if (loaded)
      element.dispatchEvent(new ProgressEvent("progress", { loaded, total, lengthComputable: total > 0 }));
  };
  let session: ProgramSession;
  return {
    createSession: (outlet, connected) => {
      session = new ProgramSession(outlet, connected, showProgress);
      return session;
    },
    manner: {
      title: "Palm program",
      keysHelp: KEYS_HELP,
      face: PROGRAM_FACE,
      createController: (parts) => {
        OWN_RULES.set(parts.root, rules);
        parts.skin.lcd.append(bar);
        return new ProgramController(parts, () => attributes.keys(), new DataPanel(session, parts));
      },
    },
    dialect: programDialect(OWN_FILES, (options, elapsedMs) => session.startGuest(options, elapsedMs)),
    demonstration: DEMONSTRATION,
    offer: { members: ["fault", "load", "keyDown", "keyUp"], events: ["progress"] },
    looksAttributes: LOOKS_ATTRIBUTES,
    looks: () => attributes.looks(),
    options: () => attributes.options(),
    hasLauncher: () => true,
    presenterFor: (program) => new ProgramPresenter(program),
    sceneOf,
  };
}

const Base = DeviceElement as new (cast: unknown) => Listening<PalmPrcEventMap> & DeviceElement;

export class PalmPrcElement extends Base {
  static readonly observedAttributes: readonly string[] = [...ATTRIBUTE_NAMES, ...SITE_ATTRIBUTES];

  constructor() {
    super(castProgram);
  }

  /** Undefined unless the program has been stopped. */
  get fault(): ProgramFault | undefined {
    return sessionOf<ProgramSession>(this).runner?.device.fault;
  }

  /** Runs these in place of `src`. Rejects with the cause if they cannot be run, and leaves what was running. */
  load(files: GivenFile | Iterable<GivenFile>): Promise<void> {
    return sessionOf<ProgramSession>(this).load(files, this.getAttribute("src")?.trim() || undefined);
  }

  /** `app1` to `app4`, `up` and `down` are the buttons on the case. */
  press(key: ProgramKeyName): void {
    checkChoice("key", key, PROGRAM_KEY_NAMES);
    this.give(["press", key as KeyName]);
  }

  /** Holds a button of the case, for a program that polls them. */
  keyDown(key: ButtonName): void {
    checkChoice("key", key, BUTTON_NAMES);
    this.give(["keyDown", key]);
  }

  keyUp(key: ButtonName): void {
    checkChoice("key", key, BUTTON_NAMES);
    this.give(["keyUp", key]);
  }
}
