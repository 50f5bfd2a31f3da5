import { beforeEach, TestRunner } from "vitest";

/** Skips the enclosing tests, with the reason, where a program is missing. In CI on Linux that is a failure. */
export function needsProgram(found, reason) {
  beforeEach(({ skip }) => {
    if (found) return;
    if (process.env.CI === "true" && process.platform === "linux") throw new Error(reason);
    skip(reason);
  });
}

/** As the first line of a test: skips it on Windows, which lacks `feature`. */
export function needsUnix(feature) {
  if (process.platform === "win32") TestRunner.getCurrentTest().context.skip(`Windows has no ${feature}`);
}
