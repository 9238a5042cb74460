// Each way in which a name gets out of a script. Only those that start with "inner" do not.

export interface Details {
  exported: { nested: number }[];
}

interface Result {
  returned: number;
}

interface Stored {
  stringified: { deep: number };
}

interface Parsed {
  cast: number;
}

interface Assigned {
  fromAny: number;
}

interface Shelved {
  throughGeneric: number;
}

interface Loose {
  throughUnknown: number;
}

interface Listed {
  enumerated: number;
}

interface Guest {
  underSymbol(): void;
}

interface Gentle {
  passive: boolean;
}

interface Place {
  clientX: number;
}

interface Plan {
  innerField: number;
  quoted: number;
  inList: number;
}

class Counter {
  innerCount = 0;

  innerAdd({ innerField }: Plan): void {
    this.innerCount += innerField;
  }
}

class Snapshot {
  ofInstance = 1;
}

class Fault extends Error {
  thrown = 1;
}

const SHARED = Symbol.for("shared");
const TABLE = { tableKey: 1 };

function shelve<Value>(value: Value): string {
  return JSON.stringify(value);
}

function describe(value: unknown): string {
  return JSON.stringify(value);
}

class Widget extends HTMLElement {
  connectedCallback(): void {
    const plan: Plan = { innerField: 1, quoted: 2, inList: 3 };
    new Counter().innerAdd(plan);
    const stored: Stored = { stringified: { deep: 1 } };
    const assigned: Assigned = JSON.parse("");
    const shelved: Shelved = { throughGeneric: 1 };
    const loose: Loose = { throughUnknown: 1 };
    const listed: Listed = { enumerated: 1 };
    const gentle: Gentle = { passive: true };
    (globalThis as { [SHARED]?: Guest })[SHARED]?.underSymbol();
    this.addEventListener("click", ({ clientX }: Place) => clientX, gentle);
    console.log(JSON.stringify(stored), JSON.stringify(new Snapshot()), shelve(shelved), describe(loose));
    console.log((JSON.parse("") as Parsed).cast, assigned.fromAny, Object.keys(listed), TABLE.tableKey);
    console.log("quoted", "inList too".split(" "));
    throw new Fault();
  }

  method(): Result {
    const details: Details = { exported: [{ nested: 1 }] };
    return { returned: details.exported.length };
  }
}

customElements.define("a-widget", Widget);
