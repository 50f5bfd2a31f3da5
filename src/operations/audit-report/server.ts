import { capabilitiesOf } from "../../analysis/capabilities/capabilities.ts";
import { capabilitiesInCode } from "../../analysis/capabilities/from-code.ts";
import { domainsOf, skillName } from "../../analysis/listing/extensions.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import type { ServerReport, ToolReport } from "../../model/report.ts";
import { verdictOf } from "../../model/severity.ts";
import { displayPath } from "../../platform/paths.ts";
import { loadedToolsOf } from "../../rules/support/tools.ts";
import { summariseServer } from "./display.ts";

export function reportServer(server: ServerEvidence, findings: readonly Finding[]): ServerReport {
  const { declared, status, surface, measures, session, code, package: read } = server;
  // Whether an honest server asks for the roots before the session ends is a matter of timing.
  const declined = [...new Set(session?.serverRequests.map(({ method }) => method))].filter(
    (method) => method !== "roots/list",
  );
  return {
    ...summariseServer(declared, status),
    transport: session?.transport ?? declared.transport,
    verdict: verdictOf(findings, isFullyExamined(server)),
    tokens: measures?.tokens ?? 0,
    surfaceHash: measures?.surfaceHash,
    protocolVersion: session?.protocolVersion,
    tools: toolsOf(server),
    prompts: surface?.prompts.map(({ name }) => ({ name })) ?? [],
    resources: surface?.resources.map(({ uri }) => ({ uri })) ?? [],
    resourceTemplates: surface?.resourceTemplates.map(({ uriTemplate }) => ({ uriTemplate })) ?? [],
    skills: surface?.skills?.map((skill) => ({ uri: skill.uri, name: skillName(skill) })),
    apps: surface?.apps?.map((app) => ({
      uri: app.uri,
      permissions: Object.keys(app.permissions),
      domains: [...new Set(domainsOf(app).map(({ domain }) => domain))],
    })),
    declinedRequests: declined.length > 0 ? declined : undefined,
    confinement: server.confinement,
    behaviour: server.behaviour,
    runtimeReach: server.runtimeReach,
    health: server.health,
    code: code && read && { root: displayPath(read.root), files: read.files, reach: code.reach },
  };
}

/** What is poisoned may lie in just the part that a client sees and the rules did not. */
export function isFullyExamined(server: ServerEvidence): boolean {
  const { status, session, unread = session?.unread } = server;
  if (server.isFromCode && !server.package?.isWhole) return false;
  return (
    status === "examined" && !unread?.length && !session?.incomplete.some(({ list }) => list === "tools")
  );
}

function toolsOf(server: ServerEvidence): ToolReport[] {
  const { surface, measures } = server;
  if (!surface || !measures) return [];
  const loaded = new Set(loadedToolsOf(server));
  return measures.tools.map(({ tokens, hash }, index) => {
    const tool = surface.tools[index] ?? { name: "" };
    const disabled = !loaded.has(tool) || undefined;
    return {
      name: tool.name,
      tokens,
      hash,
      capabilities: [...new Set([...capabilitiesOf(tool), ...capabilitiesInCode(server.code, tool.name)])],
      disabled,
    };
  });
}
