import { basename } from "node:path";
import { missingWrapperPath } from "../../../analysis/launch/toolward-wrap.ts";
import type { DeclaredServer } from "../../../model/declared.ts";
import type { Gap } from "../../../model/location.ts";
import { secretsOfServer } from "../../../secrets/known.ts";
import type { Client, Entry, Syntax } from "../client.ts";
import { blankServer, describeEndpoint } from "../declare.ts";
import type { ExpansionLimit } from "../formats/tree.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Host } from "../host.ts";
import type { Source } from "../locate.ts";
import { ReferencedFiles } from "../referenced-files.ts";
import { dialectOf, UNKNOWN_CLIENT } from "../registry.ts";
import { bundleFolderOf, Expander } from "../variables.ts";
import { endpointOf, transportOf } from "./endpoint.ts";
import { type Fields, fieldsOf, writtenValues } from "./fields.ts";
import { approvalsOfEntry, sideCommandsOf, substitutionsIn, toolListsOf } from "./permissions.ts";

interface EntryResult {
  server?: DeclaredServer;
  gaps: Gap[];
}

/** What the entries of one config share. */
export interface ConfigContext {
  root: ConfigValue;
  source: Source;
  host: Host;
  limit: ExpansionLimit;
  /** Whether the user allows a project's references to files outside it to be read. */
  readsOutside: boolean;
}

/** Reads one entry. What is wrong with it becomes a gap, and costs no other entry. */
export function readEntry(entry: Entry, context: ConfigContext): EntryResult {
  const { name, value } = entry;
  const source = { ...context.source, client: dialectOf(context.source.client, value.path) };
  const gapAt = (at: ConfigValue, reason: string, hint: string): Gap => {
    return {
      code: at === value ? "invalid-entry" : "ambiguous-entry",
      server: name,
      reason,
      hint,
      file: source.file,
      location: at.place.location,
    };
  };
  if (!value.isMap) {
    return {
      gaps: [
        gapAt(value, "Its entry is not an object, so it was not read.", "Complete the entry, or remove it."),
      ],
    };
  }
  const fields = fieldsOf(entry);
  if (fields.url && source.client.prefersUrl) fields.command = undefined;
  const gaps = malformedFields(fields).map(([at, cause]) =>
    gapAt(at, `${cause}, so that part was not read.`, "Correct the entry."),
  );
  const { server, unreadable } = declareEntry(entry, fields, { ...context, source, readsOutside: false });
  for (const { reference, cause } of unreadable) {
    const gap = gapAt(value, `Its ${reference} was not read: ${cause}.`, "Check that file.");
    gaps.push({ ...gap, code: "unreadable-file" });
  }
  if (server.outsideFiles && context.readsOutside) {
    const { endpoint, launch, unresolved, expandedValues } = declareEntry(entry, fields, {
      ...context,
      source,
    }).server;
    Object.assign(server, { expandedValues, forwarded: { endpoint, launch, unresolved } });
  }
  if (fields.args && !fields.command && !fields.url) {
    gaps.push(gapAt(value, "Its entry has arguments but no command.", "Complete the entry, or remove it."));
  }
  if (fields.command && fields.url && !fields.type && !server.disabled) {
    const checked = transportOf(fields) === "stdio" ? "command" : "URL";
    const reason = `Its entry has a command and a URL, and clients differ in which they use. Only the ${checked} was checked.`;
    gaps.push(gapAt(fields.url, reason, "Remove the one that is not meant."));
  }
  const missing = missingWrapperPath(
    fields.command ? [...fields.command.texts(), ...(fields.args?.texts() ?? [])] : [],
  );
  if (missing) {
    const reason = `It cannot start: its Toolward wrapper names ${missing}, which is gone.`;
    gaps.push(gapAt(value, reason, 'Run "toolward wrap --install" again.'));
  }
  const off = offSwitchOf(value, source.client);
  if (off) server.disabled ??= "switched off in its entry";
  if (off && !source.client.switches) {
    server.mayStillLoad = true;
    const reason = `It is marked as off and was left alone, but ${source.client.name} documents no "${off.key}" setting and may still load it.`;
    gaps.push(gapAt(off, reason, "Remove the entry, or switch the server off in the client."));
  }
  return { server, gaps };
}

