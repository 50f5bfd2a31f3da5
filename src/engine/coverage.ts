import type { AgentSetup } from "../model/agent.ts";
import type { ServerEvidence } from "../model/evidence.ts";
import type { Gap, GapCode } from "../model/location.ts";
import type { Coverage } from "../model/report.ts";
import { counted } from "../platform/text/phrases.ts";
import type { Evaluation } from "./evaluate.ts";

type Extent = Omit<Coverage, "area">;

const CONFIG_GAPS: GapCode[] = [
  "unreadable-file",
  "invalid-file",
  "skipped-file",
  "limit-exceeded",
  "invalid-entry",
  "ambiguous-entry",
];
const DEFINITION_GAPS: GapCode[] = ["incomplete-list", "malformed-definition", "rule-not-checked"];

/** What a verdict rests on, by area. `searched`: the run looked for configs and skills. */
export function coverageOf(
  servers: readonly ServerEvidence[],
  gaps: readonly Gap[],
  searched: boolean,
  agent: Extent,
): Coverage[] {
  const enabled = servers.filter(({ status }) => status !== "disabled");
  const local = enabled.filter(({ declared }) => declared.transport === "stdio");
  const lacks = (...codes: GapCode[]): boolean => gaps.some(({ code }) => codes.includes(code));
  const examined = share(
    enabled,
    ({ surface, isFromCode }) => surface && !isFromCode,
    "Listed",
    gaps.some(({ code, server }) => server && DEFINITION_GAPS.includes(code)),
  );
  const scored = share(enabled, ({ health }) => health, "Looked up", lacks("health-not-checked"));
  const read = share(
    enabled,
    (server) => server.package?.files,
    "Read the code of",
    lacks("code-not-checked"),
  );
  const resolved = share(
    enabled,
    ({ dependencies }) => dependencies,
    "Looked up the dependencies of",
    lacks("dependencies-not-checked"),
  );
  const traced = share(
    local,
    ({ behaviour }) => behaviour?.traced,
    "Watched the start of",
    lacks("incomplete-behaviour"),
  );
  return [
    {
      area: "config",
      ...(searched ? configExtent(lacks(...CONFIG_GAPS)) : unchecked("No config was read.")),
    },
    { area: "agent", ...agent },
    { area: "definitions", ...(examined ?? withoutListing(enabled)) },
    { area: "code", ...(read ?? unchecked("No server's code was read; --source does that.")) },
    {
      area: "dependencies",
      ...(resolved ?? unchecked('No dependencies were looked up; "audit --health" does that.')),
    },
    { area: "health", ...(scored ?? unchecked('No package was looked up; "audit --health" does that.')) },
    { area: "behaviour", ...(traced ?? unchecked("No server was watched; --sandbox does that.")) },
  ];
}

export function agentCoverage(setup: AgentSetup | undefined, { outcomes }: Evaluation): Extent {
  if (!setup) return unchecked("No skills, hooks, permissions or instruction files were read.");
  const isUnfollowed = outcomes.some(
    ({ status, component }) => status === "not-checked" && /^(?:skill|hook|agent-file)$/.test(component.kind),
  );
  return setup.hasGaps || isUnfollowed
    ? {
        status: "partial",
        reason: "Some skills, hooks, settings or instruction files could not be fully checked.",
      }
    : {
        status: "checked",
        reason: "Every skill, hook, setting, instruction file and plugin that was found was read.",
      };
}

function unchecked(reason: string): Extent {
  return { status: "not-checked", reason };
}

function withoutListing(servers: readonly ServerEvidence[]): Extent {
  return servers.some(({ surface }) => surface?.tools.length)
    ? { status: "partial", reason: "Tools were read from the code; no server listed its own." }
    : unchecked("No server's tools were listed.");
}

function configExtent(hasGaps: boolean): Extent {
  return hasGaps
    ? { status: "partial", reason: "Some files or entries could not be read." }
    : { status: "checked", reason: "Every config that was found was read." };
}

function share(
  servers: readonly ServerEvidence[],
  isCovered: (server: ServerEvidence) => unknown,
  done: string,
  hasGaps: boolean,
): Extent | undefined {
  const { length } = servers.filter(isCovered);
  if (length === 0) return undefined;
  const reason = `${done} ${length} of ${counted(servers.length, "server")}${hasGaps ? ", with gaps" : ""}.`;
  return { status: length < servers.length || hasGaps ? "partial" : "checked", reason };
}
