import { resolve } from "node:path";
import type { Endpoint, RemoteEndpoint, StdioEndpoint, Transport } from "../../../model/endpoint.ts";
import { statOf } from "../../../platform/paths.ts";
import { splitScript } from "../../../platform/text/shell-words.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Host } from "../host.ts";
import type { Expander } from "../variables.ts";
import { wordsOfCommand } from "./command-line.ts";
import { type Fields, pairsOf } from "./fields.ts";

interface EntryReading {
  value: ConfigValue;
  fields: Fields;
  expander: Expander;
  host: Host;
  /** Where the client starts the server; absent for an entry that belongs to no project. */
  folder: string | undefined;
}

/** The type decides only where the entry has the field that it needs. */
export function transportOf({ type, command, url }: Fields): Transport {
  const named = type?.text?.toLowerCase() ?? "";
  const isNamedRemote = /http|sse|stream|remote|^ws|socket/.test(named) || url?.key === "httpUrl";
  if (command ? !(url && isNamedRemote) : !url && !isNamedRemote) return "stdio";
  const looksLikeSse = url?.key !== "httpUrl" && /\/sse\/?(?:$|[?#])/.test(url?.text ?? "");
  return named.includes("sse") || (looksLikeSse && !/http|stream/.test(named)) ? "sse" : "http";
}

export function endpointOf(reading: EntryReading): Endpoint | undefined {
  const transport = transportOf(reading.fields);
  return transport === "stdio" ? stdioEndpoint(reading) : remoteEndpoint(transport, reading);
}

/** The command and its arguments as written, with a whole command line taken apart. */
export function writtenWords({ command, args }: Fields, folder: string): string[] {
  const isFile = (path: string) => statOf(resolve(folder, path))?.isFile() ?? false;
  const [program, ...leading] = command?.isString || command?.isList ? command.texts() : [];
  if (program === undefined) return [];
  const own = leading.length > 0 ? [program, ...leading] : wordsOfCommand(program, isFile);
  return [...own, ...(args?.isString ? splitScript(args.text ?? "").flat() : (args?.texts() ?? []))];
}

function stdioEndpoint(reading: EntryReading): StdioEndpoint | undefined {
  const { fields, expander, folder, host } = reading;
  const base = folder ?? host.cwd;
  const [command, ...args] = writtenWords(fields, base);
  if (!command) return undefined;
  const cwd = fields.cwd?.text;
  return {
    transport: "stdio",
    command: expander.path(command, "command"),
    args: args.flatMap((word) => expander.words(word)),
    env: {
      ...Object.fromEntries((fields.envFile?.texts() ?? []).flatMap((file) => expander.envFile(file, base))),
      ...namedVariablesOf(reading),
      ...expandPairs(fields.env, expander, "env"),
    },
    cwd: cwd === undefined ? folder : resolve(base, expander.path(cwd, "arg")),
  };
}

/** Codex passes on those of `env_vars` that are set. Goose needs each of `env_keys`. */
function namedVariablesOf({ value, expander, host }: EntryReading): Record<string, string> {
  const namesIn = (key: string) =>
    (value.get(key)?.children() ?? []).flatMap((each) => (each.get("name") ?? each).texts());
  const names = [
    ...namesIn("env_vars").filter((name) => host.env[name] !== undefined),
    ...namesIn("env_keys"),
  ];
  return Object.fromEntries(names.map((name) => [name, expander.named(name, "env")]));
}

function remoteEndpoint(
  transport: "http" | "sse",
  { value, fields, expander }: EntryReading,
): RemoteEndpoint | undefined {
  if (!fields.url?.isString) return undefined;
  const named = pairsOf(value.get("env_http_headers")).map(({ name, text }) => [
    name,
    expander.named(text, "header"),
  ]);
  const token = value.get("bearer_token_env_var")?.text;
  if (token) named.push(["Authorization", `Bearer ${expander.named(token, "header")}`]);
  return {
    transport,
    url: expander.text(fields.url.text ?? "", "url").trim(),
    headers: { ...expandPairs(fields.headers, expander, "header"), ...Object.fromEntries(named) },
  };
}

function expandPairs(container: ConfigValue | undefined, expander: Expander, field: "env" | "header") {
  return Object.fromEntries(pairsOf(container).map(({ name, text }) => [name, expander.text(text, field)]));
}
