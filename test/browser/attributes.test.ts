import { afterEach, expect, test, vi } from "vitest";
import { AttributeReader } from "../../host/browser/dice/attributes.js";

const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
afterEach(() => warn.mockClear());

const reader = (attributes: Record<string, string>) =>
  new AttributeReader({ getAttribute: (name) => attributes[name] ?? null });

test.each([
  [{}, {}],
  [
    { app: " SAM5000 ", edition: "Demo", seed: "0" },
    { app: "sam5000", edition: "demo", seed: 0 },
  ],
  [{ players: "3" }, { preferences: { players: 3 } }],
  [{ players: "Ann Bob" }, { players: ["Ann", "Bob"] }],
  [
    { players: "Mary Jo ,Palm,computer, Computer:Expert" },
    { players: ["Mary Jo", "Palm", { computer: "classic" }, { computer: "expert" }] },
  ],
  [
    { "play-to": "3000", "start-points": "no", "make-it-good": "no", speed: "fast", sound: "off" },
    { preferences: { playTo: 3000, startPoints: 0, makeItGood: false, speed: "fast", sound: 0 } },
  ],
  [{ "make-it-good": "" }, { preferences: { makeItGood: true } }],
  [{ "make-it-good": "false" }, { preferences: { makeItGood: false } }],
  [
    { "no-extras": "", "no-launcher": "true" },
    { extras: false, launcher: false },
  ],
  [{ "no-extras": "false", "no-launcher": "No" }, {}],
  [{ players: "Ann, Expert" }, { players: ["Ann", { computer: "expert" }] }],
])("reads %j", (attributes, options) => {
  expect(reader(attributes).options()).toEqual(options);
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ["app", "chess"],
  ["edition", "free"],
  ["seed", "-1"],
  ["seed", ""],
  ["seed", "4294967296"],
  ["players", "5"],
  ["players", "Ann"],
  ["players", "Ann, Bartholomew"],
  ["players", "Ann, 太郎"],
  ["players", "Ann, computer:genius"],
  ["play-to", "4000"],
  ["start-points", "1e3"],
  ["make-it-good", "maybe"],
  ["sound", "11"],
  ["skin", "wood"],
  ["palette", "puce"],
])("names a bad %s=%j once, and goes on with the rest", (name, value) => {
  const attributes = reader({ [name]: value, speed: "fast" });
  for (let time = 0; time < 2; time++) {
    expect(attributes.options()).toEqual({ preferences: { speed: "fast" } });
    expect(attributes.looks()).toEqual({ skin: "handheld", scaling: "fit", pixelGrid: false, muted: false });
  }
  expect(warn).toHaveBeenCalledOnce();
  expect(warn.mock.calls[0][0]).toContain(`${name}="${value}"`);
  expect(warn.mock.calls[0][0]).toContain("allowed");
});

test("the demo edition keeps its own preferences", () => {
  expect(reader({ "play-to": "3000", edition: "demo" }).options()).toEqual({ edition: "demo" });
  expect(warn.mock.calls[0][0]).toContain("demo edition");
});
