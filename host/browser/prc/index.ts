// `palm5000/prc-element`, and dist/palm-prc.js. Importing it defines <palm-prc>, wherever there is a DOM.
import { TAG_NAME } from "./attributes.js";
import { PalmPrcElement } from "./element.js";

export type { Control } from "../../machine/types.js";
export type { FrameCall } from "../element/messages.js";
export type { PalmPrcEventMap, PalmPrcMessage } from "./element.js";
export { PalmPrcElement };

declare global {
  interface HTMLElementTagNameMap {
    "palm-prc": PalmPrcElement;
  }
}

// A page may well load the script twice.
if (globalThis.customElements && !customElements.get(TAG_NAME)) {
  customElements.define(TAG_NAME, PalmPrcElement);
}
