import fc from "fast-check";
import { expect, test } from "vitest";
import { editActions } from "../../host/browser/input/text-field.js";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";

const names = fc.string({ unit: fc.constantFrom(..."abé"), maxLength: 8 });

test("any edit of the input leaves the machine's field with the same text", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(3), names), { minLength: 1, maxLength: 5 }), async (edits) => {
      const machine = await createHostedMachine({ seed: 1 });
      const text = () => machine.controls().find(({ role }) => role === "textbox")?.value as string;
      for (const [lefts, wanted] of edits) {
        for (let left = 0; left < lefts; left++) machine.press("left");
        machine.settle();
        for (const [method, ...values] of editActions(
          { text: text(), selection: machine.selection },
          wanted,
        )) {
          Reflect.apply(machine[method], machine, values);
        }
        machine.settle();
        expect(text()).toBe(wanted);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("typing over a selection is one action, even when the letter is the selection's first", () => {
  expect(editActions({ text: "Player 1", selection: [0, 8] }, "P")).toEqual([["type", "P"]]);
});
