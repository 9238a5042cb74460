import { expect, test } from "vitest";
import { diceGuide } from "../../host/node/gremlins/dice/guide.js";
import { Trial } from "../../host/node/gremlins/trial.js";
import { parseDiceScript } from "../script/dice-script.js";
import { play, ROLLED } from "../script/play.js";
import { coreWithFault, expectCaught } from "./planted.js";

test.each([
  {
    name: "a stop banks only the last roll",
    check: "score",
    file: "assembly/dice/match.ts",
    sound: "this.scores[this.current] += this.stopPoints;",
    faulty: "this.scores[this.current] += this.score ? this.pulledPoints : this.stopPoints;",
  },
  {
    name: "the preferences do not reach the rules",
    check: "score",
    file: "assembly/apps/palm5000/preferences-dialog.ts",
    sound: "if (id === Id.Ok) accept(FormId.OfferNewGame);",
    faulty: "",
  },
  {
    name: "a roll throws the locked dice too",
    check: "dice",
    file: "assembly/apps/common/dealer.ts",
    sound: "match.freeDice",
    faulty: "match.allDice",
  },
  {
    name: "the cursor blinks without a redraw",
    check: "redraw",
    file: "assembly/os/kernel.ts",
    sound: "if (ticks === ticksUntilRedraw()) invalidateFrame();",
    faulty: "",
  },
  {
    name: "a save forgets the timer",
    check: "restore",
    file: "assembly/os/workspace.ts",
    sound: "this.timer = keep(this.timer, NEVER, MAX_TIMER_TICKS);",
    faulty: "const timer = keep(min(this.timer, 1), NEVER, 1); if (this.timer < 0) this.timer = timer;",
  },
  {
    name: "a save made in the keyboard's Tips is refused",
    check: "save",
    file: "assembly/os/possible-windows.ts",
    sound: "if (<i32>beneath.tips === number) return true;",
    faulty: "if (<i32>beneath.tips === number) return !isKeyboard(beneath.number);",
  },
  {
    name: "a bad roll never passes the turn",
    check: "stuck",
    file: "assembly/apps/common/pace.ts",
    sound: "return BAD_ROLL_TICKS[speed];",
    faulty: "return NEVER;",
  },
  {
    name: "clearing the wins traps",
    check: "trap",
    file: "assembly/apps/common/dialog-handlers.ts",
    sound: "game().clearWins();",
    faulty: "unreachable();",
  },
])("catches and shrinks a core in which $name", expectCaught);

test("a game that is resumed in mid-turn is refereed, and so is the one behind it", async () => {
  const { machine } = await play(`${ROLLED}tap die 1\ndice 5 2 2 3 3\ntap Roll\npress apps\ntap SAM5000`);
  const resumed = `resume ${Buffer.from(machine.save()).toString("base64")}\npress apps\ntap 5000`;
  const { options, steps } = parseDiceScript(
    `${resumed}\ntap die 2\ndice 1 1 1 2\ntap Roll\ntap die 3\ntap die 4\ntap die 5\ntap Done`,
  );
  expect(await new Trial(diceGuide(), options).play(steps)).toBeUndefined();
  const image = await coreWithFault("assembly/dice/match.ts", "+= this.stopPoints;", "+= this.pulledPoints;");
  expect((await new Trial(diceGuide(image), options).play(steps))?.message).toBe(
    "seat 0 has 1000, where its stops add up to 1150",
  );
});
