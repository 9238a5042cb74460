import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { KEY_NAMES } from "../../host/machine/names.js";
import { DICE_DIALECT } from "../../host/script/dice/dialect.js";
import { playScript } from "../../host/script/player.js";
import { Recorder } from "../../host/script/recorder.js";
import { sandbox } from "../cli/sandbox.js";
import { scores } from "../support/play.js";
import { parseDiceScript } from "./dice-script.js";
import { play, ROLLED } from "./play.js";

async function recording(options) {
  const machine = await createHostedMachine(options);
  const recorder = new Recorder(machine, DICE_DIALECT, options);
  const give = (method, ...values) => {
    recorder[method](...values);
    machine[method](...values);
  };
  return { machine, recorder, give };
}

/** Notes the frame of each tick that passes. */
function watch(machine, ms, frames) {
  for (let left = ms; left > 0; left -= 10) {
    frames.set(machine.now, Buffer.from(machine.frame).toString("latin1"));
    machine.advance(Math.min(left, 10));
  }
}

it("writes a script that a person can read", async () => {
  const options = {
    seed: 7,
    players: ["classic", { computer: "classic" }],
    preferences: { makeItGood: false, sound: 1 },
  };
  const { machine, recorder, give } = await recording(options);
  const tap = (name, heldMs) => {
    const { x, y } = machine.controls().find((control) => control.name === name);
    give("penDown", x + 2.5, y + 2);
    machine.advance(heldMs);
    give("penMove", x + 3, y + 3);
    give("penUp");
  };
  machine.advance(504);
  tap("Roll", 80);
  machine.advance(2000);
  tap("die 1", 0);
  machine.advance(300);
  give("press", "down", 0);
  expect(recorder.text()).toBe(`seed 7
players "classic" classic
preferences makeItGood no, sound 1

wait 500ms
tap Roll for 80ms +2000ms
tap "die 1" +300ms
press down 0 +0ms
snap end
`);
  expect(parseDiceScript(recorder.text()).options).toEqual(options);
});

const small = fc.nat(1000);
const gesture = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constant("control"), small, small, small) },
  fc.tuple(fc.constant("penDown"), fc.nat(159), fc.nat(219)),
  fc.tuple(fc.constant("penMove"), fc.nat(159), fc.nat(219)),
  fc.constantFrom(["penUp"], ["penCancel"]),
  fc.tuple(fc.constant("press"), fc.constantFrom(...KEY_NAMES), fc.option(fc.nat(3), { nil: undefined })),
  fc.tuple(
    fc.constant("type"),
    fc.string({ unit: fc.constantFrom(...'aZ é"\\#+1,“€😀\n\t\u200d\u00ad«'), maxLength: 3 }),
  ),
);
const pause = fc.constantFrom(0, 0, 3.3, 16.7, 90, 250, 900);

it("replays every frame of any play, fresh or resumed, bit for bit", async () => {
  const starts = [
    { seed: 3 },
    { seed: 6, app: "sam5000" },
    { seed: 7, app: "sam5000", players: ["Ann", { computer: "classic" }] },
    { seed: 4, players: ["Ann", { computer: "classic" }], preferences: { startPoints: 0, speed: "fast" } },
    { seed: 5, players: [{ computer: "classic" }, "Zoë B"], extras: false },
    { save: (await play(`${ROLLED}tap die 1\ntap Roll +70`)).machine.save() },
  ];
  const session = fc.array(fc.tuple(gesture, pause, pause), { minLength: 40, maxLength: 40 });
  const replaysAlike = async (options, inputs) => {
    const { machine, recorder, give } = await recording(options);
    const live = new Map();
    for (const [[method, ...values], heldMs, pauseMs] of inputs) {
      if (method === "control") {
        const controls = machine.controls().filter(({ role }) => role !== "text");
        const { x, y, width, height } = controls[values[0] % controls.length];
        const [atX, atY] = [x + (values[1] % width), y + (values[2] % height)];
        give("penDown", atX, atY);
        watch(machine, heldMs, live);
        give("penMove", Math.min(159, atX + (values[2] % 3)), atY);
        give("penUp");
      } else give(method, ...values);
      watch(machine, pauseMs, live);
    }
    const replayed = new Map();
    for await (const cue of playScript(parseDiceScript(recorder.text()))) {
      watch(cue.device, cue.ms, replayed);
      if (cue.check?.kind === "snap")
        expect([cue.device.now, cue.device.game(), cue.device.frame]).toEqual([
          machine.now,
          machine.game(),
          machine.frame,
        ]);
    }
    expect([...replayed].find(([at, frame]) => live.get(at) !== frame)?.[0]).toBeUndefined();
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...starts), session, replaysAlike), {
    seed: 5000,
    numRuns: 60,
  });
});

it("keeps a Graffiti stroke", async () => {
  const { machine, recorder, give } = await recording({ seed: 1 });
  give("penDown", 45, 172);
  for (const [x, y] of [
    [45, 185],
    [45, 205],
    [57, 205],
    [70, 205],
  ]) {
    machine.advance(16);
    give("penMove", x, y);
  }
  give("penUp");
  expect(machine.controls().find(({ role }) => role === "textbox").value).toMatch(/^l$/i);
  expect((await play(recorder.text())).snaps.end).toEqual(machine.frame);
});

describe("a recording checks the scores after each turn", () => {
  const options = { seed: 7, players: [{ computer: "classic" }, { computer: "expert" }] };

  async function recordedGame() {
    const { machine, recorder } = await recording(options);
    machine.thinksInSlices = true;
    while (machine.thinking || machine.msUntilWork !== undefined) {
      if (machine.thinking) machine.think();
      else machine.advance(machine.msUntilWork);
    }
    return { machine, lines: recorder.stop().split("\n") };
  }

  it("and replays with every check met", async () => {
    const { machine, lines } = await recordedGame();
    const checks = lines.filter((line) => line.startsWith("expect"));
    expect(checks).toHaveLength(machine.turnsEnded);
    expect(checks.at(-1)).toBe(`expect scores ${scores(machine).join(" ")} or stop`);
    const replayed = await play(lines.join("\n"));
    expect([replayed.unmet, replayed.machine.save()]).toEqual([[], machine.save()]);
  });

  it("so one that plays another game stops at the first turn that differs", async () => {
    const { lines } = await recordedGame();
    const diverging = lines.join("\n").replace("seed 7", "seed 7\npreferences speed slow");
    const line = 2 + lines.findIndex((each) => /^expect scores (?!0 0)/.test(each));
    const box = sandbox({ "game.taps": diverging });
    const message = /expected scores \d+ \d+, found 0 0; the script stops here/;
    const { failures, written } = JSON.parse(box.run("test", "game.taps", "--update", "--json").stdout);
    expect([failures, written]).toMatchObject([
      [{ kind: "expect", line, message: expect.stringMatching(message) }],
      [],
    ]);
    const { status, stdout, stderr } = box.run("run", "game.taps", "--json");
    expect([status, JSON.parse(stdout).winners]).toEqual([1, []]);
    expect(stderr).toMatch(new RegExp(`^game.taps:${line}: ${message.source}\\n$`));
  });

  it("while a plain expect lets the script go on", () => {
    const box = sandbox({
      "a.taps": "players or stop\nexpect current 1\nexpect players or stop\nexpect current 1",
    });
    const { failures, passed } = JSON.parse(box.run("test", "a.taps", "--json").stdout);
    expect([failures.map(({ line }) => line), passed]).toEqual([[2, 4], 1]);
  });
});
