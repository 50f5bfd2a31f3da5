import { can } from "../../analysis/capabilities/capabilities.ts";
import { capabilitiesInCode } from "../../analysis/capabilities/from-code.ts";
import { isPoisoned, toolNamesOf } from "../../analysis/injection/definition.ts";
import { dataOf, type Evidence } from "../../model/component.ts";
import type { ServerEvidence, Setup } from "../../model/evidence.ts";
import type { Cover, FlowLeg, ToolRef } from "../../model/finding.ts";
import { compareSeverity, type Severity } from "../../model/severity.ts";
import type { Capability, Surface } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";
import { gradeFor } from "../support/agent.ts";
import { builtInsAt, type Member, projectsOf } from "../support/built-in-tools.ts";
import { isSealed } from "../support/confinement.ts";
import { coverIn } from "../support/flow-cover.ts";
import { type Fit, legsOf } from "../support/flow-legs.ts";
import { identityOf } from "../support/launch.ts";
import { autoApprovalOf, loadedToolsOf } from "../support/tools.ts";

type Flow = Record<FlowLeg, Member[]>;

const MAX_NAMED = 4;
const LEGS_IN_CODE: Record<FlowLeg, Capability[]> = {
  untrustedInput: ["fetch"],
  privateData: ["read-files", "read-secrets", "run-commands", "run-sql"],
  wayOut: ["fetch", "send", "run-commands", "run-code"],
};
const COVER_WORDS: Record<Cover, string> = {
  "ask-rule": "a rule of the client that asks you first",
  hook: "Toolward's hook",
};

const poisonedToolsOf = memoize((surface: Surface) => {
  const siblings = toolNamesOf(surface);
  return new Set(surface.tools.filter((tool) => isPoisoned(tool, { siblings })));
});

export const rule: Rule = {
  id: "toxic-flow",
  category: "cross-server",
  severity: "medium",
  title: "Tools loaded together can exfiltrate private data",
  why: "Text from outside can instruct the model to read private data and send it away, although each tool is honest by itself.",
  fix: "Have the client ask before each sink, which `toolward fix` sets up. Or switch off all the tools of one leg, or load the servers in different projects.",
  details:
    "Fires once for each set of servers that a client loads together, when it has all three legs: untrusted input (web pages, mail, issues, files, a poisoned description), private data, and an exfiltration sink (sending, fetching a chosen URL, running commands). It stays until every sink is switched off, or behind Toolward's hook or a rule of the client that always asks; then it says so, as info. It is high when a sink is auto-approved or a poisoned tool takes part, and otherwise low when one server holds the whole flow and reads no private remote data. The client's own shell, file and web tools count where its settings approve them for any argument; such a sink is one level lower when you approved it yourself, and another when no server takes part. A server that `wrap --sandbox` gives no host and no writable folder is not a sink.",
  cwe: [441],
  owasp: ["MCP06", "MCP10"],

  *setup(setup, evidence) {
    const members = setup.servers.flatMap((server) =>
      loadedToolsOf(server).map((tool) => ({ server, tool })),
    );
    if (members.length === 0) return;
    for (const project of projectsOf(setup, evidence))
      yield* flowAmong([...members, ...builtInsAt(evidence, setup.client, project)], setup, evidence);
  },

  // Where no server's tools are known, the client's own can still make a flow. The shell alone is another rule's.
  *setting(setting, evidence) {
    const { client, project, effect } = setting;
    if (effect !== "rules") return;
    const members = builtInsAt(evidence, client, project);
    const isPart = (setup: Setup): boolean =>
      setup.client === client &&
      setup.servers.some((server) => loadedToolsOf(server).length > 0) &&
      (project === undefined || projectsOf(setup, evidence).includes(project));
    const last = members.filter(({ builtIn }) => builtIn?.by.project === project).at(-1);
    if (members.length < 2 || last?.builtIn?.by !== setting || dataOf(evidence, "setup").some(isPart)) return;
    yield* flowAmong(members, { name: client, client, servers: [] }, evidence);
  },
};

function* flowAmong(members: readonly Member[], setup: Setup, evidence: Evidence): Generator<Hit> {
  const privateData = membersOf("privateData", members);
  const wayOut = membersOf("wayOut", members).filter(({ server }) => !isSealed(server));
  if (privateData.length === 0 || wayOut.length === 0) return;
  const poisoned = members.filter(
    ({ server, tool }) => server.surface && poisonedToolsOf(server.surface).has(tool),
  );
  const shell = members.filter(({ builtIn }) => builtIn?.tool === "shell");
  const untrustedInput = [...new Set([...poisoned, ...membersOf("untrustedInput", members), ...shell])];
  if (untrustedInput.length === 0) return;
  const coverOf = coverIn(setup, evidence);
  yield describe({ untrustedInput, privateData, wayOut }, poisoned[0], ({ server, tool }) =>
    coverOf(server, tool.name),
  );
}

