import type { DiscoverReport, ServerSummary } from "../../model/report.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { launchOf } from "../wording/audit.ts";
import { gapLines, searchedLines } from "./gaps.ts";
import { page, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export function renderDiscovery(
  { servers, skills, gaps, searched }: DiscoverReport,
  paint: Paint,
  verbose = false,
): string {
  const byConfig = groupBy(servers, ({ file, client }) => `${file} (${client})`);
  const total = `${counted(servers.length, "server")} in ${counted(byConfig.size, "config")}`;
  const skillRows = skills.map(({ name, client, folder }) => [name, client, folder].map(printable));
  return page(
    servers.length > 0 ? [paint.heading(total)] : searchedLines(searched, gaps, paint, verbose),
    ...[...byConfig].map(([config, declared]) => [...wrap(printable(config)), ...table(declared.map(rowOf))]),
    skills.length > 0 ? [paint.heading(counted(skills.length, "skill")), ...table(skillRows)] : [],
    gapLines(gaps, paint),
    servers.length > 0 ? [`Nothing was started. ${paint.command("toolward audit")} checks them.`] : [],
  );
}

function rowOf(server: ServerSummary): string[] {
  const disabled = server.disabledReason ? ` (disabled: ${server.disabledReason})` : "";
  return [server.name, server.transport, launchOf(server) + disabled].map(printable);
}
