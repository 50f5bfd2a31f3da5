import { defineConfig } from "vitest/config";
import { unitTests } from "./test/support/unit-tests.ts";

/** These need the real clients, which `npm ci` does not install. */
const CLIENT_TESTS = "test/clients/**/*.test.ts";
const ALL_TESTS = ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    include: { unit: unitTests, clients: () => [CLIENT_TESTS] }[mode]?.() ?? ALL_TESTS,
    exclude: ["**/node_modules/**", ...(mode === "clients" ? [] : [CLIENT_TESTS])],
    globalSetup: mode === "unit" ? "test/support/unit-tests.ts" : "test/support/build.ts",
    setupFiles: "test/support/setup.ts",
    // Most tests start real processes; the limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: "100%",
  },
}));
