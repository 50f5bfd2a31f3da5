import { type Fields, fieldsOf, pairsOf } from "../../collect/discover/entry/fields.ts";
import type { ConfigValue } from "../../collect/discover/formats/value.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { JsonPath } from "../../model/json.ts";
import { formatSecretUse, type SecretUse } from "../../model/stored-secret.ts";
import { secretsInSetting } from "../../secrets/settings.ts";
import { EditError } from "../edit-error.ts";
import { commandOf } from "./command.ts";
import type { EditableConfig } from "./editable.ts";
import type { Edit } from "./text.ts";
import { type WrapFlag, wrapEdits, wrapperFor } from "./wrapper.ts";

export const HAS_REFERENCE: RegExp = /\$\{|\{(?:env|file):/;
/** What a client does for a remote server, and a bridge would not. */
const REMOTE_SETTING = /^(?:oauth|auth\w*|headersHelper|env_http_headers|bearer_token_env_var)$/;
/** The clients that do not call them `command`, `args` and `env`. */
const LOCAL_SHAPES: Record<string, { type: string; command: string; isList?: true; env: string }> = {
  remote: { type: "local", command: "command", isList: true, env: "environment" },
  goose: { type: "stdio", command: "cmd", env: "envs" },
};

/**
 * The edits that have `wrap` hand stored secrets to a server, in place of the entry's own values of those
 * names. A remote entry becomes a bridge. `words` stands in for the command that the entry has.
 */
export function secretEdits(
  config: EditableConfig,
  server: DeclaredServer,
  uses: readonly SecretUse[],
  { flags = [], words }: { flags?: readonly WrapFlag[]; words?: string[] } = {},
): Edit[] {
  if (server.fixedLaunch) throw new EditError(`Its command must stay as it is: ${server.fixedLaunch}.`);
  const path = server.origin?.path ?? [];
  const entry = config.get(path);
  const fields = entry ? fieldsOf({ value: entry }) : {};
  const all = [...flags, ...uses.map((use): WrapFlag => ["--secret", formatSecretUse(use)])];
  if (entry && fields.url && !fields.command) return bridgeEdits(entry, server, uses, all);
  const edits = wrapEdits(config, server, all, withoutReplaced(words ?? commandOf(config, path), uses));
  if (!edits) throw new EditError("Its command cannot be edited.");
  const depth = (fields.env?.path.length ?? 0) + 1;
  const removals = pairsOf(fields.env)
    .filter(({ name }) => uses.some(({ target }) => target === name))
    .map(({ value }): Edit => ({ kind: "remove", path: value.path.slice(0, depth) }));
  return [...removals.reverse(), ...edits];
}

/** The edits that write these variables into a local entry. */
export function variableEdits(
  config: EditableConfig,
  path: JsonPath,
  variables: Record<string, string>,
): Edit[] {
  const { env, command } = fieldsOf({ value: config.get(path) as ConfigValue });
  if (env?.isList) throw new EditError("Its variables have a shape that cannot be edited.");
  const shape = LOCAL_SHAPES[command?.isList ? "remote" : command?.key === "cmd" ? "goose" : ""];
  const holder = env?.path ?? [...(command?.path.slice(0, -1) ?? path), shape?.env ?? "env"];
  return Object.entries(variables).map(([name, value]) => ({ kind: "set", path: [...holder, name], value }));
}

/** A variable has one secret. */
function withoutReplaced(words: string[], uses: readonly SecretUse[]): string[] {
  const isReplaced = (at: number): boolean =>
    words[at] === "--secret" &&
    words.includes("wrap") &&
    at < words.indexOf("--", words.indexOf("wrap")) &&
    uses.some((use) => words[at + 1]?.startsWith(`${use.target}=`) && words[at + 1] !== formatSecretUse(use));
  return words.filter((_, at) => !isReplaced(at) && !isReplaced(at - 1));
}

function bridgeEdits(
  entry: ConfigValue,
  server: DeclaredServer,
  uses: readonly SecretUse[],
  flags: readonly WrapFlag[],
): Edit[] {
  const { type, url, headers }: Fields = fieldsOf({ value: entry });
  const setting = entry.children().find(({ key, text }) => REMOTE_SETTING.test(key) && text !== "false");
  if (setting) throw new EditError(`A bridge would not follow its setting ${setting.key}.`);
  const kept = pairsOf(headers).filter(
    ({ name }) => !uses.some(({ target }) => target.toLowerCase() === name.toLowerCase()),
  );
  const isSensitive = ({ name, text }: { name: string; text: string }): boolean =>
    HAS_REFERENCE.test(text) || secretsInSetting(text, name).some(({ likely }) => likely);
  if ([{ name: "", text: url?.text ?? "" }, ...kept].some(isSensitive))
    throw new EditError(
      "Its URL or another header may hold a secret, which would come to stand on a command line.",
    );

  const [program = "", ...args] = [
    ...wrapperFor(server),
    ...kept.flatMap(({ name, text }) => ["--header", `${name}: ${text}`]),
    ...(flags.flat() as string[]),
    ...["--", url?.text ?? ""],
  ];
  const shape = LOCAL_SHAPES[type?.text === "remote" ? "remote" : (server.origin?.client ?? "")];
  const holder = url?.path.slice(0, -1) ?? [];
  const set = (key: string, value: string | string[]): Edit => ({
    kind: "set",
    path: [...holder, key],
    value,
  });
  return [
    ...(type ? [{ kind: "set" as const, path: type.path, value: shape?.type ?? "stdio" }] : []),
    ...(shape?.isList
      ? [set(shape.command, [program, ...args])]
      : [set(shape?.command ?? "command", program), set("args", args)]),
    ...[url, headers].flatMap((each): Edit[] => (each ? [{ kind: "remove", path: each.path }] : [])),
  ];
}
