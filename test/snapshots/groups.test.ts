// One change is reported once, and hides no other.
import { JSDOM } from "jsdom";
import { expect, it } from "vitest";
import { play, ROLLED } from "../script/play.js";
import { obey, outcomeOf, withGoldens } from "./outcome.js";
import { edited } from "./pictures.js";

const controls = (await play(ROLLED)).machine.controls();
const [roll, ...dice] = ["Roll", "die 1", "die 2", "die 3"].map((name) =>
  controls.find((each) => each.name === name),
);
const golden = (index: number) => `__goldens__/s${index}/roll.png`;
const numbers = (length: number) => Array.from({ length }, (_, index) => index);
const border = numbers(roll.width).map((step) => [roll.x + step, roll.y - 1]);

/** Each screen has other dice. */
function screens(length: number, changeOf: (index: number) => number[][]) {
  const script = (seed: number) => [`s${seed}.taps`, `seed ${seed}\nplayers Ann Bob\ntap Roll\nsnap roll`];
  const box = withGoldens(Object.fromEntries(numbers(length).map(script)));
  for (const index of numbers(length))
    box.write(golden(index), edited(box.read(golden(index)), ...changeOf(index)));
  return box;
}

it("reports one change to 200 goldens once, and apart from it those that have a second", () => {
  const strays = {
    7: [[dice[0].x + 1, dice[0].y + 9]],
    8: [[roll.x + 1, roll.y + 8]],
    9: [[roll.x + 3, roll.y]],
  };
  const box = screens(203, (index) => [...border, ...(strays[index] ?? [])]);
  const { status, stdout } = box.run("test", ".", "--report", "report.html");
  const [group, ...others] = stdout.match(/^FAIL .*/gm);
  expect(status).toBe(1);
  expect(group).toContain(
    `200 snapshots have the same change, in button 'Roll', within a ${roll.width}x1 box at x ${roll.x}, y ${roll.y - 1}`,
  );
  expect(others.map((line) => line.split(":")[0])).toEqual(["FAIL s7.taps", "FAIL s8.taps", "FAIL s9.taps"]);
  expect(stdout).toMatch(
    /s7.taps.*\n.*\n.*change of group \w+\. Apart from that, 1 pixel differs.*1 in die 'die 1'/,
  );
  expect(stdout.split("\n").length).toBeLessThan(100);

  const sections = [...JSDOM.fragment(box.read("report.html").toString()).querySelectorAll("section")];
  expect(sections.map((section) => section.querySelectorAll(".members li").length)).toEqual([200, 0, 0, 0]);
  expect(sections[0].textContent).toContain(group.slice(group.indexOf("in button")));

  const { failures, groups } = outcomeOf(box, ".");
  expect([failures.length, groups]).toMatchObject([
    203,
    [{ alike: true, controls: [{ name: "Roll", snapshots: 200 }] }],
  ]);
  const members = groups[0].failures.map((index) => failures[index].golden);
  expect(stdout).toContain(`accept:  ${groups[0].accept}\n`);
  expect(outcomeOf(box, ".", "--group", groups[0].id).failures.map(({ golden }) => golden)).toEqual(members);
  expect(obey(box, groups[0].accept)).toMatchObject({ status: 0, written: members, outsideGroup: 3 });
  expect(box.files().filter((file) => file.startsWith("__failures__"))).toHaveLength(3);
  expect(outcomeOf(box, ".")).toMatchObject({ failed: 3, groups: [] });
  expect(obey(box, groups[0].accept)).toMatchObject({
    status: 2,
    error: expect.stringContaining("no snapshot has"),
  });
});

it("knows a drawing's change in whichever control it is, but a lone pixel only by its place", () => {
  const mark = ({ x, y }) => numbers(5).map((step) => [x + 8 + step, y + 2]);
  const marked = screens(6, (index) => dice.slice(index % 3).flatMap(mark));
  expect(outcomeOf(marked, ".").groups).toMatchObject([
    { failures: numbers(6), controls: [6, 4, 2].map((snapshots) => ({ role: "die", snapshots })) },
  ]);
  const dotted = screens(6, (index) => mark(dice[index % 2]).slice(0, 1));
  expect(outcomeOf(dotted, ".").groups).toMatchObject([{ failures: [0, 2, 4] }, { failures: [1, 3, 5] }]);
});

it("groups a change whose pixels depend on what each screen shows, by its controls", () => {
  const box = screens(13, (index) => [
    [roll.x + index, roll.y + 1],
    ...(index ? [] : [[dice[0].x, dice[0].y]]),
  ]);
  const { stdout } = box.run("test", ".");
  expect(stdout.match(/^FAIL .*/gm)).toEqual([
    expect.stringContaining("12 snapshots differ in the same controls, in various ways, in button 'Roll'"),
    expect.stringContaining("s0.taps"),
  ]);
  expect(obey(box, /accept: +(.*)/.exec(stdout)[1]).written).toHaveLength(12);
});

it("gives those that have two changes a group of their own, whose command still works after the first's", () => {
  const box = screens(7, (index) => [...border, ...(index < 3 ? [[1, 100]] : [])]);
  const [one, both] = outcomeOf(box, ".").groups;
  expect(box.run("test", ".").stdout).toMatch(
    new RegExp(`group ${both.id}: 3 .*change of group ${one.id}`, "s"),
  );
  expect([one, both].map(({ accept }) => obey(box, accept).written.length)).toEqual([4, 3]);
});
