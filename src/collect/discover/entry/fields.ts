import { splitOnce } from "../../../analysis/launch/step.ts";
import type { WrittenValue } from "../../../model/declared.ts";
import type { Entry } from "../client.ts";
import type { ConfigValue } from "../formats/value.ts";

/** The fields of an entry, whatever the client calls them. */
export interface Fields {
  type?: ConfigValue;
  command?: ConfigValue;
  args?: ConfigValue;
  env?: ConfigValue;
  envFile?: ConfigValue;
  cwd?: ConfigValue;
  url?: ConfigValue;
  headers?: ConfigValue;
}

export function fieldsOf({ value, override }: Pick<Entry, "value" | "override">): Fields {
  // Some clients nest the fields under `transport`; older Zed nests them under `command`.
  const holders = [override, value.get("command"), value.get("transport"), value].filter(
    (each) => each?.isMap,
  );
  const all = (...keys: string[]) =>
    holders.flatMap((holder) => keys.flatMap((key) => holder?.get(key) ?? []));
  const filled = (...keys: string[]) => all(...keys).filter(({ text }) => text?.trim() !== "");
  return {
    type: all("type", "transport", "transportType", "transport_type").find(({ isString }) => isString),
    command: value.get("command", "path") ?? filled("command", "cmd", "programPath", "serverCommand")[0],
    args: all("args", "arguments")[0],
    env: all("env", "envs", "environment")[0],
    envFile: filled("envFile", "env_file")[0],
    cwd: filled("cwd", "workingDirectory", "working_directory")[0],
    url: filled("httpUrl", "url", "serverUrl", "serverURL", "uri", "baseUrl")[0],
    headers: all("headers", "http_headers")[0] ?? value.get("requestOptions", "headers"),
  };
}

/** Whether a value reads as a server's entry, in a file that has no other sign of being a config. */
export function looksLikeServer(value: ConfigValue): boolean {
  const { command, url, type } = fieldsOf({ value });
  const hasKnownType = type === undefined || /stdio|local|remote|http|sse|ws/i.test(type.text ?? "");
  return hasKnownType && (command?.isMap === false || url?.isString === true);
}

interface Pair {
  name: string;
  text: string;
  value: ConfigValue;
}

/** Variables or headers: a map, or a list of `NAME=value` or of `{ name, value }`. */
export function pairsOf(container: ConfigValue | undefined): Pair[] {
  return (container?.children() ?? []).flatMap((child) => {
    const value = container?.isList ? (child.get("value") ?? child) : child;
    if (value.text === undefined) return [];
    const listedName = container?.isList ? child.first("name", "key")?.text : child.key;
    const [name, text] = listedName === undefined ? splitOnce(value.text, "=") : [listedName, value.text];
    return text === undefined ? [] : [{ name, text, value }];
  });
}

/** Settings that hold the names of tools, never a value. */
const TOOL_NAMES = /^(?:autoApprove|alwaysAllow|\w*[tT]ools)$/;
/** Settings that name variables. People paste the key itself there, which only its shape can tell. */
const VARIABLE_NAMES = /^(?:env_vars|env_keys|env_http_headers|\w+_env(?:_var)?)$/;

/** Every string of the entry as the file has it. */
export function writtenValues(entry: Entry, fields: Fields): WrittenValue[] {
  const { command, args, url, env, headers } = fields;
  const words = (value: ConfigValue | undefined): ConfigValue[] => {
    if (!value) return [];
    return value.isList ? value.children() : [value];
  };
  const [program, ...leading] = words(command);
  const known: [WrittenValue["field"], ConfigValue | undefined, Pair?][] = [
    ["command", program],
    ...[...leading, ...words(args)].map((value): ["arg", ConfigValue] => ["arg", value]),
    ["url", url],
    ...pairsOf(env).map((pair): ["env", ConfigValue, Pair] => ["env", pair.value, pair]),
    ...pairsOf(headers).map((pair): ["header", ConfigValue, Pair] => ["header", pair.value, pair]),
  ];
  const taken = new Set([fields.type?.node, ...known.map(([, value]) => value?.node)]);
  const others = stringsIn(entry.value).filter(({ node }) => !taken.has(node));
  return [
    ...known.flatMap(([field, value, pair]) =>
      value?.text === undefined
        ? []
        : [{ field, key: pair?.name, text: pair?.text ?? value.text, ...value.place }],
    ),
    ...others.map((value): WrittenValue => {
      const keys = value.path.slice(entry.value.path.length).filter((step) => typeof step === "string");
      const key = keys.some((each) => VARIABLE_NAMES.test(each)) ? undefined : keys.at(-1);
      return { field: "other", key, text: value.text ?? "", ...value.place };
    }),
  ];
}

function stringsIn(value: ConfigValue): ConfigValue[] {
  return value.isString
    ? [value]
    : value.children().flatMap((child) => (TOOL_NAMES.test(child.key) ? [] : stringsIn(child)));
}
