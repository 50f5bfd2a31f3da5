import type { ServerReport } from "../../model/report.ts";
import { counted, formatNumber, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { appWords } from "../wording/apps.ts";
import { capabilityWords, reachOf } from "../wording/audit.ts";
import { item, type Lines, linesOf, moreLine, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const MAX_TOOLS = 30;
/** The package says more than the rest of the path. */
const INSTALLED_SCRIPT = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/.@][^\\/]*).*/s;

export function serverLines(servers: readonly ServerReport[], paint: Paint): string[] {
  if (servers.length === 0) return [];
  const hasClients = servers.some(({ client }) => client);
  // In a folder of projects, the client does not tell two entries apart.
  const hasNamesakes = new Set(servers.map(({ client, name }) => `${client} ${name}`)).size < servers.length;
  const hasTools = servers.some(({ status }) => status === "examined");
  const row = (name: string, client: string, verdict: string, counts: string[], last: string): string[] =>
    linesOf(name, hasClients && client, verdict, hasTools && counts, last);
  const rows = servers.map((server) => {
    const { name, client = "", file = client, verdict, status, tools, tokens, runs, url } = server;
    const isExamined = status === "examined";
    const counts = isExamined ? [formatNumber(tools.length), formatNumber(tokens)] : ["", ""];
    const state =
      hasTools || status !== "not-started"
        ? status.replace("-", " ")
        : (runs?.replace(INSTALLED_SCRIPT, "…/$1") ?? url ?? "");
    return row(
      printable(name),
      hasNamesakes ? printable(file) : client,
      paint.verdict(verdict),
      counts,
      printable(isExamined ? reachOf(server).join(", ") : state),
    );
  });
  const withoutTools = servers.some(({ status }) => status === "not-started") ? "Runs" : "Status";
  const last = hasTools ? "Can" : withoutTools;
  const header = row("Server", hasNamesakes ? "Config" : "Client", "Verdict", ["Tools", "Tokens"], last).map(
    paint.faint,
  );
  const firstCount = hasClients ? 3 : 2;
  return [
    paint.heading("Servers"),
    ...table([header, ...rows], hasTools ? [firstCount, firstCount + 1] : []),
  ];
}

export function surfaceLines(server: ServerReport, paint: Paint, verbose: boolean): Lines {
  if (server.status !== "examined") return [];
  const shown = verbose ? server.tools : server.tools.slice(0, MAX_TOOLS);
  const rows = shown.map(({ name, tokens, capabilities, disabled }) => [
    printable(name),
    formatNumber(tokens),
    disabled ? "switched off" : capabilityWords(capabilities).join(", "),
  ]);
  const others: [string, string[]][] = [
    ["prompt", server.prompts.map(({ name }) => name)],
    ["resource", server.resources.map(({ uri }) => uri)],
    ["resource template", server.resourceTemplates.map(({ uriTemplate }) => uriTemplate)],
    ["skill", server.skills?.map(({ name }) => name) ?? []],
    ["app", appWords(server)],
  ];
  const list = (kind: string, names: string[]): Lines =>
    names.length > 0 && item(`${counted(names.length, kind)}: ${listed(names, verbose ? undefined : 5)}`);
  return [
    wrap(paint.heading(`What ${printable(server.name)} hands the model`)),
    rows.length > 0 ? table([["Tool", "Tokens", "Can"].map(paint.faint), ...rows], [1]) : "  No tools",
    moreLine(server.tools.length - shown.length, paint),
    others.map(([kind, names]) => list(kind, names)),
  ];
}
