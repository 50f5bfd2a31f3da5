import { basename } from "node:path";
import { approvedTools, settingsInForce } from "../../analysis/agent/permissions.ts";
import { shownValue } from "../../analysis/agent/secrets.ts";
import { isTelling } from "../../analysis/agent/variables.ts";
import type { AgentComponent, ComponentSummary } from "../../model/agent.ts";
import type { DeclaredServer, Skill } from "../../model/declared.ts";
import type { ServerStatus } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import type { Runs } from "../../model/launch.ts";
import type { Gap } from "../../model/location.ts";
import type { ServerSummary, SkillSummary } from "../../model/report.ts";
import { displayLocation, displayPath } from "../../platform/paths.ts";
import { groupBy } from "../../platform/text/order.ts";
import { looksLikeKey, redactTyped, redactUrl, redactWords } from "../../secrets/display.ts";
import { REDACTED, type Redactor } from "../../secrets/redactor.ts";

// The forms in which a report shows evidence: relative paths, and names without their values.

export function summariseServer(server: DeclaredServer, status: ServerStatus): ServerSummary {
  const { origin, launch } = server;
  const location = origin && displayLocation(origin.location);
  const runs = launch?.runs;
  const described = launch?.bridge
    ? `${redactUrl(launch.bridge.url)} through ${launch.bridge.name}`
    : runs && describe(runs);
  return {
    name: server.name,
    client: origin?.client,
    scope: origin?.scope,
    file: server.snapshot ? displayPath(server.snapshot) : location?.file,
    location,
    transport: server.transport,
    status,
    ...summariseEndpoint(server),
    runs: described,
    package: runs?.kind === "package" ? runs.package : undefined,
    image: runs?.kind === "image" ? describe(runs) : undefined,
    disabledReason: server.disabled,
    wrapped: server.wrapped,
  };
}

function summariseEndpoint({ endpoint }: DeclaredServer): Partial<ServerSummary> {
  if (!endpoint) return {};
  if (endpoint.transport !== "stdio")
    return { url: redactUrl(endpoint.url), headers: Object.keys(endpoint.headers) };
  const [command, ...args] = redactWords([endpoint.command, ...endpoint.args]);
  return { command, args, env: Object.keys(endpoint.env) };
}

function describe(runs: Runs): string {
  switch (runs.kind) {
    case "package": {
      const { ecosystem, name, version } = runs.package;
      return `${ecosystem}:${name}${version ? `@${version}` : ""}`;
    }
    case "git":
      return `${redactUrl(runs.url)}${runs.ref ? `#${runs.ref}` : ""}`;
    case "download":
      return redactUrl(runs.url);
    case "image":
      return `${runs.image}${runs.tag ? `:${runs.tag}` : ""}${runs.digest ? `@${runs.digest}` : ""}`;
    case "script":
      return displayPath(runs.path);
    case "module":
      return `Python module ${runs.name}`;
    case "program":
      return runs.command;
  }
}

export function summariseSkill({ name, client, folder, files }: Skill): SkillSummary {
  return { name, client, folder: displayPath(folder), files: files.length };
}

export function summariseComponents(components: readonly AgentComponent[]): ComponentSummary[] {
  const settings = components.filter((each) => each.kind === "setting");
  const places = groupBy(settings, ({ client, project }) => JSON.stringify([client, project]));
  const approved = [...places.values()].flatMap(([first]) =>
    approvedTools(settingsInForce(settings, first?.client, first?.project)),
  );
  const bySetting = groupBy(approved, ({ by }): AgentComponent => by);
  return components.map((component) => {
    const tools = bySetting.get(component)?.map(({ tool }) => tool);
    return { ...summariseComponent(component), approves: tools && [...new Set(tools)] };
  });
}

function summariseComponent(component: AgentComponent): ComponentSummary {
  const { kind, name, client, scope, setBy } = component;
  const location = displayLocation(component.location);
  const summary = {
    kind,
    name,
    client,
    scope,
    setBy,
    file: location.file,
    location,
    detail: detailOf(component),
    disabled: component.isOff || undefined,
  };
  if (component.kind === "setting") return summary;
  if (component.kind !== "hook") return { ...summary, role: component.role };
  const { type, trigger, matcher, scripts } = component;
  return {
    ...summary,
    type,
    trigger,
    matcher,
    scripts: scripts.map((script) => displayPath(script.location.file)),
  };
}

/** Of a variable that only tunes something, the name says enough. */
function detailOf(component: AgentComponent): string | undefined {
  if (component.kind === "setting" && !isTelling(component)) return undefined;
  const values = component.kind === "hook" ? component.values.slice(0, 1) : component.values;
  return values.map(shownValue).join(", ") || undefined;
}

export function shownGap(gap: Gap): Gap {
  const { code, server, reason, hint, stderr, file, location, named } = gap;
  const place = { file: file && displayPath(file), location: location && displayLocation(location) };
  if (!named || !file) return { code, server, reason, hint, stderr, ...place, named };
  const hide = (text: string): string => redactTyped(text, [basename(file)]);
  return { code, server, reason: hide(reason), hint, stderr, ...place, file: hide(displayPath(file)), named };
}

export function shownPlaces(searched: readonly { path: string }[]): string[] {
  const places = new Set(searched.map(({ path }) => displayPath(path)));
  return [...places].map((place) => (looksLikeKey(place) ? REDACTED : place));
}

export function shownFinding(finding: Finding, redactor: Redactor): Finding {
  const { subject, evidence, marks, location, trace } = finding;
  return {
    ...finding,
    subject: subject.kind === "config" ? { ...subject, name: displayPath(subject.name) } : subject,
    // A rule may decode a secret, and hiding it moves the offending words.
    marks: marks && redactor.text(evidence) === evidence ? marks : undefined,
    trace: trace?.map((step) => ({ ...step, file: displayPath(step.file) })),
    location: location && displayLocation(location),
  };
}
