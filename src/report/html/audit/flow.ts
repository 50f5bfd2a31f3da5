import type { Finding, FlowLeg, ToolRef, ToxicFlow } from "../../../model/finding.ts";
import type { ServerReport } from "../../../model/report.ts";
import type { Verdict } from "../../../model/severity.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { FLOW_LEGS, LEGS } from "../../wording/audit.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import { folded, nameList } from "../parts.ts";
import { named } from "../text.ts";

const TAGS: Record<FlowLeg, string> = { untrustedInput: "in", privateData: "data", wayOut: "out" };
const MAX_SERVERS = 3;
const MAX_TOOLS = 2;

/** The short mark that a leg has on the map. */
export function legTag(leg: FlowLeg): Markup {
  return html`<span class="leg">${TAGS[leg]}</span>`;
}

/** A flow is no one server's finding, so its parts can be `healthy`. Green beside the flow's red would mislead. */
export function standingOf(verdict: Verdict, inFlow: boolean): { tone: string; words: string } {
  return verdict === "healthy" && inFlow
    ? { tone: "warn", words: "in a flow" }
    : { tone: verdict, words: verdict };
}

export function isInFlow(findings: readonly Finding[], { name, client }: ServerReport): boolean {
  return findings.some(
    ({ flow, client: own = client }) =>
      flow && own === client && LEGS.some((leg) => flow[leg].some(({ server }) => server === name)),
  );
}

export function flowDiagram(flow: ToxicFlow): Markup {
  return html`<ol class="flow">${LEGS.map(
    (leg) => html`<li><p class="title">${legTag(leg)} ${FLOW_LEGS[leg]}</p>${toolsByServer(flow[leg])}</li>`,
  )}</ol>`;
}

function toolsByServer(tools: readonly ToolRef[]): Fragment {
  const servers = [...groupBy(tools, ({ server }) => server)];
  const lines = servers.map(([server, own]) => {
    const names = own.map(({ tool }) => tool);
    return html`<div><strong>${named(server)}</strong> ${nameList(names, MAX_TOOLS)}</div>`;
  });
  return folded(lines, MAX_SERVERS, (some) => some);
}
