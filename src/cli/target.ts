import type { Command } from "commander";
import { endpointOf } from "../collect/servers/target.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ToolwardError } from "../model/errors.ts";
import { refuseNonServer } from "./mistakes.ts";
import { ENV, repeatable } from "./options.ts";
import { notify } from "./output.ts";

export interface TargetFlags {
  header?: string[];
  headerEnv?: string[];
  env?: string[];
}

const HEADER = /^([\w!#$%&'*+.^`|~-]+)\s*[:=]\s*(.*)$/s;

/** The flags that go with a server named as `"CMD"`, `-- CMD…` or a URL. */
export function addTargetOptions(command: Command): Command {
  return command
    .option(...ENV)
    .option("--header <name: value>", "Send a header to a remote server", repeatable)
    .option("--header-env <name=VAR>", "Send a header whose value is in a variable", repeatable);
}

export function endpointFrom(words: readonly string[], flags: TargetFlags = {}): Endpoint {
  refuseNonServer(words);
  const endpoint = endpointOf(words);
  const headers = headersFrom(flags);
  if (endpoint.transport !== "stdio") {
    if (flags.env)
      throw new ToolwardError("usage", "--env is for a local server.", "Use --header for a URL.");
    return { ...endpoint, headers };
  }
  if (Object.keys(headers).length > 0) {
    throw new ToolwardError("usage", "Headers are for a remote server.", "Use --env for a command.");
  }
  return {
    ...endpoint,
    env: { ...endpoint.env, ...Object.fromEntries((flags.env ?? []).map(variableFrom)) },
  };
}

/** It may well be the server's flag, but a misplaced `--sandbox` must not go unnoticed. */
export function noteStrayFlag(words: readonly string[]): void {
  const flag = words.find((word) => word === "--sandbox" || word === "--json");
  if (flag) notify(`${flag} comes after --, so the server gets it. Toolward's flags go before --.`);
}

export function headersFrom({ header = [], headerEnv = [] }: TargetFlags): Record<string, string> {
  return Object.fromEntries([
    ...header.map((text) => splitHeader(text, '--header "Name: value"')),
    ...headerEnv.map((text) => {
      const [name, variable] = splitHeader(text, "--header-env Name=VARIABLE");
      return [name, ownVariable(variable, `--header-env ${name}`)];
    }),
  ]);
}

// Errors never repeat the text: it may be a credential.
function splitHeader(text: string, form: string): [string, string] {
  const [, name, value] = HEADER.exec(text) ?? [];
  if (name === undefined || value === undefined || /[\r\n]/.test(value)) {
    throw new ToolwardError("usage", "A header is not in the expected form.", `Write it as ${form}.`);
  }
  return [name, value];
}

export function variableFrom(text: string): [string, string] {
  const split = text.indexOf("=");
  return split > 0 ? [text.slice(0, split), text.slice(split + 1)] : [text, ownVariable(text, "--env")];
}

/** The value of a variable that `flag` names. */
export function ownVariable(name: string, flag: string): string {
  const value = process.env[name];
  if (value) return value;
  const which = /^[A-Z_][A-Z\d_]{0,30}$/.test(name) ? name : "The variable";
  throw new ToolwardError(
    "usage",
    `${which}, named by ${flag}, is not set.`,
    "Set it, and give its name only.",
  );
}
