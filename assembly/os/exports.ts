export { addTime, now } from "../device/clock";
export { transferBuffer } from "../device/codec";
export { firstFocus, focusedControl, frameRevision, render, renderAfresh, reportControls } from "./display";
export { save } from "./envelope";
export { selectionEnd, selectionStart } from "./field";
export {
  focusAt,
  isThinking,
  post,
  run,
  stateRevision,
  takesInput,
  think,
  ticksUntilWake,
  ticksUntilWork,
} from "./kernel";
export { topFormNumber } from "./windows";
