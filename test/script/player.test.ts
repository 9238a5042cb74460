import { describe, expect, it } from "vitest";
import { createMachine } from "../../host/machine/dice/index.js";
import { play, ROLLED } from "./play.js";

async function rolling() {
  const palm = await createMachine({ seed: 7, players: ["Ann", "Bob"] });
  palm.settle();
  palm.loadDice([1, 1, 5, 2, 3, 4]);
  palm.tap("Roll");
  return palm;
}

it("does what the same calls on a Machine do", async () => {
  const palm = await rolling();
  palm.settle();
  palm.tap("die 1");
  palm.settle();
  palm.press("menu");
  palm.settle();
  const { machine } = await play(`${ROLLED}TAP “DIE\u00a01”\npress menu`);
  expect(machine.save()).toEqual(palm.save());
  expect(machine.frame).toEqual(palm.frame);
});

it("catches frames in mid-animation, and settles only when told to", async () => {
  const palm = await rolling();
  const { snaps } = await play(
    `${ROLLED.trimEnd()} +120ms\nsnap early\nwait 100\nsnap later\nsettle\nsnap still`,
  );
  palm.advance(120);
  expect(snaps.early).toEqual(palm.frame);
  palm.advance(100);
  expect(snaps.later).toEqual(palm.frame);
  palm.settle();
  expect(snaps.still).toEqual(palm.frame);
  expect(snaps.early).not.toEqual(snaps.still);
});

it("lets the computer play first, with the dice that follow the set-up", async () => {
  const { unmet } = await play("players classic Ann\ndice 1 1 1 1 1 1  1 1 1 2 3 4\nexpect winners 0");
  expect(unmet).toEqual([]);
  const { machine } = await play("players classic classic\nwait 50");
  expect([machine.now, machine.game().winners]).toEqual([50, []]);
});

it("goes on unchanged after a restart in mid-roll, and from a resume", async () => {
  const straight = await play(`${ROLLED}tap die 1\ntap Roll\nsnap end`);
  const restarted = await play(`${ROLLED}tap die 1\ntap Roll +50\nrestart\nsnap end`);
  const save = Buffer.from((await play(ROLLED)).machine.save()).toString("base64");
  const resumed = await play(`resume ${save}\ntap die 1\ntap Roll\nsnap end`);
  expect(restarted.snaps).toEqual(straight.snaps);
  expect(resumed.snaps).toEqual(straight.snaps);
});

it("drags, cancels and types", async () => {
  const { unmet } = await play(`type Zoë\nexpect value Name Zoë
    pen down OK\npen move 0 0\npen up\nexpect value Name Zoë
    pen down OK\npen cancel\nexpect value Name Zoë
    tap OK for 500ms\ntype "Bob\\n"\nexpect players Zoë Bob`);
  expect(unmet).toEqual([]);
});

it.each([
  [`${ROLLED}tap Rol`, 5, /^no control 'Rol'; on screen: Roll, Done, .*did you mean 'Roll'/],
  ["\nresume AAAA", 2, /cannot open the save/],
  [`${ROLLED}${`dice ${"1 ".repeat(3000)}\n`.repeat(2)}`, 6, /at most 1096 numbers/],
  [`${ROLLED}wait 2592000s`, 5, /30 simulated days/],
])("gives the line of a mistake that shows only in play (%#)", async (text, line, message) => {
  await expect(play(text)).rejects.toMatchObject({ line, message: expect.stringMatching(message) });
});

describe("expect", () => {
  const PULLED = `${ROLLED}tap die 1\ntap die 2\ntap die 3\n`;

  it.each([
    ["turnPoints 250", "turnPoints 1,000", "expected turnPoints 1000, found 250"],
    ["ROLLEDPOINTS 250", "rolled-points 0", "expected rolledPoints 0, found 250"],
    ["canRoll true", "canStop yes", "expected canStop yes, found no"],
    ["current 0", "current 1", "expected current 1, found 0"],
    ["current ann", "current Bob", "expected current Bob, found Ann"],
    ["winners none", "winners Ann", "expected winners Ann, found none"],
    ["players Ann, Bob", "players Ann", "expected players Ann, found Ann Bob"],
    ["scores 0 0", "scores 250 0", "expected scores 250 0, found 0 0"],
    ["wins 0 0", "wins 0 1", "expected wins 0 1, found 0 0"],
    ["dice 1 1 5 2 3 4", "dice 1 1 2 3 4 5", "expected dice 1 1 2 3 4 5, found 1 1 5 2 3 4"],
    ["pulled 5 1 1", "rolled 2 3", "expected rolled 2 3, found 2 3 4"],
    ["locked none", "locked 1", "expected locked 1, found none"],
    ["shown points this turn", "shown Yes", "no control 'Yes'; on screen: Roll, Done"],
    ["absent Yes", "absent Roll", "expected 'Roll' to be absent, but it is on screen"],
    ["enabled Roll", "enabled Done", "expected 'Done' to be enabled, but it is not"],
    ["disabled Done", "disabled Roll", "expected 'Roll' to be disabled, but it is not"],
    ["value die 3 5", 'value "die 3" 6', "expected 'die 3' to have the value '6', found '5'"],
    ["value Roll none", "value Ann none", "expected 'Ann' to have the value 'none', found '0'"],
  ])("passes %s and fails %s", async (right, wrong, message) => {
    const { unmet } = await play(`${PULLED}expect ${right}\nexpect ${wrong}`);
    expect(unmet).toEqual([expect.stringContaining(message)]);
  });
});
