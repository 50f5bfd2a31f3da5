import type { Finding, FlowLeg, ToolRef, ToxicFlow } from "../../../model/finding.ts";
import type { ServerReport } from "../../../model/report.ts";
import type { Verdict } from "../../../model/severity.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { listed } from "../../../platform/text/phrases.ts";
import { FLOW_LEGS, LEGS } from "../../wording/audit.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import { folded, nameList } from "../parts.ts";
import { named, passage } from "../text.ts";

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

/** The advice names only the first few, and switching off only some leaves the flow open. */
export function switchOffList({ switchOff }: ToxicFlow): Fragment {
  const names = switchOff.map(({ server, tool }) => `${server}/${tool}`);
  return (
    names.length > MAX_TOOLS &&
    html`<p>Switching off all of these breaks the flow: ${passage(listed(names))}.</p>`
  );
}

function toolsByServer(tools: readonly ToolRef[]): Fragment {
  const servers = [...groupBy(tools, ({ server }) => server)];
  const lines = servers.map(([server, own]) => {
    const names = own.map(({ tool }) => tool);
    return html`<div><strong>${named(server)}</strong> ${nameList(names, MAX_TOOLS)}</div>`;
  });
  return folded(lines, MAX_SERVERS, (some) => some);
}
