import { defineConfig } from "vitest/config";

export default defineConfig({
  // Whatever a test imports from host/ runs the debug dice core. What it takes from dist/ runs the one that ships.
  resolve: { alias: { "./generated/release.js": "./generated/debug.js" } },
  test: {
    include: ["test/**/*.test.ts"],
    // Vitest would leave one of two cores idle.
    maxWorkers: "100%",
    // No test is timed; these only end one that hangs.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
