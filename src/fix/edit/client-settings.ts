import type { Syntax, ToolSwitch } from "../../collect/discover/client.ts";
import { clientWithId, dialectOf, UNKNOWN_CLIENT } from "../../collect/discover/registry.ts";
import type { DeclaredServer, WrittenValue } from "../../model/declared.ts";
import type { JsonPath } from "../../model/json.ts";
import type { Edit } from "./text.ts";

const REFERENCES: Partial<Record<Syntax, (name: string) => string>> = {
  braces: (name) => `\${${name}}`,
  "env-prefix": (name) => `\${env:${name}}`,
  "bare-braces": (name) => `{env:${name}}`,
  "double-braces": (name) => `\${{ secrets.${name} }}`,
};

/** How a client's config refers to an environment variable. Undefined when it has no such syntax.
 * The path of the `entry` matters for a client with two formats. */
export function variableReference(
  clientId: string,
  variable: string,
  entry: JsonPath = [],
): string | undefined {
  const client = dialectOf(clientWithId(clientId), entry);
  const [syntax] = client === UNKNOWN_CLIENT ? [] : (client.variables ?? []);
  return syntax && REFERENCES[syntax]?.(variable);
}

/**
 * For a client that has no references but settings that name a variable: the edits that take a
 * whole `env` or header value out of the file, the variable to set, and what it must hold.
 */
export function passByName(
  { origin }: DeclaredServer,
  { field, key, text, path }: WrittenValue,
  variable: string,
): { edits: Edit[]; variable: string; value: string } | undefined {
  if (!origin || key === undefined) return undefined;
  const { env, bearer, headers } = clientWithId(origin.client).namesVariables ?? {};
  const removal: Edit = { kind: "remove", path };
  if (field === "env" && env) {
    return {
      edits: [{ kind: "insert", path: [...origin.path, env], value: key }, removal],
      variable: key,
      value: text,
    };
  }
  if (field !== "header" || !bearer || !headers) return undefined;
  const token = /^authorization$/i.test(key) ? /^Bearer\s+(\S+)$/i.exec(text)?.[1] : undefined;
  const setting = token ? [bearer] : [headers, key];
  return {
    edits: [{ kind: "set", path: [...origin.path, ...setting], value: variable }, removal],
    variable,
    value: token ?? text,
  };
}

/** The edit that switches a tool off by the client's own setting, and the file it belongs in, which may not exist yet. */
export function toolOffEdit(server: DeclaredServer, tool: string): { file: string; edit: Edit } | undefined {
  const { origin } = server;
  const client = dialectOf(clientWithId(origin?.client), origin?.path ?? []);
  if (!origin || client === UNKNOWN_CLIENT || server.ignoresToolSwitch) return undefined;
  const own = origin.location.file;
  if (client.toolSwitch) return editOf(client.toolSwitch(server, tool), own);
  return client.toolsOff
    ? { file: own, edit: { kind: "insert", path: [...origin.path, client.toolsOff], value: tool } }
    : undefined;
}

/** The same for the client's setting that makes it ask before each call of a tool. */
export function toolAskEdit(server: DeclaredServer, tool: string): { file: string; edit: Edit } | undefined {
  const { origin } = server;
  const setting = server.ignoresToolSwitch
    ? undefined
    : clientWithId(origin?.client).askSwitch?.(server, tool);
  return origin && setting && editOf(setting, origin.location.file);
}

function editOf({ file, path, value, isList }: ToolSwitch, own: string): { file: string; edit: Edit } {
  return { file: file ?? own, edit: { kind: isList ? "insert" : "set", path, value } };
}
