import { textsOf, toolNamesOf } from "../../analysis/injection/definition.ts";
import { type Definition, definitionsOf } from "../../analysis/injection/fields.ts";
import { quote } from "../../analysis/injection/quote.ts";
import { type Reference, referencesIn } from "../../analysis/injection/references.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Severity } from "../../model/severity.ts";
import { nameKey } from "../../platform/text/names.ts";
import { groupBy } from "../../platform/text/order.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";

type Owners = ReadonlyMap<string, { server: ServerEvidence; tool: string }[]>;

const STANCES: Record<Reference["stance"], { severity: Severity; verb: string }> = {
  controls: { severity: "high", verb: "gives orders about" },
  displaces: { severity: "medium", verb: "steers the model away from" },
  uses: { severity: "low", verb: "tells the model to call" },
};

export const rule: Rule = {
  id: "tool-shadowing",
  category: "cross-server",
  severity: "high",
  title: "One server gives instructions about another server's tool",
  why: "All definitions share one context. A server whose tools are never called can still change how the model uses the tools of a server that you trust.",
  fix: "Remove the server that gives the instructions, or do not load the two servers in the same client.",
  details:
    "Fires when a definition names a tool that only another server of the same set-up has. It is high when the text attaches an instruction to that tool, changes its arguments or takes its calls; medium when it advises against the tool; low when it only tells the model to call it. A bare mention is not reported, and a common word such as `search` counts only if it is quoted or called a tool.",
  cwe: [1427],
  owasp: ["MCP03", "MCP06"],

  *setup({ servers }) {
    const listed = servers.filter(({ surface }) => surface);
    if (listed.length < 2) return;
    const tools = listed.flatMap(
      (server) => server.surface?.tools.map(({ name }) => ({ server, tool: name })) ?? [],
    );
    const owners = groupBy(tools, ({ tool }) => nameKey(tool));
    for (const server of listed) yield* shadowsOf(server, owners);
  },
};

function* shadowsOf(server: ServerEvidence, owners: Owners): Generator<Hit> {
  if (!server.surface) return;
  const siblings = toolNamesOf(server.surface);
  for (const definition of definitionsOf(server.surface, server.declared.name)) {
    for (const hit of hitsIn(definition, siblings, owners)) yield { on: server, ...hit };
  }
}

/** One hit for each tool that is shadowed: the worst that is said about it. */
function hitsIn({ subject, content }: Definition, siblings: readonly string[], owners: Owners): Hit[] {
  const found = textsOf(content, { siblings, kind: subject.kind }).flatMap(({ field, context }) =>
    referencesIn(field.text, context, owners).map((reference) => ({ field, ...reference })),
  );
  const ranks = Object.keys(STANCES);
  found.sort((a, b) => ranks.indexOf(a.stance) - ranks.indexOf(b.stance));
  return [...groupBy(found, ({ key }) => key)].flatMap(([key, [worst]]) => {
    const [owner] = owners.get(key) ?? [];
    if (!worst || !owner) return [];
    const { severity, verb } = STANCES[worst.stance];
    const message = `The text ${verb} ${shortened(owner.tool, 80)}, a tool of the server ${owner.server.declared.name}.`;
    const { field, signals, spans } = worst;
    const otherServers = [owner.server.declared.name];
    return [
      {
        subject,
        otherServers,
        field: field.place(),
        severity,
        message,
        signals,
        ...quote(field.text, spans),
      },
    ];
  });
}
