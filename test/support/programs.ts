import { execFileSync } from "node:child_process";
import { lstatSync, symlinkSync } from "node:fs";
import { beforeEach, expect, TestRunner } from "vitest";

// What a system may lack. A test that needs it is skipped with the reason; in CI on Linux it fails instead.

export const IS_WINDOWS = process.platform === "win32";

function skipUnless(found, reason, context) {
  if (found) return;
  if (process.env.CI === "true" && process.platform === "linux") throw new Error(reason);
  (context ?? TestRunner.getCurrentTest().context).skip(reason);
}

/** For all the enclosing tests. Concurrent tests can use only this. */
export function needsProgram(found, reason) {
  beforeEach((context) => skipUnless(found, reason, context));
}

/** As the first line of a test. */
export function needsUnix(feature) {
  skipUnless(!IS_WINDOWS, `Windows has no ${feature}`);
}

/** As the first line of a test. */
export function needsLinux(feature) {
  skipUnless(process.platform === "linux", `only Linux has ${feature}`);
}

export function execOrSkip(program, args, options) {
  try {
    return execFileSync(program, args, options);
  } catch (error) {
    skipUnless(error.code !== "ENOENT", `${program} is not installed`);
    throw error;
  }
}

export const NO_SYMLINKS = "Windows makes symbolic links only in Developer Mode";

export function symlinkOrSkip(target, path) {
  skipUnless(trySymlink(target, path), NO_SYMLINKS);
}

/** False where Windows refuses. */
export function trySymlink(target, path) {
  try {
    symlinkSync(target, path);
    // Wine reports success and makes nothing.
    return Boolean(lstatSync(path));
  } catch (error) {
    if (IS_WINDOWS) return false;
    throw error;
  }
}

/** Matches a file's mode, and on Windows, which has none, any number. */
export const fileMode = (mode) => (IS_WINDOWS ? expect.any(Number) : mode);
