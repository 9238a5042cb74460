// `palm5000/element`, and dist/palm5000.js. Importing it defines <palm-5000>, wherever there is a DOM.
import { TAG_NAME } from "./attributes.js";
import { Palm5000Element } from "./element.js";

export type { Control } from "../../machine/types.js";
export type { FrameCall } from "../element/messages.js";
export type { Palm5000EventMap, Palm5000Message } from "./events.js";
export { Palm5000Element };

declare global {
  interface HTMLElementTagNameMap {
    "palm-5000": Palm5000Element;
  }
}

// A page may well load the script twice.
if (globalThis.customElements && !customElements.get(TAG_NAME)) {
  customElements.define(TAG_NAME, Palm5000Element);
}
