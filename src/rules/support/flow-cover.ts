import type { Evidence } from "../../model/component.ts";
import type { ServerEvidence, Setup } from "../../model/evidence.ts";
import type { Cover } from "../../model/finding.ts";
import { matchesWildcard } from "../../platform/text/names.ts";
import { hasHook } from "./own-hook.ts";
import { askRuleOf } from "./tools.ts";

/** Tells what puts a question before a call of a tool in this set-up, if anything does. */
export function coverIn(
  setup: Setup,
  evidence: Evidence,
): (server: ServerEvidence, tool: string) => Cover | undefined {
  const isHooked = hasHook(setup, evidence);
  const { recordingServers = [] } = evidence.expectations;
  return (server, tool) => {
    if (askRuleOf(server)(tool)) return "ask-rule";
    const onlyRecords = recordingServers.some((pattern) => matchesWildcard(pattern, server.declared.name));
    return isHooked && !onlyRecords ? "hook" : undefined;
  };
}
