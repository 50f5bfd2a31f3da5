import { defineConfig } from "vitest/config";
import { unitTests } from "./test/support/unit-tests.ts";

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "unit" ? unitTests() : ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
    globalSetup: mode === "unit" ? "test/support/unit-tests.ts" : "test/support/build.ts",
    setupFiles: "test/support/setup.ts",
    // Most tests start real processes; the limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: "100%",
  },
}));
