import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { folderWith, ROOT } from "./files.ts";
import { homeVariables, temporaryVariables } from "./home.ts";

export const CLI = join(ROOT, "dist/cli.cjs");

/** Starts the built command with a temporary HOME, and none of the test run's own environment. */
export function startToolward(args, { home = folderWith(), cwd = home, env = {} } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...temporaryVariables(tmpdir()), ...homeVariables(home), ...env },
  });
  const output = { stdout: [], stderr: [] };
  child.stdout.on("data", (chunk) => output.stdout.push(chunk));
  child.stderr.on("data", (chunk) => output.stderr.push(chunk));
  const finished = new Promise((resolve) => {
    child.on("close", (code, signal) => {
      const stdout = Buffer.concat(output.stdout).toString();
      const stderr = Buffer.concat(output.stderr).toString();
      resolve({ code, signal, stdout, stderr, home, json: () => parseOutput(stdout, stderr) });
    });
  });
  return { child, finished };
}

/** Runs the built command to its end: `{ code, signal, stdout, stderr, home, json() }`. */
export function toolward(args, { input = "", ...options } = {}) {
  const { child, finished } = startToolward(args, options);
  child.stdin.on("error", () => {}).end(input);
  return finished;
}

export function parseOutput(stdout, stderr) {
  try {
    return JSON.parse(stdout);
  } catch {
    throw new Error(`Expected JSON but got:\n${stdout}\n${stderr}`);
  }
}
