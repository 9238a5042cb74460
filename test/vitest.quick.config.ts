// `npm run test:quick`: the core, the scripts and every golden. It needs no browser.
import { defineConfig } from "vitest/config";
import whole from "./vitest.config.js";

export default defineConfig({
  ...whole,
  test: {
    ...whole.test,
    include: [
      "test/{extras,graffiti,machine,palm5000,records,sam5000,screens,script,toolkit}/*.test.ts",
      "test/saves/{fixtures,games}.test.ts",
      "test/prc/programs.test.ts",
      "test/project/layout.test.ts",
    ],
    // These try thousands of cases each, and would take most of the time.
    exclude: ["**/{coach,recorder,resume,scoring,speech}.test.ts", "test/sam5000/saves.test.ts"],
    isolate: false,
  },
});
