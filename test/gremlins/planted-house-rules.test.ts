import { test } from "vitest";
import { expectCaught } from "./planted.js";

test.each([
  {
    name: "three 1s are always 1000",
    check: "score",
    file: "assembly/dice/scoring.ts",
    sound: "rules.threeOnes",
    faulty: "1000",
  },
  {
    name: "two triples only add up",
    check: "score",
    file: "assembly/dice/scoring.ts",
    sound: "triples === 2",
    faulty: "false",
  },
  {
    name: "doubling adds the triple",
    check: "score",
    file: "assembly/dice/scoring.ts",
    sound: "triple << (count - TRIPLE)",
    faulty: "triple * (1 + count - TRIPLE)",
  },
  {
    name: "the last turns end with the last seat",
    check: "score",
    file: "assembly/dice/match.ts",
    sound: "replies + 1 < this.seats &&",
    faulty: "this.current + replies + 1 < this.seats &&",
  },
  {
    name: "a computer stops on a total that has lost",
    check: "score",
    file: "assembly/dice/classic.ts",
    sound: "score >= top ? stop : roll",
    faulty: "stop",
  },
  {
    name: "House Rules do not reach the next game",
    check: "score",
    file: "assembly/apps/palm5000/house-rules.ts",
    sound: "accept(FormId.OfferNewRules);",
    faulty: "openForm(FormId.OfferNewRules);",
  },
])("catches and shrinks a core in which $name", expectCaught);
