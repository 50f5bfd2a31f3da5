import type { AgentKind, ComponentSummary } from "../../model/agent.ts";
import type { AuditReport } from "../../model/report.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, shortened } from "../../platform/text/phrases.ts";

const NOUNS: Record<AgentKind, string> = {
  hook: "hook",
  setting: "setting",
  "agent-file": "instruction file",
  plugin: "plugin",
};

export const ON_OPEN = "Runs when this folder is opened";
export const ON_OPEN_COLUMNS: string[] = ["Client", "When", "Runs", "From"];
export const COMPONENT_COLUMNS: string[] = ["Kind", "Name", "Client", "Detail", "File"];

/** `3 hooks`, `1 instruction file` */
export function componentCounts(components: readonly ComponentSummary[]): string[] {
  const byKind = groupBy(components, ({ kind }) => kind);
  return Object.entries(NOUNS).flatMap(([kind, noun]) => {
    const count = byKind.get(kind as AgentKind)?.length;
    return count ? counted(count, noun) : [];
  });
}

/** All that starts with the folder or the session: hooks, helpers, tasks and local servers. The project's come first. */
export function onOpenRows({ components, servers }: AuditReport): string[][] {
  const hooks = components
    .filter(({ trigger, disabled }) => trigger === "open" && !disabled)
    .sort((a, b) => Number(b.setBy === "project") - Number(a.setBy === "project"))
    .map(({ client, name, setBy, detail = "", location }) => [
      client,
      setBy === "plugin" ? `${name} (plugin)` : name,
      brief(detail),
      `${location.file}:${location.line}`,
    ]);
  const started = servers.flatMap(({ name, client, file = "", status, command, args = [] }) =>
    client && command && status !== "disabled"
      ? [[client, `server ${name}`, brief([command, ...args].join(" ")), file]]
      : [],
  );
  return components.length > 0 ? [...hooks, ...started] : [];
}

/** What the list above leaves out. */
export function laterHooksWords(components: readonly ComponentSummary[]): string | undefined {
  const { length } = components.filter(({ trigger, disabled }) => trigger && trigger !== "open" && !disabled);
  return length > 0
    ? `Later, while the agent works: ${counted(length, "hook")}. "toolward discover" lists them.`
    : undefined;
}

export function componentRow({
  kind,
  role,
  name,
  matcher,
  disabled,
  client,
  detail = "",
  file,
}: ComponentSummary): string[] {
  return [
    role ?? kind,
    matcher ? `${name} (${matcher})` : name,
    client,
    brief(disabled ? `(disabled) ${detail}` : detail),
    file,
  ];
}

function brief(text: string): string {
  return shortened(text.replace(/\s+/g, " "), 160);
}
