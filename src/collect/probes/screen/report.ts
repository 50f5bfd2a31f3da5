import { hashDefinition, surfaceHashOf } from "../../../model/hash.ts";
import type { ScreenCheckId, ScreenReport } from "../../../model/screen.ts";
import { sentence, shortened } from "../../../platform/text/phrases.ts";
import type { Redactor } from "../../../secrets/redactor.ts";
import type { ConnectError } from "../../connect/errors.ts";
import { loginChecks, optOutCheck } from "./access.ts";
import type { RequestBudget } from "./budget.ts";
import { check } from "./check.ts";
import { compatibilityCheck } from "./compatibility.ts";
import { latencyChecks, latencyOf } from "./latency.ts";
import { nameChecks } from "./names.ts";
import type { Observation } from "./observe.ts";
import { protocolChecks } from "./protocol.ts";
import { schemaChecks } from "./schemas.ts";

/** Twice what the protocol allows, so that a name cannot carry a whole text into the report. */
const MAX_NAME_CHARACTERS = 256;

const ABOUT_TOOLS: ScreenCheckId[] = [
  "duplicate-names",
  "similar-names",
  "input-schemas",
  "output-schemas",
  "client-compatibility",
  "description-lint",
];
const NEED_A_SESSION: ScreenCheckId[] = [
  "discovery",
  "pagination",
  "cache-hints",
  "stable-order",
  ...ABOUT_TOOLS,
  "discovery-latency",
  "list-latency",
];

/** The part of a report that depends on what the server did. */
export type Results = Omit<ScreenReport, "schemaVersion" | "target" | "requests" | "notice">;

export async function resultsOf(seen: Observation, redactor: Redactor): Promise<Results> {
  const { facts, cut } = seen;
  const shownName = (name: string): string => shortened(redactor.text(name), MAX_NAME_CHARACTERS);
  const hashes = seen.tools.map((tool) => ({ name: shownName(tool.name), hash: hashDefinition(tool) }));
  const tools = seen.tools.map((tool, index) => ({ ...tool, name: hashes[index]?.name ?? "" }));
  const lint = (await import("./lint.ts")).lintTools(tools);
  const aboutTools = [
    ...nameChecks(tools),
    ...(await schemaChecks(tools, facts.era === "modern")),
    compatibilityCheck(tools),
    lint.check,
  ];
  const withinReach = aboutTools.map((each) =>
    cut && each.status === "pass"
      ? check(each.id, "not-checked", `The list is incomplete. So far: ${each.detail}`)
      : each,
  );
  return {
    outcome: "screened",
    transport: facts.transport,
    protocolVersion: facts.protocolVersion,
    surfaceHash: cut ? null : surfaceHashOf(hashes.map(({ hash }) => hash)),
    tools: hashes,
    checks: redactor.json([...protocolChecks(seen), ...withinReach, ...latencyChecks(seen)]),
    lint: redactor.json(lint.hits),
    latency: { discovery: latencyOf(seen.discoveryMs), list: latencyOf(seen.listMs) },
  };
}

export function resultsOfOptOut(how: NonNullable<RequestBudget["optOut"]>): Results {
  return unlisted("refused", [optOutCheck(how)], "The server has opted out.");
}

export function resultsOfFailure({ kind, summary }: ConnectError, budget: RequestBudget): Results {
  if (kind === "protected")
    return unlisted("protected", loginChecks(budget.challenge), "It is behind the login.");
  return unlisted(
    "unreachable",
    [check("reachable", "fail", sentence(summary))],
    "The server could not be examined.",
  );
}

function unlisted(outcome: Results["outcome"], made: Results["checks"], why: string): Results {
  const checks = [...made, ...NEED_A_SESSION.map((id) => check(id, "not-checked", why))];
  return { outcome, surfaceHash: null, tools: [], checks, lint: [], latency: {} };
}
