import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { expect, vi } from "vitest";
import { findProgram } from "../../src/collect/sandbox/paths.ts";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { CLI } from "./cli.ts";
import { folderWith } from "./files.ts";
import { needsProgram } from "./programs.ts";

export function needsTerminal() {
  needsProgram(
    process.platform === "linux" && findProgram("script"),
    "needs the script command of util-linux",
  );
}

/** Starts the built command on a pseudo-terminal, which has no size unless `columns` gives one. */
export function startOnTerminal(args, { home = folderWith(), cwd = home, columns = 0 } = {}) {
  const resize = columns ? `stty cols ${columns} rows 40; ` : "";
  const line = resize + commandLine([process.execPath, CLI, ...args]);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: tmpdir() };
  const terminal = spawn("script", ["-qec", line, "/dev/null"], { cwd, env });
  let screen = "";
  terminal.stdout.on("data", (text) => {
    screen += text;
  });
  return {
    /** Types `keys` once the screen matches `prompt`. */
    async answer(prompt, keys) {
      await vi.waitFor(() => expect(screen).toMatch(prompt), { timeout: 60_000 });
      terminal.stdin.write(keys);
    },
    finished: new Promise((resolve) => terminal.on("close", (code) => resolve({ code, screen }))),
  };
}
