import type { JsonPath } from "../../model/json.ts";
import type { Client, Entry } from "./client.ts";
import { entriesIn } from "./entry/entries.ts";
import { looksLikeServer } from "./entry/fields.ts";
import type { Format } from "./formats/tree.ts";
import type { ConfigValue } from "./formats/value.ts";
import type { Host } from "./host.ts";
import { clientWithId, UNKNOWN_CLIENT } from "./registry.ts";

/** What gives a client away, whatever the file is called. The first match counts. */
const SIGNS: [client: string, test: (root: ConfigValue, format: Format) => unknown][] = [
  [
    "claude-desktop",
    (root) => root.get("server")?.first("mcp_config", "entry_point") ?? root.get("globalShortcut"),
  ],
  [
    "claude-code",
    (root) =>
      root
        .get("projects")
        ?.children()
        .some((each) => each.get("mcpServers")),
  ],
  ["codex", (root, format) => format === "toml" && root.get("mcp_servers")?.isMap],
  ["mistral-vibe", (root, format) => format === "toml" && root.get("mcp_servers")?.isList],
  ["zed", (root) => root.get("context_servers")],
  ["amp", (root) => root.get("amp.mcpServers")],
  [
    "goose",
    (root) =>
      root
        .get("extensions")
        ?.children()
        .some((each) => each.first("type", "cmd", "uri")),
  ],
  ["jetbrains", (root) => root.get("mcpServers", 0, "programPath")],
  [
    "continue",
    (root) =>
      root.get("mcpServers", 0)?.first("name", "uses") ??
      root.get("experimental", "modelContextProtocolServers"),
  ],
  [
    "crush",
    (root) =>
      root.get("$schema")?.text?.includes("crush") ??
      root
        .get("mcp")
        ?.children()
        .some((each) => /^(?:stdio|http|sse)$/.test(each.get("type")?.text ?? "")),
  ],
  ["opencode", (root) => root.get("$schema")?.text?.includes("opencode") || hasOpenCodeEntries(root)],
  [
    "gemini-cli",
    (root) =>
      root
        .get("mcpServers")
        ?.children()
        .some((each) => each.first("httpUrl", "trust", "excludeTools", "includeTools")),
  ],
  [
    "vscode",
    (root, format) =>
      format === "json" &&
      !root.get("mcpServers") &&
      containersOf(root, clientWithId("vscode")).some(holdsServers),
  ],
];

function holdsServers(container: ConfigValue): boolean {
  const entries = container.children();
  return container.isMap && (entries.length === 0 || entries.some(looksLikeServer));
}

function hasOpenCodeEntries(root: ConfigValue): boolean {
  const direct =
    root
      .get("mcp")
      ?.children()
      .filter(({ key }) => key !== "servers") ?? [];
  const nested = root.get("mcp", "servers")?.children() ?? [];
  return (
    direct.some((each) => looksLikeServer(each) || each.get("enabled")) ||
    nested.some((each) => /^(?:local|remote)$/.test(each.get("type")?.text ?? ""))
  );
}

export function clientByContent(root: ConfigValue, format: Format): Client {
  return clientWithId(SIGNS.find(([, test]) => test(root, format))?.[0]);
}

/** The maps and lists that hold this client's servers. */
export function containersOf(root: ConfigValue, { roots = [["mcpServers"]] }: Client): ConfigValue[] {
  return roots.flatMap((path: JsonPath) => root.get(...path) ?? []);
}

export function entriesOf(root: ConfigValue, client: Client, host: Host): Entry[] {
  const containers = containersOf(root, client);
  const nested = new Set(containers.map(({ node }) => node));
  // Keys such as `servers` mean many things, so in a file of unknown origin the entries must look the part.
  const isSure = (each: ConfigValue) =>
    client !== UNKNOWN_CLIENT || each.key !== "servers" || each.children().some(looksLikeServer);
  const atRoots = containers
    .filter(isSure)
    .flatMap(entriesIn)
    .filter(({ value }) => !nested.has(value.node));
  return client.entries?.(root, atRoots, host) ?? atRoots;
}
