// The device's controls as real, labelled elements that lie unseen over what they stand for.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { Control, IdentifiedControl, RoleName } from "../../machine/types.js";
import { type Attributes, create, place, setAttributes } from "../element/dom.js";

/** ARIA has these only inside an element of another role. */
const LIST_ROLES: Partial<Record<RoleName, string>> = { menu: "menu", menuitem: "menu", option: "listbox" };

function describe({ role, value, enabled }: Control, name: string): [attributes: Attributes, text: string] {
  const state = { "aria-disabled": enabled ? null : true };
  switch (role) {
    case "title":
      return [{ role: "heading", "aria-level": 2 }, name];
    case "text":
      return [{}, value === null ? name : `${name}: ${value}`];
    case "textbox":
      return [{ "aria-label": name }, ""];
    case "die":
      return [{ ...state, role: "button" }, name];
    case "radio":
    case "checkbox":
      return [{ ...state, role, "aria-checked": value === true }, name];
    case "combobox":
      return [{ ...state, role, "aria-label": name, "aria-expanded": false }, `${value ?? ""}`];
    case "option":
      return [{ ...state, role, "aria-selected": value === true }, name];
    case "menu":
      return [{ ...state, role: "menuitem", "aria-haspopup": true, "aria-expanded": value === true }, name];
    default:
      return [{ ...state, role }, name];
  }
}

/** Moves only what is out of order, since a moved element loses the focus. */
function arrange(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export class Mirror {
  readonly root = create("div", { class: "mirror" });
  readonly #list = create("div", { class: "list" });
  readonly #inputFor: (control: IdentifiedControl) => HTMLElement;
  /** An element lasts as long as its control, so that a screen reader keeps its place. */
  #byKey = new Map<string, HTMLElement>();
  #controls = new Map<EventTarget | null, IdentifiedControl>();
  #created = 0;

  /** `inputFor` gives what stands for a text field that is new on the screen. */
  constructor(inputFor: (control: IdentifiedControl) => HTMLElement) {
    this.#inputFor = inputFor;
  }

  controlAt(target: EventTarget | null): IdentifiedControl | undefined {
    return this.#controls.get(target);
  }

  /** Returns the elements, in the order of the controls. `nameOf` may say more than a control's own name. */
  show(controls: IdentifiedControl[], nameOf: (control: IdentifiedControl) => string): HTMLElement[] {
    const earlier = this.#byKey;
    this.#byKey = new Map();
    this.#controls = new Map();
    const loose: HTMLElement[] = [];
    const listed: HTMLElement[] = [];
    let label: string | undefined;
    for (const control of controls) {
      const { role, name, id, item } = control;
      if (role !== "radio") label = role === "text" ? name : undefined;
      let key = `${role} ${id ? `#${id} ${item}` : name}`;
      while (this.#byKey.has(key)) key += "\n";
      const element = earlier.get(key) ?? (role === "textbox" ? this.#inputFor(control) : create("div"));
      const [attributes, text] = describe(control, nameOf(control));
      element.id ||= `control-${++this.#created}`;
      setAttributes(element, { ...attributes, "data-name": name });
      // A controller may make it a Tab stop.
      if ("aria-disabled" in attributes && !element.hasAttribute("tabindex")) element.tabIndex = -1;
      // A row of push buttons means nothing without the label before it.
      if (role === "radio") setAttributes(element, { "aria-description": label });
      if (element.textContent !== text) element.textContent = text;
      place(element, control, SCREEN_SIZE);
      this.#byKey.set(key, element);
      this.#controls.set(element, control);
      const listRole = LIST_ROLES[role];
      if (listRole)
        setAttributes(this.#list, { role: listRole, "aria-label": role === "option" ? "Choices" : "Menu" });
      (listRole ? listed : loose).push(element);
    }
    arrange(this.#list, listed);
    arrange(this.root, listed.length ? [...loose, this.#list] : loose);
    return [...this.#byKey.values()];
  }
}
