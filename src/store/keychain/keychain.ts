import { execFile } from "node:child_process";
import { delimiter } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { createRedactor } from "../../secrets/redactor.ts";

/** What it takes to find one value again. */
export interface KeychainItem {
  /** Random, so that a state folder which a project brings along cannot name the user's items. */
  id: string;
  /** Linux: the session bus that it was stored over. */
  bus?: string;
  /** Windows: the value, which only this user can decrypt. */
  encrypted?: string;
}

/** One system's keychain. A failure is a `ToolwardError` whose message is a clause: "it is locked". */
export interface Keychain {
  maxBytes: number;
  write(id: string, label: string, value: string): Promise<KeychainItem>;
  /** Undefined when it has no such item. */
  read(item: KeychainItem): Promise<string | undefined>;
  remove(item: KeychainItem): Promise<void>;
}

/** This machine has no keychain that can be reached, as opposed to one that is locked. */
export class NoKeychainError extends ToolwardError {
  constructor(clause: string, hint: string) {
    super("unavailable", clause, hint);
  }
}

export interface Reply {
  code: number;
  stdout: string;
  stderr: string;
}

/** Long enough to answer a prompt to unlock, and shorter than clients wait for a server. */
const TIMEOUT_SECONDS = 25;
/** Clients start servers with a short PATH. */
const USUAL_FOLDERS = ["/usr/bin", "/usr/local/bin", "/opt/homebrew/bin"];

/** Runs a keychain's own program. Values travel only on its standard streams. Undefined when it is not installed. */
export function runProgram(
  [program = "", ...args]: string[],
  { input = "", env = {} }: { input?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<Reply | undefined> {
  const path =
    process.platform === "win32" ? {} : { PATH: [process.env.PATH, ...USUAL_FOLDERS].join(delimiter) };
  const options = {
    env: { ...process.env, ...path, ...env },
    // A project's folder may hold a program of the same name.
    cwd: "/",
    windowsHide: true,
  };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      clearTimeout(timer);
      resolve(
        error?.code === "ENOENT" ? undefined : { code: error ? Number(error.code) || 1 : 0, stdout, stderr },
      );
    });
    const timer = setTimeout(() => {
      child.kill("SIGKILL");
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
      reject(locked(`${program} gave no answer in ${TIMEOUT_SECONDS} seconds, so it may be locked`));
    }, TIMEOUT_SECONDS * 1000);
    child.stdin?.on("error", () => {}).end(input);
  });
}

export function locked(clause = "the keychain is locked"): ToolwardError {
  return new ToolwardError("unavailable", clause, "Unlock it, and try again.");
}

/** A program's own words, without the `values` that it was given. */
export function failure({ code, stderr }: Reply, hint: string, values: string[] = []): ToolwardError {
  const [line] = createRedactor(values).text(stderr).trim().split("\n");
  const clause = shortened(line || `its program exited with code ${code}`, 300).replace(/\.?\s*$/, "");
  return new ToolwardError("unavailable", clause, hint);
}
