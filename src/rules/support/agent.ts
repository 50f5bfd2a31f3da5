import { normalize } from "node:path";
import { isForeign, settingsInForce } from "../../analysis/agent/permissions.ts";
import { shownValue } from "../../analysis/agent/secrets.ts";
import type { AgentComponent, AgentOrigin, Setting, Written } from "../../model/agent.ts";
import { dataOf, type Evidence } from "../../model/component.ts";
import { SEVERITIES, type Severity } from "../../model/severity.ts";
import { memoize } from "../../platform/memoize.ts";
import { groupBy } from "../../platform/text/order.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Hit, Result } from "../rule.ts";

const WHO: Record<AgentOrigin["setBy"], string> = {
  project: "The project",
  plugin: "A plugin",
  user: "Your own set-up",
  administrator: "Your administrator",
};

/** Opens a message. */
export function whoSet({ setBy }: AgentOrigin): string {
  return WHO[setBy];
}

/** `severity` is for a project's or a plugin's choice. The user's own is a step lower, an administrator's two. */
export function gradeFor(origin: AgentOrigin, severity: Severity): Severity {
  const steps = isForeign(origin) ? 0 : origin.setBy === "user" ? 1 : 2;
  return SEVERITIES[SEVERITIES.indexOf(severity) + steps] ?? "info";
}

/** The place and the words of one value. */
export function at(value: Written): Pick<Hit, "location" | "evidence"> {
  const shown = shortened(shownValue(value), 400);
  return { location: value.location, evidence: value.key ? `${value.key}=${shown}` : shown };
}

/** Offers to remove a value, where its file can be edited and is no one else's. */
export function removal({ setBy, location }: AgentComponent, { path }: Written): Pick<Hit, "remedy"> {
  const isEditable = path && (setBy === "project" || setBy === "user") && !location.file.endsWith(".md");
  return isEditable ? { remedy: { kind: "remove-setting", path } } : {};
}

const settingsByProject = memoize((evidence: Evidence) =>
  groupBy(dataOf(evidence, "setting"), ({ project }) => project),
);

export function inForceAt(
  evidence: Evidence,
  { client, project }: Pick<Partial<AgentOrigin>, "client" | "project">,
): Setting[] {
  const all = [...new Set([undefined, project])].flatMap(
    (each) => settingsByProject(evidence).get(each) ?? [],
  );
  return settingsInForce(all, client, project);
}

const hostileHooksByFile = memoize((evidence: Evidence) =>
  groupBy(
    dataOf(evidence, "hook").filter(({ code }) => code?.acts.length),
    ({ location }) => location.file,
  ),
);

/** A hook in a Markdown file is also read as its text. A lesser finding there would only repeat the hook's own. */
export function withoutRepeatsOfHooks(results: Result[], evidence: Evidence): Result[] {
  return results.filter((result) => {
    if (!("severity" in result) || result.severity !== "medium" || !result.location) return true;
    const { file, line } = result.location;
    return !hostileHooksByFile(evidence)
      .get(normalize(file))
      ?.some(
        ({ location, action }) => line >= location.line && line <= location.line + action.split("\n").length,
      );
  });
}