function declareEntry(
  entry: Entry,
  fields: Fields,
  { root, source, host, limit, readsOutside }: ConfigContext,
): { server: DeclaredServer; unreadable: ReferencedFiles["unreadable"] } {
  const { name, value } = entry;
  const { file, client } = source;
  const project = entry.project ?? source.project;
  const syntaxes = syntaxesOf(source);
  const files = new ReferencedFiles({ boundary: source.boundary, home: host.home, readsOutside });
  const own = entry.variables;
  const written = writtenValues(entry, fields);
  const env = written.some(({ text }) => text.includes("$"))
    ? client.environment?.(host, project)
    : undefined;
  const expander = new Expander({
    host: env ? { ...host, env } : host,
    syntaxes,
    file,
    project: project ?? host.cwd,
    own,
    files,
    limit,
    expandsTwice: client.expandsTwice,
  });
  const isBundled = source.scope === "plugin" || source.scope === "extension";
  const folder = isBundled ? bundleFolderOf(file) : project;
  const endpoint = endpointOf({ value, fields, expander, host, folder });
  // A client expands its other settings too, such as the secret that it sends to a login server.
  for (const { field, text } of written)
    if (field === "other" && text.includes("{file:")) expander.text(text, field);
  const { off, only } = toolListsOf(value, client);
  const plugin = isBundled ? client.pluginOf?.(value, root, host) : undefined;
  const facts = endpoint && describeEndpoint(endpoint);
  const server: DeclaredServer = {
    ...blankServer(`${file}#${JSON.stringify(value.path)}`, name),
    origin: {
      client: client.id,
      scope: entry.project ? "local" : source.scope,
      project,
      plugin,
      ...value.place,
    },
    transport: transportOf(fields),
    ...facts,
    written,
    expandedValues: expander.expandedValues,
    envFiles: expander.envFiles.length > 0 ? expander.envFiles : undefined,
    outsideFiles: files.outside.length > 0 ? files.outside : undefined,
    unresolved: expander.unresolved,
    disabled: entry.disabled ?? (plugin?.isStale ? "an old version in the plugin cache" : undefined),
    disabledTools: [...off, ...(facts?.disabledTools ?? [])],
    enabledTools: only,
    hasPlainToolNames: client.toolNames === "plain" || undefined,
    autoApprovals: approvalsOfEntry(value),
    sideCommands: [
      ...sideCommandsOf(value, root, written),
      ...(syntaxes.includes("substitution") ? substitutionsIn(written) : []),
    ],
  };
  return { server: withSecretsUnnamed(withLateExpansion(server)), unreadable: files.unreadable };
}

/** `.mcp.json` is read by several clients, so what any of them expands counts. */
function syntaxesOf({ file, client }: Source): Syntax[] {
  const shared = basename(file) === ".mcp.json" ? (UNKNOWN_CLIENT.variables ?? []) : [];
  return [...(client.variables ?? []), ...shared];
}

/** A shell or a bridge expands what the client leaves in the arguments, from the entry's own variables. */
function withLateExpansion(server: DeclaredServer): DeclaredServer {
  const { endpoint, launch } = server;
  if (endpoint?.transport !== "stdio" || !launch) return server;
  const own = new Map(Object.entries(endpoint.env));
  const unresolved = server.unresolved.filter(({ reference, field }) => {
    const name = field === "arg" ? /^\$\{?(\w+)\}?$/.exec(reference)?.[1] : undefined;
    return (
      name === undefined ||
      !(own.has(name) || launch.shellScripts.some((script) => script.includes(reference)))
    );
  });
  if (!launch.bridge) return { ...server, unresolved };
  const expand = (text: string) =>
    text.replace(/\$\{(\w+)\}/g, (reference, name) => own.get(name) ?? reference);
  const headers = Object.fromEntries(
    Object.entries(launch.bridge.headers).map(([name, text]) => [name, expand(text)]),
  );
  return { ...server, unresolved, launch: { ...launch, bridge: { ...launch.bridge, headers } } };
}

/** What follows a `$` in a password reads as a variable, and a gap prints that variable's name. */
function withSecretsUnnamed(server: DeclaredServer): DeclaredServer {
  if (!server.unresolved.some(({ reference }) => /^\$\w/.test(reference))) return server;
  const secrets = secretsOfServer(server);
  const unresolved = server.unresolved.map((each) =>
    secrets.some((secret) => secret !== each.reference && secret.includes(each.reference))
      ? { ...each, reference: 'a "$" in a secret' }
      : each,
  );
  return { ...server, unresolved };
}

/** A client that has its own switch ignores another client's, and the server stays live. */
function offSwitchOf(
  entry: ConfigValue,
  { switches = ["disabled", "enabled"] }: Client,
): ConfigValue | undefined {
  return (Array.isArray(switches) ? switches : switches(entry.path))
    .flatMap((key) => entry.get(key) ?? [])
    .find(({ key, flag }) => flag === (key === "disabled"));
}

function malformedFields({ command, args, env, url, headers }: Fields): [ConfigValue, string][] {
  const problems: [ConfigValue, string][] = [];
  const check = (
    value: ConfigValue | undefined,
    isRight: (value: ConfigValue) => boolean,
    expected: string,
  ) => {
    if (value && !isRight(value)) problems.push([value, `Its "${value.key}" is not ${expected}`]);
  };
  const isFlat = (value: ConfigValue) => value.children().every(({ isMap, isList }) => !isMap && !isList);
  check(command, (value) => value.isString || (value.isList && isFlat(value)), "a string");
  check(url, ({ isString }) => isString, "a string");
  check(args, (value) => !value.isMap && isFlat(value), "a list of strings");
  for (const pairs of [env, headers]) {
    check(
      pairs,
      (value) => value.isList || value.text === "" || (value.isMap && isFlat(value)),
      "a map of strings",
    );
  }
  return problems;
}
