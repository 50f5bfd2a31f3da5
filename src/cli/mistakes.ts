import { existsSync, statSync } from "node:fs";
import { ToolwardError } from "../model/errors.ts";
import { CATALOG } from "./catalog.ts";

// An operand that is meant for another command. None is repeated unless it names a file: it may hold a secret.

const CONFIG_FILE = /\.(?:json[c5]?|toml|ya?ml)$/i;
const SCOPED_PACKAGE = /^(?:@[\w.-]+\/[\w.-]+(?:@[\w.^~-]+)?|(?:npm|pypi):[\w@./^~=-]+)$/;
const RUNNER = /^(?:npx|bunx|uvx|uv|pipx|node|deno|python3?|docker)$/;
const HOST_WITHOUT_SCHEME = /^(?:[\w.-]+:\d+(?:\/|$)|[\w-]+(?:\.[\w-]+)+\/(?:\S*\/)?(?:mcp|sse)\/?$)/;

export function isConfigFile(word: string): boolean {
  return CONFIG_FILE.test(word) && existsSync(word);
}

function refuse(message: string, hint: string): never {
  throw new ToolwardError("usage", message, hint);
}

/** For a command that takes configs and folders. One that is merely missing is a gap, and the run goes on. */
export function refuseNonPaths(paths: readonly string[]): void {
  for (const word of paths.filter((path) => !existsSync(path))) {
    if (/^[a-z][\w+:]+:\/\//i.test(word))
      refuse("This command takes config files or folders, not a URL.", 'Run "toolward inspect URL".');
    if (RUNNER.test(word.split(" ")[0] ?? ""))
      refuse(
        "This command takes config files or folders, not a server.",
        'Run "toolward inspect -- COMMAND".',
      );
    if (SCOPED_PACKAGE.test(word))
      refuse("This command takes config files or folders, not a package.", 'Run "toolward check PACKAGE".');
    if (Object.values(CATALOG).some((commands) => Object.hasOwn(commands, word)))
      refuse(`"${word}" is a command, not a path.`, `Put it first: "toolward ${word} [options]".`);
  }
}

/** For a command that takes one server. */
export function refuseNonServer([word = "", ...rest]: readonly string[]): void {
  if (rest.length > 0) return;
  if (isConfigFile(word)) {
    refuse(
      `${word} is a file of settings or tools, not a server's command.`,
      'For a config, run "toolward audit FILE --spawn".\nFor a saved list of tools, run "toolward inspect --snapshot FILE".',
    );
  }
  if (existsSync(word)) {
    // A bare name is looked up on the PATH, whatever the current folder holds.
    if (/^\.+$|[\\/]/.test(word) && statSync(word).isDirectory())
      refuse(
        `${word} is a folder, not a server's command.`,
        'For its configs, run "toolward audit FOLDER --spawn".\nFor its code, run "toolward inspect --source FOLDER".',
      );
  } else if (SCOPED_PACKAGE.test(word)) {
    refuse(
      "That is a package, not a server's command.",
      'Put its runner before it: "-- npx -y NAME" or "-- uvx NAME".\nTo read it without running it, use "inspect --source npm:NAME".',
    );
  } else if (HOST_WITHOUT_SCHEME.test(word)) {
    refuse("The server's address has no scheme.", "Put https:// or http:// before it.");
  }
}

/** For a command that takes one package, whose name would be sent to registries. */
export function refuseNonPackage(target: string): void {
  if (isConfigFile(target))
    refuse(`${target} is a file, not a package.`, 'For the packages of a config, run "toolward scan FILE".');
}