/** The plainest first, so that the finding's example is one that a reader recognises. */
function membersOf(leg: FlowLeg, members: readonly Member[]): Member[] {
  return [2, 1].flatMap((fit) => members.filter((member) => fitOf(member, leg) === fit));
}

/** What only its code shows is a side effect of the tool. */
function fitOf({ server, tool }: Member, leg: FlowLeg): Fit {
  const isInCode = capabilitiesInCode(server.code, tool.name).some((each) =>
    LEGS_IN_CODE[leg].includes(each),
  );
  return legsOf(tool)[leg] || (isInCode ? 1 : 0);
}

function describe(
  { untrustedInput, privateData, wayOut }: Flow,
  poisoned: Member | undefined,
  coverOf: (sink: Member) => Cover | undefined,
): Hit {
  const open = wayOut.filter((sink) => !coverOf(sink));
  const covered = wayOut.flatMap((sink) => {
    const by = coverOf(sink);
    return by ? refs([sink]).map((ref) => ({ ...ref, by })) : [];
  });
  const approved = open.find(({ server, tool }) => autoApprovalOf(server)(tool.name));
  const allowed = open.find(({ builtIn }) => builtIn);
  // The client's own tools are there to stay.
  const costOf = (leg: Member[]): number => leg.length + (leg.some(({ builtIn }) => builtIn) ? 1e6 : 0);
  const smallest = [open, untrustedInput, privateData].reduce((best, leg) =>
    costOf(leg) < costOf(best) ? leg : best,
  );
  const serversByLeg = [untrustedInput, privateData, wayOut].map(
    (leg) => new Set(leg.map(({ server }) => server)),
  );
  const involved = new Set(serversByLeg.flatMap((leg) => [...leg]));
  const spansServers = new Set([...involved].map(identityOf)).size > 1;
  const reachesAccount = privateData.some(({ tool }) => can(tool, "read-remote"));
  const usual: Severity = spansServers || reachesAccount ? "medium" : "low";
  const baseSeverity = allowed?.builtIn
    ? gradeFor(allowed.builtIn.by, spansServers ? "high" : "medium")
    : usual;
  const ofServer = open.find(({ builtIn }) => !builtIn);
  const unasked = approved ?? allowed;
  const sinks = unasked ? [unasked] : [...open.filter(({ tool }) => can(tool, "send")), ...open, ...wayOut];
  const holdsWholeFlow = (server: ServerEvidence): boolean => serversByLeg.every((leg) => leg.has(server));
  const otherwise = [...involved].some(holdsWholeFlow) ? "" : ", or load these servers in different projects";
  const sentences = [
    `Text that comes in through ${labels(untrustedInput.slice(0, 1))} can lead the model to read private data with ${labels(privateData.slice(0, 1))} and send it out through ${labels(sinks.slice(0, 1))}.`,
    ...(unasked ? ["That exfiltration sink is auto-approved."] : []),
    ...coverSentences(covered, wayOut.length),
    ...(poisoned ? [`${labels([poisoned])} is poisoned.`] : []),
  ];
  const advice: Partial<Hit> =
    open.length === 0
      ? { severity: "info", fix: "Read each of those questions before you agree." }
      : {
          severity: approved || poisoned ? "high" : [baseSeverity, usual].sort(compareSeverity)[0],
          fix: allowed
            ? `Have the client ask before ${labels([allowed])}, or run "toolward hook --install".`
            : `Have the client ask before each sink ("toolward fix --spawn"), or switch off ${labels(smallest)}${otherwise}.`,
          remedy: ofServer && { kind: "disable-tools", tools: refs(smallest) },
        };
  return {
    ...advice,
    confidence: "medium",
    message: sentences.join(" "),
    evidence: `untrusted input: ${labels(untrustedInput)}; private data: ${labels(privateData)}; way out: ${labels(wayOut)}`,
    location:
      (sinks[0]?.builtIn ? ofServer : sinks[0])?.server.declared.origin?.location ??
      sinks[0]?.builtIn?.by.location,
    flow: {
      untrustedInput: refs(untrustedInput),
      privateData: refs(privateData),
      wayOut: refs(wayOut),
      switchOff: refs(smallest),
      covered: covered.length > 0 ? covered : undefined,
    },
  };
}

function coverSentences(covered: readonly { by: Cover }[], sinks: number): string[] {
  if (covered.length === 0) return [];
  const means = [...new Set(covered.map(({ by }) => COVER_WORDS[by]))].join(" or ");
  const count = `Of its ${sinks} sinks, ${covered.length} ${covered.length === 1 ? "is" : "are"}`;
  return [`${covered.length === sinks ? "Every sink is" : count} behind ${means}.`];
}

function refs(members: readonly Member[]): ToolRef[] {
  return members.map(({ server, tool }) => ({ server: server.declared.name, tool: tool.name }));
}

function labels(members: readonly Member[]): string {
  return listed(
    refs(members).map(({ server, tool }) => `${server}/${tool}`),
    MAX_NAMED,
  );
}
