import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { until } from "./waiting.ts";

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));

/** A real process of the service. With an `entryPoint` to the mock internet it can screen. */
export function startProcess(args, env, entryPoint = undefined) {
  const entry = entryPoint ? "test/support/main-on-loopback.ts" : "src/main.ts";
  return watchProcess(
    spawn(process.execPath, ["--import", "tsx", entry, ...args], {
      cwd: PACKAGE,
      env: { PATH: process.env.PATH, PORT: "0", DOOR: JSON.stringify(entryPoint), ...env },
    }),
  );
}

/** `{ child, log, output(), listening(), ended, stop(signal) }`; `log` holds the parsed JSON lines. */
export function watchProcess(child) {
  const lines = [];
  const log = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      lines.push(line);
      if (line.startsWith('{"level"')) log.push(JSON.parse(line));
    });
  }
  const output = () => lines.join("\n");
  const ended = once(child, "close").then(([code]) => ({ code, output: output() }));
  const listening = () =>
    until("the service listens", () => {
      if (child.exitCode !== null) throw new Error(`The service ended:\n${output()}`);
      return log.find(({ msg }) => msg === "listening")?.url;
    });
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  return { child, log, output, listening, ended, stop };
}
