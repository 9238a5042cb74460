// All that the host must be told of the counter in core/counter.ts.
import { centreOf, controlWithId } from "../../host/machine/find-control.js";
import { HostedDevice } from "../../host/machine/hosted-device.js";
import { tapAt } from "../../host/node/gremlins/gestures.js";

const COUNT_ID = 1;
export const ADD_ID = 2;

export const countOf = (device) => controlWithId(device.identifiedControls(), COUNT_ID).value;

export function counterDialect(image) {
  return {
    setUpLines: { count: ([word]) => ({ count: Number(word.text) }) },
    repeatable: [],
    defaults: {},
    ownSteps: {},
    subjects: {},
    checkOptions() {},
    writeSetUp: ({ count }) => (count ? [`count ${count}`] : []),
    async start({ count = 0, save }) {
      const core = await image.start();
      core.wasm.setCount(count);
      if (save) {
        core.send(save);
        core.wasm.restore(save.length);
      }
      return new HostedDevice(core);
    },
    milestones(device) {
      let checked = countOf(device);
      return () => {
        if (checked === countOf(device)) return undefined;
        checked = countOf(device);
        return `value Count ${checked}`;
      };
    },
  };
}

export function counterGuide(image) {
  return {
    dialect: counterDialect(image),
    formNames: { 0: "Counter" },
    faultForms: [],
    randomOptions: (chance) => ({ count: chance.below(100) }),
    leadsToThought: () => false,
    plainerOptions: ({ count }) => (count ? [{}] : []),
    randomOwnSteps: () => [],
    sensibleGesture: (device) => tapAt(centreOf(controlWithId(device.identifiedControls(), ADD_ID))),
    observe: () => ({}),
    saveReader: async () => () => true,
    newJudge: () => ({
      finished: {},
      get progress() {
        return countOf(this.device);
      },
      watch(device) {
        this.device = device;
      },
      beforeStep() {},
      look() {},
      withoutChance: (steps) => [...steps],
    }),
  };
}
