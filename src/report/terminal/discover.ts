import type { ComponentSummary } from "../../model/agent.ts";
import type { DiscoverReport, ServerSummary } from "../../model/report.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { launchOf } from "../wording/audit.ts";
import { componentCounts, componentRow } from "../wording/components.ts";
import { gapLines, searchedLines } from "./gaps.ts";
import { type Lines, page, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export function renderDiscovery(
  { servers, skills, components, gaps, searched }: DiscoverReport,
  paint: Paint,
  verbose = false,
): string {
  const byConfig = groupBy(servers, ({ file, client }) => `${file} (${client})`);
  const total = `${counted(servers.length, "server")} in ${counted(byConfig.size, "config")}`;
  const skillRows = skills.map(({ name, client, folder }) => [name, client, folder].map(printable));
  return page(
    servers.length > 0 || (components.length > 0 && !verbose)
      ? [paint.heading(total)]
      : searchedLines(searched, gaps, paint, verbose),
    ...[...byConfig].map(([config, declared]) => [...wrap(printable(config)), ...table(declared.map(rowOf))]),
    skills.length > 0 ? [paint.heading(counted(skills.length, "skill")), ...table(skillRows)] : [],
    componentLines(components, paint),
    gapLines(gaps, paint),
    servers.length + components.length > 0
      ? [`Nothing was started. ${paint.command("toolward audit")} checks them.`]
      : [],
  );
}

function componentLines(components: readonly ComponentSummary[], paint: Paint): Lines {
  if (components.length === 0) return [];
  const byFile = groupBy(
    components,
    ({ kind, file, client }) => `${kind === "agent-file" ? "Instructions" : file} (${client})`,
  );
  const rowOf = (component: ComponentSummary): string[] => {
    const [kind = "", name = "", , detail = "", file = ""] = componentRow(component);
    return (component.kind === "agent-file" ? [kind, file] : [kind, name, detail]).map(printable);
  };
  return [
    paint.heading(listed(componentCounts(components))),
    [...byFile].map(([file, own]) => [wrap(printable(file)), table(own.map(rowOf))]),
  ];
}

function rowOf(server: ServerSummary): string[] {
  const disabled = server.disabledReason ? ` (disabled: ${server.disabledReason})` : "";
  return [server.name, server.transport, launchOf(server) + disabled].map(printable);
}
