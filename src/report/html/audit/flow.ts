import type { FlowLeg, ToolRef, ToxicFlow } from "../../../model/finding.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";
import { FLOW_LEGS, LEGS } from "../../wording/audit.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import { named, passage } from "../text.ts";

const TAGS: Record<FlowLeg, string> = { untrustedInput: "in", privateData: "data", wayOut: "out" };
const MAX_SERVERS = 3;
const MAX_TOOLS = 2;

/** The short mark that a leg has on the map. */
export function legTag(leg: FlowLeg): Markup {
  return html`<span class="leg">${TAGS[leg]}</span>`;
}

export function flowDiagram(flow: ToxicFlow): Markup {
  return html`<ol class="flow">${LEGS.map(
    (leg) => html`<li><p class="title">${legTag(leg)} ${FLOW_LEGS[leg]}</p>${toolsByServer(flow[leg])}</li>`,
  )}</ol>`;
}

function toolsByServer(tools: readonly ToolRef[]): Fragment {
  const servers = [...groupBy(tools, ({ server }) => server)];
  const lines = servers.slice(0, MAX_SERVERS).map(([server, own]) => {
    const names = own.map(({ tool }) => tool);
    return html`<p><strong>${named(server)}</strong> ${passage(listed(names, MAX_TOOLS))}</p>`;
  });
  const rest = servers.length - MAX_SERVERS;
  return [lines, rest > 0 && html`<p>and ${counted(rest, "more server")}</p>`];
}
