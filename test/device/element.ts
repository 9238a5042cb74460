// The counter as an element, on the same class as <palm-5000>.
import { DeviceElement } from "../../host/browser/element/device-element.js";
import { GameSession } from "../../host/browser/element/game-session.js";
import { GLANCE_MS } from "../../host/browser/element/guard.js";
import { COMMON_BUTTONS } from "../../host/browser/handheld/layout.js";
import { RingController } from "../../host/browser/input/ring-controller.js";
import { CoreImage } from "../../host/machine/core.js";
import { ADD_ID, counterDialect } from "./counter.js";

const image = new CoreImage(async () => (await fetch("counter.wasm")).arrayBuffer(), 32);
const dialect = counterDialect(image);
const { start, checkOptions } = dialect;

const model = {
  start,
  checkOptions,
  startFatalAlert: () => start({}),
  seeded: (options) => options,
  identity: () => "",
  resume: ({ save }) => start({ save }),
  isOutdated: () => false,
  discards: () => 0,
  nameLoss: () => "",
};

const manner = {
  title: "Counter",
  keysHelp: "P adds one.",
  face: {
    buttons: COMMON_BUTTONS,
    labels: { calculator: "Sums", find: "Find" },
    pictures: { calculator: "", find: "" },
    tools: {},
  },
  createController: (parts) => new RingController(parts, { p: { tap: { id: ADD_ID, item: 0 } } }),
};

const presenterFor = (device) => ({
  device,
  takeEvents: () => [],
  present: () => ({
    app: "counter",
    title: "Counter",
    palette: "grey",
    narration: [],
    nameOf: ({ name }) => name,
  }),
});

customElements.define(
  "tiny-counter",
  class extends DeviceElement {
    constructor() {
      super((element) => ({
        createSession: (outlet, connected) => new GameSession(model, outlet, connected),
        manner,
        dialect,
        demonstration: { setUp: () => ({}), moves: () => ["tap Add"] },
        offer: { members: [], events: [] },
        presenterFor,
        sceneOf: ({ formNumber }) => ({ name: `${formNumber}`, holdMs: GLANCE_MS, repeats: () => true }),
        looksAttributes: [],
        looks: () => ({ skin: "handheld", pixelGrid: false, muted: true }),
        options: () => ({ count: Number(element.getAttribute("count")) }),
        hasLauncher: () => false,
      }));
    }
  },
);
