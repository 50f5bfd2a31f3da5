import type { DeclaredServer, Skill } from "../../model/declared.ts";
import type { ServerStatus } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import type { Runs } from "../../model/launch.ts";
import type { Gap } from "../../model/location.ts";
import type { ServerSummary, SkillSummary } from "../../model/report.ts";
import { displayLocation, displayPath } from "../../platform/paths.ts";
import { redactUrl, redactWords } from "../../secrets/display.ts";
import type { Redactor } from "../../secrets/redactor.ts";

// Evidence holds secrets and absolute paths. These give the forms that a report may show.

export function summariseServer(
  server: DeclaredServer,
  status: ServerStatus,
  redactor: Redactor,
): ServerSummary {
  const { origin, launch } = server;
  const location = origin && displayLocation(origin.location);
  const runs = launch?.runs;
  const described = launch?.bridge
    ? `${redactUrl(launch.bridge.url)} through ${launch.bridge.name}`
    : runs && describe(runs);
  return {
    name: redactor.text(server.name),
    client: origin?.client,
    scope: origin?.scope,
    file: server.snapshot ? displayPath(server.snapshot) : location?.file,
    location,
    transport: server.transport,
    status,
    ...summariseEndpoint(server, redactor),
    runs: described && redactor.text(described),
    package: runs?.kind === "package" ? redactor.json(runs.package) : undefined,
    image: runs?.kind === "image" ? redactor.text(describe(runs)) : undefined,
    disabledReason: server.disabled && redactor.text(server.disabled),
    wrapped: server.wrapped,
  };
}

function summariseEndpoint({ endpoint }: DeclaredServer, redactor: Redactor): Partial<ServerSummary> {
  if (!endpoint) return {};
  if (endpoint.transport !== "stdio") {
    const headers = Object.keys(endpoint.headers).map(redactor.text);
    return { url: redactor.text(redactUrl(endpoint.url)), headers };
  }
  const [command, ...args] = redactWords([endpoint.command, ...endpoint.args]).map(redactor.text);
  return { command, args, env: Object.keys(endpoint.env).map(redactor.text) };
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

export function summariseSkill({ name, client, folder, files }: Skill, redactor: Redactor): SkillSummary {
  return { name: redactor.text(name), client, folder: displayPath(folder), files: files.length };
}

export function shownGap(
  { code, server, reason, hint, stderr, file, location, named }: Gap,
  redactor: Redactor,
): Gap {
  return {
    code,
    server: server && redactor.text(server),
    reason: redactor.text(reason),
    hint: hint && redactor.text(hint),
    stderr: stderr && redactor.text(stderr),
    file: file && displayPath(file),
    location: location && displayLocation(location),
    named,
  };
}

export function shownPlaces(searched: readonly { path: string }[]): string[] {
  return [...new Set(searched.map(({ path }) => displayPath(path)))];
}

/** Rules only see hidden secrets, but may decode one; hence this second pass over their free text. */
export function shownFinding(finding: Finding, redactor: Redactor): Finding {
  const { server, subject, field, message, fix, location } = finding;
  const evidence = redactor.text(finding.evidence);
  return {
    ...finding,
    server: server && redactor.text(server),
    subject: {
      ...subject,
      name: redactor.text(subject.kind === "config" ? displayPath(subject.name) : subject.name),
    },
    field: field && redactor.text(field),
    message: redactor.text(message),
    evidence,
    marks: evidence === finding.evidence ? finding.marks : undefined,
    fix: redactor.text(fix),
    location: location && displayLocation(location),
  };
}
