import { test } from "vitest";
import { expectCaught } from "./planted.js";

test.each([
  {
    name: "a seat that is played by link can be played here",
    check: "link",
    file: "assembly/apps/common/dice-app.ts",
    sound: " || this.roster.isAway(this.match.current)",
    faulty: "",
  },
  {
    name: "a record lacks the roll on the table",
    check: "record",
    file: "assembly/apps/records.ts",
    sound: "tellRoll(playedRoll(app.match, false));",
    faulty: "return;",
  },
  {
    name: "dealing by turn gives the first seat's dice to all",
    check: "record",
    file: "assembly/apps/common/dealer.ts",
    sound: " + match.current)",
    faulty: ")",
  },
])("catches and shrinks a core in which $name", expectCaught);
