import { describeEndpoint } from "../../src/collect/discover/declare.ts";
import { placeAt, serverWith } from "./evidence.ts";

/** The lines on which `configured` places each kind of value; the nth of a kind is n lines further. */
export const LINE = { command: 10, url: 11, arg: 20, env: 40, header: 60 };

/** Evidence for a config entry that was read but not started. Other keys are laid over `declared`. */
export function configured({ name = "demo", command, args = [], env = {}, url, headers = {}, ...rest }) {
  const value = (field, route, text, index = 0, key = undefined) => ({
    field,
    key,
    text,
    ...placeAt(["mcpServers", name, ...route], LINE[field] + index),
  });
  const written = [
    url ? value("url", ["url"], url) : value("command", ["command"], command),
    ...args.map((text, index) => value("arg", ["args", index], text, index)),
    ...Object.entries(env).map(([key, text], index) => value("env", ["env", key], text, index, key)),
    ...Object.entries(headers).map(([key, text], index) =>
      value("header", ["headers", key], text, index, key),
    ),
  ];
  const endpoint = url ? { transport: "http", url, headers } : { transport: "stdio", command, args, env };
  const declared = { ...describeEndpoint(endpoint), written, ...rest };
  return serverWith({ name, declared, status: "not-started", surface: undefined });
}

/** The same from a command line whose words hold no spaces. */
export function launched(line, rest = {}) {
  const [command, ...args] = line.split(" ");
  return configured({ command, args, ...rest });
}
