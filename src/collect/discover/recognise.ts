import { basename } from "node:path";
import type { Client, Entry } from "./client.ts";
import { entriesIn } from "./entry/entries.ts";
import { looksLikeServer } from "./entry/fields.ts";
import type { Format } from "./formats/tree.ts";
import type { ConfigValue } from "./formats/value.ts";
import type { Host } from "./host.ts";
import type { Source } from "./locate.ts";
import { UNKNOWN_CLIENT } from "./registry.ts";
import { clientByContent, containersOf, entriesOf } from "./shapes.ts";

const ADDRESS = /^https?:\/\//i;

interface Recognition {
  client: Client;
  entries: Entry[];
  /** Parts that were passed over. `cause` continues a sentence that begins with the file's name. */
  warnings: { at: ConfigValue; cause: string; hint: string }[];
}

/** The path says whose file it is; where that tells nothing, or that client's shape is absent, the content does. */
export function recognise(root: ConfigValue, format: Format, source: Source, host: Host): Recognition {
  if (source.client.declaresNoServers?.test(source.file))
    return { client: source.client, entries: [], warnings: [] };
  const byContent = clientByContent(root, format);
  const client = source.client === UNKNOWN_CLIENT ? byContent : source.client;
  const containers = containersOf(root, client);
  const warnings = [...containers.flatMap(unreadParts), ...ofOtherExtensions(root)];

  const own = entriesOf(root, client, host);
  if (own.length > 0)
    return {
      client,
      entries: own,
      warnings: [...warnings, ...strayRoots(root, client, own), ...misplaced(root, source, own)],
    };
  // Some clients keep their servers in another's file, as Amp does in the settings of VS Code.
  const foreign = byContent.roots && byContent !== UNKNOWN_CLIENT ? entriesOf(root, byContent, host) : [];
  if (foreign.length > 0) return { client: byContent, entries: foreign, warnings };
  const usual = [byContent, UNKNOWN_CLIENT]
    .map((each) => entriesOf(root, each, host))
    .find(({ length }) => length > 0);
  if (usual || containers.length > 0) return { client, entries: usual ?? [], warnings };

  const isMeantForServers =
    source.isNamed || source.isIncluded || /mcp(?:[^\\/]*|Servers.[^\\/]+)$/.test(source.file);
  const entries = isMeantForServers ? bareEntries(root) : [];
  if (entries.length === 0 && isMeantForServers && hasUnknownContent(root, source)) {
    warnings.push({
      at: root,
      cause: "declares no MCP server in any known shape.",
      hint: 'Check that it is the right file, and the spelling of "mcpServers".',
    });
  }
  return { client, entries, warnings };
}

/** In place of servers, a plugin's manifest may name a config or a packed bundle. */
export function namesServerFile(text: string): boolean {
  return /\.(?:json|mcpb|dxt)$/i.test(text) && !ADDRESS.test(text);
}

function unreadParts(at: ConfigValue): Recognition["warnings"] {
  if (at.texts().some((text) => ADDRESS.test(text))) {
    const cause = `takes servers from an address in "${at.key}". They were not checked.`;
    return [{ at, cause, hint: "Download that file, and name it." }];
  }
  return at.text && !namesServerFile(at.text)
    ? [{ at, cause: `has a "${at.key}" that is not a map of servers.`, hint: "Correct the file." }]
    : [];
}

/** Settings without servers are normal, but not a file that is named after them, or that nothing vouches for. */
function hasUnknownContent(root: ConfigValue, { client, isNamed, file }: Source): boolean {
  if (client === UNKNOWN_CLIENT) return isNamed === true;
  return /mcp[\w-]*(?<!enablement)\.json$/.test(file) && root.children().some(({ isMap }) => isMap);
}

/** Servers under another client's key, which this client passes over. */
function strayRoots(root: ConfigValue, client: Client, own: Entry[]): Recognition["warnings"] {
  const used = new Set(own.map(({ value }) => value.path[0]));
  return containersOf(root, UNKNOWN_CLIENT)
    .filter((at) => !used.has(at.path[0]) && at.children().some(looksLikeServer))
    .map((at) => ({
      at,
      cause: `also has entries under "${at.key}", which ${client.name} does not read. They were not checked.`,
      hint: "Move them to the others, or remove them.",
    }));
}

/** An editor's settings are shared by its extensions, and any of them may keep servers there. */
function ofOtherExtensions(root: ConfigValue): Recognition["warnings"] {
  return root
    .children()
    .filter((at) => /^(?!amp\.).+\.mcp\.?servers$/i.test(at.key) && at.children().some(looksLikeServer))
    .map((at) => ({
      at,
      cause: `has entries under "${at.key}", which no known client reads. They were not checked.`,
      hint: 'Save them under "mcpServers" in a file, and name that file.',
    }));
}

/** A brace in the wrong place leaves valid JSON, with a server beside the list or inside another. */
function misplaced(root: ConfigValue, { file }: Source, own: Entry[]): Recognition["warnings"] {
  const holders = [
    ...(/mcp[^\\/]*$|desktop_config\.json$/.test(file) ? [root] : []),
    ...own.map(({ value }) => value),
  ];
  const entries = new Set(own.map(({ value }) => value.node));
  return holders
    .flatMap((holder) => holder.children())
    .filter((at) => !entries.has(at.node) && at.key !== "transport" && at.first("command", "url"))
    .filter((at) => at.first("args", "type") && looksLikeServer(at))
    .map((at) => ({
      at,
      cause: `has an entry "${at.key}" that stands outside its list of servers. It was not checked.`,
      hint: "Check the braces around it.",
    }));
}

/** A file that is nothing but one server, or a map or list of them, as in plugins. */
function bareEntries(root: ConfigValue): Entry[] {
  if (root.get("command") ? looksLikeServer(root) : root.get("type") && looksLikeServer(root)) {
    return [
      { name: root.get("name")?.text ?? basename(root.source.file).replace(/(?<=.)\.\w+$/, ""), value: root },
    ];
  }
  const entries = entriesIn(root);
  const isAllEntries = entries.every(({ value }) => value.isMap || value.text === undefined);
  const hasSureServer = entries.some(
    ({ value }) => looksLikeServer(value) && value.first("command", "type", "headers"),
  );
  const isAllServers = entries.every(({ value }) => looksLikeServer(value));
  return (isAllEntries && hasSureServer) || isAllServers ? entries : [];
}
