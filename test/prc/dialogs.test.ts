// The system's pickers and its editor of categories can be worked by name.
import { expect, test } from "vitest";
import { logOf, programFile, start } from "./support.js";

test("the system's dialogs give what was tapped", async () => {
  const palm = await start([programFile("picking")]);
  const tap = (...names: string[]) => {
    for (const name of names) {
      palm.settle();
      palm.tap(name);
    }
    palm.settle();
  };
  const shown = () => palm.controls().map(({ name }) => name);

  tap("Feb", "29");
  tap("Tips");
  expect(shown().join()).toContain("Tap the start or the end");
  tap("Done", "3", "45", "5:15 pm", "6", "OK");
  tap("AM", "5", "button 6", "OK");
  const bold = palm.controls().filter(({ name }) => name === "A")[1];
  palm.tap(bold?.x ?? 0, bold?.y ?? 0);
  tap("OK");

  tap("New");
  palm.type("Games");
  tap("OK", "Work", "Rename");
  palm.type("Home");
  tap("OK", "Yes");
  expect(shown()).toEqual(expect.arrayContaining(["Games", "Home"]));
  expect(shown()).not.toContain("Work");
  tap("OK");

  expect(shown()).toContain("About picking");
  tap("OK");
  expect(palm.fault).toBeUndefined();
  expect(await logOf(palm)).toEqual([
    "2/29/2000",
    "15:45 to 18:15",
    "2:36",
    "font 1",
    'changed 1, now 2: "Unfiled" "" "Home" "Games"',
    "done",
  ]);
});
