import { rmSync, symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterEach, describe, expect, it, vi } from "vitest";
import { encodeFrame } from "../../host/node/media/write-png.js";
import { assertGolden, toMatchGolden } from "../../host/node/testing.js";
import { sandbox } from "../cli/sandbox.js";
import { PATTERN, withPixelsFlipped } from "./pictures.js";

const CHANGED = withPixelsFlipped(PATTERN, [5, 9]);

afterEach(() => vi.unstubAllEnvs());

describe("assertGolden", () => {
  it("fails without a golden, and writes one only when told to", () => {
    const box = sandbox();
    expect(() => assertGolden(PATTERN, box.path("g/a.png"))).toThrow(/missing.*PALM5000_UPDATE=1/s);
    expect(box.files()).toEqual([]);
    assertGolden(PATTERN, pathToFileURL(box.path("g/a.png")), { update: true });
    assertGolden(Buffer.concat([Buffer.alloc(7), PATTERN]).subarray(7), box.path("g/a.png"));
    expect(box.files()).toEqual(["g/a.png"]);
  });

  it("explains a change, and takes the picture away once it is accepted", () => {
    const box = sandbox({ "a.png": encodeFrame(PATTERN) });
    expect(() => assertGolden(CHANGED, box.path("a.png"))).toThrow(/1 pixel differs .* at x 5, y 9/);
    expect(box.files()).toEqual(["__failures__/a.diff.png", "a.png"]);
    vi.stubEnv("PALM5000_UPDATE", "1");
    assertGolden(CHANGED, box.path("a.png"));
    assertGolden(CHANGED, box.path("a.png"), { update: false });
    expect(box.files()).toEqual(["a.png"]);
  });

  it("does not let two screens share a file in an update, by any path", () => {
    const box = sandbox();
    const update = (screen, name) => assertGolden(screen, box.path(name), { update: true });
    update(PATTERN, "g/a.png");
    update(PATTERN, "g/a.png");
    symlinkSync(box.path("g"), box.path("link"), "junction");
    for (const name of ["g/a.png", "link/a.png"]) expect(() => update(CHANGED, name)).toThrow(/its own name/);
    expect(box.read("g/a.png")).toEqual(encodeFrame(PATTERN));
    rmSync(box.path("g/a.png"));
    update(CHANGED, "g/a.png");
  });

  it.each([
    ["first", PATTERN],
    ["second", CHANGED],
  ])("leaves a shared file to the %s screen, whose golden it was", (_, owner) => {
    const box = sandbox({ "a.png": encodeFrame(owner) });
    assertGolden(PATTERN, box.path("a.png"), { update: true });
    expect(() => assertGolden(CHANGED, box.path("a.png"), { update: true })).toThrow(/its own name/);
    expect(box.read("a.png")).toEqual(encodeFrame(owner));
  });

  it.each([
    [new Uint8Array(3199), /found 3199 bytes/],
    [Promise.resolve(), /needs an await/],
    [null, /found null/],
  ])("refuses what is no screen (%#)", (screen, message) => {
    expect(() => assertGolden(screen, "a.png")).toThrow(message);
  });
});

// Real Vitest drives the matcher in outside-project.test.ts.
describe("toMatchGolden", () => {
  const matcherIn = (box, snapshotUpdateState, more = {}) =>
    toMatchGolden.bind({ testPath: box.path("a.test.js"), snapshotState: { snapshotUpdateState }, ...more });

  it("does not let two screens share a name under -u", () => {
    const box = sandbox();
    const match = matcherIn(box, "all");
    expect(match(PATTERN, "table").pass).toBe(true);
    expect(match(PATTERN, "table").pass).toBe(true);
    expect(match(CHANGED, "Table").message()).toMatch(/give this snapshot its own name/);
    expect(matcherIn(box, "none")(PATTERN, "table").pass).toBe(true);
  });

  it("writes no golden while polling, and still compares", () => {
    const box = sandbox();
    const polling = (mode) => matcherIn(box, mode, { poll: true });
    expect(polling("new")(CHANGED, "a").message()).toMatch(/missing.*expect.poll cannot write/s);
    expect(box.files()).toEqual([]);
    matcherIn(box, "new")(PATTERN, "a");
    expect(() => polling("all")(CHANGED, "a")).toThrow(/expect.poll cannot write/);
    expect([CHANGED, PATTERN].map((screen) => polling("new")(screen, "a").pass)).toEqual([false, true]);
  });

  it("refuses .not, and a name that is no file name", () => {
    const box = sandbox();
    expect(() => matcherIn(box, "all", { isNot: true })(PATTERN, "a")).toThrow(/\.not/);
    expect(() => matcherIn(box, "all")(PATTERN, "../a")).toThrow(/cannot name a golden/);
    expect(box.files()).toEqual([]);
  });
});
