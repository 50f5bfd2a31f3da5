import { type AuditReport, loadedCapabilities, type ServerReport } from "../../../model/report.ts";
import { compareVerdict } from "../../../model/severity.ts";
import type { Capability } from "../../../model/surface.ts";
import { counted, formatNumber } from "../../../platform/text/phrases.ts";
import { appWords } from "../../wording/apps.ts";
import { CAPABILITY_WORDS, capabilityWords, launchOf, placeOf, reachOf } from "../../wording/audit.ts";
import { behaviourLists, NOTHING_OBSERVED, runtimeReachWords } from "../../wording/behaviour.ts";
import { grantWords } from "../../wording/confinement.ts";
import { choice, filterForm } from "../filters.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import type { Section } from "../page.ts";
import { badge, facts, folded, nameList, table } from "../parts.ts";
import { label, named, passage } from "../text.ts";
import { isInFlow, standingOf } from "./flow.ts";

const MAX_UNFOLDED = 15;
const MIN_TO_FILTER = 5;
const TOOL_COLUMNS = [{ title: "Tool" }, { title: "Can" }, { title: "Tokens", numeric: true }];

export function serverId(index: number): string {
  return `server-${index + 1}`;
}

export function serversSection({ servers, findings }: AuditReport): Section {
  const flows = findings.filter(({ flow }) => flow);
  const blocks = [...servers.entries()]
    .sort(([, a], [, b]) => compareVerdict(a, b))
    .map(([index, server]) => serverBlock(server, index, isInFlow(flows, server), servers.length === 1));
  const body = servers.length > 0 && [
    servers.length >= MIN_TO_FILTER && filters(servers),
    folded(blocks, MAX_UNFOLDED, (some) => some),
  ];
  return { id: "servers", title: "Servers", count: formatNumber(servers.length), body };
}

export function skillsSection({ skills }: AuditReport): Section {
  const columns = [
    { title: "Skill" },
    { title: "Client" },
    { title: "Folder" },
    { title: "Files", numeric: true },
  ];
  const rows = skills.map(({ name, client, folder, files }) => [
    named(name),
    named(client),
    passage(folder),
    formatNumber(files),
  ]);
  const body = folded(rows, MAX_UNFOLDED, (some) => table(columns, some));
  return { id: "skills", title: "Skills", count: formatNumber(skills.length), body };
}

function filters(servers: readonly ServerReport[]): Markup {
  const verdicts = new Set(servers.toSorted(compareVerdict).map(({ verdict }) => verdict));
  const present = new Set(servers.flatMap(loadedCapabilities));
  const can = (Object.keys(CAPABILITY_WORDS) as Capability[]).filter((each) => present.has(each));
  return filterForm("servers", [
    choice("Verdict", "verdict", [...verdicts]),
    choice("Can", "can", can, capabilityWords(can)),
  ]);
}

function serverBlock(server: ServerReport, index: number, inFlow: boolean, isOpen: boolean): Markup {
  const { name, client, verdict, status, tools, tokens } = server;
  const { tone, words } = standingOf(verdict, inFlow);
  const standing =
    status === "examined"
      ? html`<span>${reachOf(server).join(", ")}</span><span class="number muted">${counted(tools.length, "tool")} · ${counted(tokens, "token")}</span>`
      : html`<span>${named(status.replace("-", " "))}</span><span class="number muted">tools not checked</span>`;
  const rows = tools.map((tool) => [
    html`<code>${named(tool.name)}</code> `,
    tool.disabled ? "switched off" : capabilityWords(tool.capabilities).join(", "),
    formatNumber(tool.tokens),
  ]);
  // A link opens the fold only when it leads inside it.
  return html`<details class="block server" data-item data-verdict="${label(verdict)}" data-can="${label(loadedCapabilities(server).join(" "))}"${isOpen && html` open`}>
<summary>${badge(tone, words)}<span><strong>${named(name)}</strong> <span class="muted">${client && named(client)}</span></span>${standing}</summary>
<div class="inside" id="${serverId(index)}">${serverFacts(server)}${sandboxFacts(server)}${table(TOOL_COLUMNS, rows)}</div></details>\n`;
}

function serverFacts(server: ServerReport): Fragment {
  const { location, file, scope, transport, protocolVersion, wrapped, runtimeReach } = server;
  const words = (...parts: (string | undefined)[]): Fragment =>
    parts.some(Boolean) && passage(parts.filter(Boolean).join(", "));
  return facts([
    ["Launch", codeList([launchOf(server)])],
    ["Runs", words(server.runs)],
    ["Declared in", words(location ? placeOf(location) : file, scope && `${scope} scope`)],
    ["Disabled", words(server.disabledReason)],
    ["Connection", words(transport, protocolVersion && `protocol ${protocolVersion}`)],
    ["Variables", codeList(server.env)],
    ["Headers", codeList(server.headers)],
    ["Wrapped", wrapped && (wrapped.guard ? "recorded and guarded" : "recorded")],
    ["Confined", words(wrapped?.sandbox && grantWords(wrapped.sandbox))],
    ["Approval", words(server.approval)],
    ["Runtime reach", runtimeReach && runtimeReachWords(runtimeReach)],
    ["Prompts", codeList(server.prompts.map(({ name }) => name))],
    ["Resources", codeList(server.resources.map(({ uri }) => uri))],
    ["Templates", codeList(server.resourceTemplates.map(({ uriTemplate }) => uriTemplate))],
    ["Skills", codeList(server.skills?.map(({ name }) => name) ?? [])],
    ["Apps", codeList(appWords(server))],
  ]);
}

function sandboxFacts({ behaviour }: ServerReport): Fragment {
  if (!behaviour?.traced) return false;
  const lists = facts(behaviourLists(behaviour).map(([title, entries]) => [title, codeList(entries)]));
  return html`<h3>What it did or tried in the sandbox</h3>${lists || html`<p>${NOTHING_OBSERVED}</p>`}`;
}

function codeList(items: readonly string[] = []): Fragment {
  return items.some(Boolean) && html`<div class="mono">${nameList(items, 40)}</div>`;
}
