import type { AuditReport } from "../../../model/report.ts";
import type { Capability } from "../../../model/surface.ts";
import { sumOf } from "../../../platform/text/order.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";
import { CAPABILITY_WORDS, capabilityWords, FLOW_LEGS, LEGS } from "../../wording/audit.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import type { Section } from "../page.ts";
import { badge, folded } from "../parts.ts";
import { label, named } from "../text.ts";
import { findingId } from "./findings.ts";
import { flowDiagram, legTag, standingOf } from "./flow.ts";
import { type ReachNode, reachNodes } from "./reach-graph.ts";
import { serverId } from "./servers.ts";

// The boxes are HTML in three columns of equal rows, and only the wires between them are SVG.
// So the map stretches to any width while its text keeps its size.

/** `unknown` is what the servers that were not examined may be able to do. */
type Ability = Capability | "unknown";

interface Wire {
  /** Heights, from 0 to 100. */
  from: number;
  to: number;
  kind: "plain" | "toxic" | "unknown";
  /** The row of the server that it belongs to. */
  row: number;
}

const MAX_FLOWS = 2;

export function reachSection(report: AuditReport): Section {
  const nodes = reachNodes(report);
  return { id: "reach", title: "Reach", body: nodes.length > 0 && [mapOf(nodes), flowsOf(report)] };
}

function mapOf(nodes: readonly ReachNode[]): Markup {
  const clients = [...new Set(nodes.flatMap((node) => [...node.clients]))];
  const known = (Object.keys(CAPABILITY_WORDS) as Capability[]).filter((each) =>
    nodes.some(({ reach }) => reach.has(each)),
  );
  const abilities: Ability[] = nodes.every(({ examined }) => examined) ? known : ["unknown", ...known];
  const loads = nodes.flatMap((node, row) =>
    [...node.clients].map(
      (client): Wire => ({ from: heightOf(client, clients), to: heightOf(node, nodes), kind: "plain", row }),
    ),
  );
  const gives = nodes.flatMap((node, row) =>
    (node.examined ? [...node.reach.keys()] : (["unknown"] as const)).map((ability): Wire => {
      const isToxic = ability !== "unknown" && node.toxic.has(ability);
      const kind = isToxic ? "toxic" : node.examined ? "plain" : "unknown";
      return { from: heightOf(node, nodes), to: heightOf(ability, abilities), kind, row };
    }),
  );
  const whoLoads = clients.map(
    (client) =>
      `${clientName(client)} loads ${listed(nodes.filter((node) => node.clients.has(client)).map(titleOf))}.`,
  );
  const abilityBoxes = abilities.map((ability) => abilityBox(ability, nodes));
  return html`<figure class="card reach"><div class="map">
<p class="clients">Clients</p><ul class="clients">${clients.map((client) => html`<li><span class="box">${clientName(client)}</span></li>`)}</ul>
${wires(loads, whoLoads)}
<p class="servers">Servers</p><ul class="servers">${nodes.map(serverBox)}</ul>
${wires(gives, nodes.map(reachSentence))}
<p class="abilities">Can</p><ul class="abilities">${abilityBoxes.length > 0 ? abilityBoxes : html`<li class="muted small">No capability recognised</li>`}</ul>
</div>${legendOf(nodes)}</figure>`;
}

function heightOf<Item>(item: Item, column: readonly Item[]): number {
  return Number(((100 * (column.indexOf(item) + 0.5)) / column.length).toFixed(2));
}

function wires(all: readonly Wire[], sentences: readonly string[]): Markup {
  const paths = all
    .toSorted((a, b) => Number(a.kind === "toxic") - Number(b.kind === "toxic"))
    .map(
      ({ from, to, kind, row }) =>
        html`<path class="${kind}" data-row="${row}" d="M0 ${from}C50 ${from} 50 ${to} 100 ${to}"/>`,
    );
  return html`<div class="wires"><svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${sentences.join(" ")}">${paths}</svg></div>`;
}

function clientName(client: string | undefined): string {
  return client === undefined || client === "unknown" ? "Your agent" : label(client);
}

function titleOf({ names }: ReachNode): string {
  return names.length > 1 ? counted(names.length, "more server") : label(names[0] ?? "");
}

function reachSentence(node: ReachNode): string {
  if (!node.examined) return `${titleOf(node)}: not checked.`;
  const can = listed(capabilityWords([...node.reach.keys()]));
  const legs = listed(LEGS.filter((leg) => node.legs.has(leg)).map((leg) => FLOW_LEGS[leg].toLowerCase()));
  const reach = can ? `${titleOf(node)} can ${can}.` : `${titleOf(node)}: no capability recognised.`;
  return legs ? `${reach} In a toxic flow it supplies: ${legs}.` : reach;
}

function serverBox(node: ReachNode, row: number): Markup {
  const { names, index, verdict, examined, tools, unit } = node;
  const { tone, words } = standingOf(verdict, node.legs.size > 0);
  const isBundle = names.length > 1;
  const legs = LEGS.filter((leg) => node.legs.has(leg)).map((leg) => [" ", legTag(leg)]);
  return html`<li><a class="box${isBundle && " bundle"}${!examined && " unknown"}" href="#${isBundle ? "servers" : unit ? "components" : serverId(index)}" data-row="${row}" data-tone="${label(tone)}" title="${listed(names.map(label), 12)}">
<strong>${titleOf(node)}</strong> <small><b>${named(words)}</b> · ${examined ? counted(tools, (!isBundle && unit) || "tool") : "not checked"}</small><span class="legs">${legs}</span></a></li>`;
}

function abilityBox(ability: Ability, nodes: readonly ReachNode[]): Markup {
  if (ability === "unknown") {
    const servers = nodes.flatMap(({ examined, names }) => (examined ? [] : names)).length;
    return html`<li><span class="box unknown"><strong>not checked</strong> <small>${counted(servers, "server")}</small></span></li>`;
  }
  const tools = sumOf(nodes, ({ reach }) => reach.get(ability));
  const isToxic = nodes.some(({ toxic }) => toxic.has(ability));
  return html`<li><span class="box${isToxic && " toxic"}"><strong>${CAPABILITY_WORDS[ability]}</strong> <small>${counted(tools, "tool")}</small></span></li>`;
}

function legendOf(nodes: readonly ReachNode[]): Markup {
  const flowKeys = nodes.some(({ legs }) => legs.size > 0) && [
    html`<span><i class="key toxic"></i>Part of a toxic flow</span>`,
    LEGS.map((leg) => html`<span>${legTag(leg)} ${FLOW_LEGS[leg].toLowerCase()}</span>`),
  ];
  return html`<figcaption class="legend">${flowKeys}${nodes.some(({ examined }) => !examined) && html`<span><i class="key unknown"></i>Not checked</span>`}<span>Capabilities go by what the tools declare.</span></figcaption>`;
}

function flowsOf({ findings }: AuditReport): Fragment {
  const cards = findings.flatMap(({ flow, severity, client }, index) =>
    flow
      ? html`<div class="card"><h3><a href="#${findingId(index)}">Toxic flow${client && ` in ${clientName(client)}`}</a> ${badge(severity)}</h3>${flowDiagram(flow)}</div>`
      : [],
  );
  return folded(cards, MAX_FLOWS, (some) => some);
}
