import { defineConfig } from "vitest/config";
import { unitTests } from "./test/support/unit-tests.ts";

/** Each of these folders needs programs that `npm ci` does not install, and runs in a mode of its name. */
const SEPARATE = ["clients", "conformance"];
const testsIn = (folder: string): string => `test/${folder}/**/*.test.ts`;
const ALL_TESTS = ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "unit" ? unitTests() : SEPARATE.includes(mode) ? [testsIn(mode)] : ALL_TESTS,
    exclude: ["**/node_modules/**", ...SEPARATE.filter((folder) => folder !== mode).map(testsIn)],
    globalSetup: mode === "unit" ? "test/support/unit-tests.ts" : "test/support/build.ts",
    setupFiles: "test/support/setup.ts",
    // Most tests start real processes; the limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: "100%",
  },
}));
