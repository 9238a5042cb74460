import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { headline } from "../../host/node/snapshots/outcome.js";
import { runSuite, updateCommand } from "../../host/node/snapshots/suite.js";
import { DICE_DIALECT } from "../../host/script/dice/dialect.js";

const FOLDER = "test/screens";

test("on the debug core every screen matches its golden, and every golden has a screen", async () => {
  const outcome = await runSuite(FOLDER, DICE_DIALECT, {});
  expect(outcome.failures.map(headline), `to accept: ${updateCommand(FOLDER)}`).toEqual([]);
  expect(outcome.unused).toEqual([]);
  expect(outcome.passed).toBeGreaterThan(outcome.scripts);
});

test("so they do on the core that ships", () => {
  const { stdout } = spawnSync(process.execPath, ["dist/cli.js", "test", FOLDER, "--json"], {
    encoding: "utf8",
  });
  const { failures, passed, scripts } = JSON.parse(stdout);
  expect(failures).toEqual([]);
  expect(passed).toBeGreaterThan(scripts);
});
