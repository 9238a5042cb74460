// The shadow tree: shows a device to the eye and to screen readers.
import { Skin } from "../handheld/skin.js";
import type { Controller, Parts } from "../input/controller.js";
import { Pen } from "../input/pen.js";
import { readingStrokes } from "../input/strokes.js";
import { Announcer } from "../output/announcer.js";
import { create, setAttributes } from "./dom.js";
import { FullScreen } from "./full-screen.js";
import type { Manner } from "./manner.js";
import { Notices } from "./notices.js";
import type { Presenter, Shown } from "./presenter.js";
import type { Action, Send } from "./runner.js";
import { Stylus } from "./stylus.js";

/** Whether the device might turn it down. */
function isTry([method, key]: Action): boolean {
  return method === "penUp" || method === "type" || key === "fire" || key === "enter" || key === "done";
}

export class View implements Parts {
  readonly stage = create("div", { class: "stage", tabindex: 0, "aria-describedby": "summary help" });
  readonly root: ShadowRoot;
  readonly skin: Skin;
  readonly announcer = new Announcer();
  readonly notices = new Notices(() => this.controller.takeFocus());
  readonly pen: Pen;
  readonly stylus: Stylus;
  readonly fullScreen: FullScreen;
  readonly controller: Controller;
  readonly send: Send;
  shown?: Shown;

  readonly #invitation = create("div", { part: "invitation", hidden: "" }, "Demo: tap to play");
  #revision?: number;

  constructor(host: HTMLElement, toDevice: Send, manner: Manner) {
    const { stage, announcer } = this;
    const onward: Send = (...action) => {
      if (isTry(action)) announcer.forgetRefusal();
      toDevice(...action);
    };
    this.send = readingStrokes(onward, () => this.shown?.device);
    const skin = new Skin(stage, manner.face);
    setAttributes(stage, { "aria-label": manner.title });
    this.skin = skin;
    this.fullScreen = new FullScreen(host, stage);
    this.pen = new Pen(skin.surface, skin.pane, skin.lcd, this.send);
    skin.silkscreen.push(this.pen.trail);
    this.stylus = new Stylus(skin);
    const help = create("div", { id: "help", hidden: "" }, manner.keysHelp);
    stage.append(this.#invitation, this.notices.root, announcer.summary, announcer.root, help);
    this.root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.root.append(stage);
    this.controller = manner.createController(this);
    skin.lcd.append(this.controller.mirror.root);
  }

  show(presenter: Presenter): void {
    const { device } = presenter;
    if (device !== this.shown?.device || device.frameRevision !== this.#revision) {
      this.#revision = device.frameRevision;
      if (presenter.isDue?.() ?? true) this.#describe(presenter);
      if (!this.shown?.isFlourish || !matchMedia("(prefers-reduced-motion)").matches)
        this.skin.screen.show(device.frame);
    }
    this.controller.follow(this.shown as Shown);
  }

  /** A demonstration is not read out. */
  set attracting(isOn: boolean) {
    this.#invitation.hidden = !isOn;
    this.stage.classList.toggle("attracting", isOn);
    setAttributes(this.announcer.root, { "aria-live": isOn ? "off" : "polite" });
  }

  /** Ends whatever the pen and the buttons are doing. */
  letGo(): void {
    this.pen.cancel();
    this.controller.release();
  }

  #describe(presenter: Presenter): void {
    const { device } = presenter;
    const controls = device.identifiedControls();
    const shown = { controls, ...presenter.present(controls), device };
    this.shown = shown;
    this.pen.controls = controls;
    setAttributes(this.stage, { "data-app": shown.app, "aria-label": shown.title });
    this.skin.ownPalette = shown.palette;
    this.announcer.update(shown, this.controller.show(shown));
  }
}
