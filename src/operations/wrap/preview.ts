import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { declareEndpoint } from "../../collect/discover/declare.ts";
import { discoverConfigs } from "../../collect/discover/discover.ts";
import { collectServers } from "../../collect/servers/collect.ts";
import { projectFoldersOf, whyNotTheUsers } from "../../fix/ownership.ts";
import { readBaselines } from "../../guard/enforcement/approvals.ts";
import { Evaluator } from "../../guard/enforcement/evaluator.ts";
import type { GuardOptions } from "../../guard/enforcement/options.ts";
import { definitionOf, isPinned, PARTS, type Part } from "../../guard/enforcement/parts.ts";
import { secretsAround } from "../../guard/proxy/secrets.ts";
import { eventsOf, listSessions, type RecordedSession } from "../../guard/trace/reader.ts";
import { type Approved, LOCKFILE_NAME } from "../../model/approval.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { messageOf } from "../../model/errors.ts";
import { listOf, objectOf } from "../../model/json.ts";
import type { Surface } from "../../model/surface.ts";
import { restoreCommand } from "../../model/trace.ts";
import type { ServerPreview } from "../../model/wrapping.ts";
import { shownCommand } from "../../platform/text/phrases.ts";
import { secretsOfServer } from "../../secrets/known.ts";
import { createRedactor, type Redactor } from "../../secrets/redactor.ts";
import { type GuardConfig, loadGuardConfig } from "./guard.ts";
import type { WrappingOptions } from "./install.ts";

export interface PreviewOptions extends Pick<WrappingOptions, "paths" | "user" | "servers"> {
  guard?: GuardOptions;
  /** Start the servers for their lists. Without it, only what is stored is read. */
  spawn?: boolean;
  forwardEnv?: boolean;
}

interface Known {
  source: NonNullable<ServerPreview["source"]>;
  definitions(part: Part): Approved[];
}

const ALL_PARTS = Object.keys(PARTS) as Part[];

/** What the guard would withhold from each server that `wrap --install` puts behind it. It stores nothing. */
export async function previewGuard(options: PreviewOptions): Promise<ServerPreview[]> {
  const { paths, user, servers: names } = options;
  const { servers } = await discoverConfigs({ paths, user, skills: false });
  const projects = projectFoldersOf(servers);
  const chosen = servers.filter(
    (server) =>
      (names?.includes(server.name) ?? true) &&
      server.endpoint &&
      (server.transport === "stdio" || server.wrapped) &&
      !whyNotTheUsers(server.origin?.location.file ?? "", server.origin?.scope, projects),
  );
  // Several clients may read the same entry.
  const distinct = new Map(chosen.map((each) => [JSON.stringify([each.name, each.endpoint]), each]));
  const sessions = listSessions([]);
  const previews: ServerPreview[] = [];
  for (const server of distinct.values()) {
    const redactor = createRedactor([
      ...secretsOfServer(server),
      ...secretsAround(server.endpoint as Endpoint),
    ]);
    const outcome = await previewServer(server, redactor, sessions, options).catch((error: unknown) => ({
      notChecked: messageOf(error),
    }));
    previews.push(redactor.json({ server: server.name, withheld: [], ...outcome }));
  }
  return previews;
}

async function previewServer(
  server: DeclaredServer,
  redactor: Redactor,
  sessions: readonly RecordedSession[],
  options: PreviewOptions,
): Promise<Partial<ServerPreview>> {
  const project = server.origin?.project;
  const inProject = project && join(project, LOCKFILE_NAME);
  const lockfile = options.guard?.lockfile ?? (inProject && existsSync(inProject) ? inProject : undefined);
  // As the guard sees it, which knows nothing of the config.
  const declared = declareEndpoint(server.name, server.endpoint as Endpoint);
  const config = await loadGuardConfig(declared, redactor, { ...options.guard, lockfile }, project);
  if (config.refusal) return { refusal: config.refusal };
  const known = options.spawn
    ? await listed(server, options)
    : (traced(config, sessions) ?? approved(config));
  if (!known)
    return {
      notChecked: "No pin, lockfile or trace holds the tools. --spawn starts each server to list them.",
    };

  const evaluator = new Evaluator({ ...config, redactor, credentials: [] });
  const toolNames = known.definitions("tools").map(({ name }) => name);
  const withheld = ALL_PARTS.flatMap((part) => {
    const definitions = known.definitions(part);
    const baselines = isPinned(part) ? readBaselines(config, part) : [];
    const violations = evaluator.definitions(part, definitions, baselines, toolNames);
    return definitions.flatMap(({ name, hash }): ServerPreview["withheld"] => {
      const violation = violations.get(hash);
      if (!violation || violation.isDoubtful) return [];
      const { reason, rule, message, evidence, definition } = violation;
      const command = definition && `${restoreCommand(definition.id)} ${sameSearch(server, options)}`;
      const subject = { kind: PARTS[part].kind, name };
      return [{ action: "withheld", reason, rule, subject, message, evidence, definition, command }];
    });
  });
  return { source: known.source, withheld };
}

/** The arguments with which `--restore` finds the same definition. */
function sameSearch({ name }: DeclaredServer, options: PreviewOptions): string {
  const { paths = [], user, spawn, forwardEnv } = options;
  const flags = [user && "--user", spawn && "--spawn", forwardEnv && "--forward-env"];
  return shownCommand([
    "--server",
    name,
    ...flags.flatMap((flag) => flag || []),
    ...paths.map((path) => resolve(path)),
  ]);
}

async function listed(server: DeclaredServer, { forwardEnv }: PreviewOptions): Promise<Known> {
  const { servers, gaps } = await collectServers([server], { spawn: true, forwardEnv });
  const surface = servers[0]?.sent;
  if (!surface || gaps.some(({ code }) => code === "incomplete-list"))
    throw new Error(gaps[0]?.reason ?? "It is switched off.");
  return knownFrom("listing", surface);
}

/** The tools of its latest session. Under the guard a trace lacks what was withheld, and the pin has it. */
function traced({ launch }: GuardConfig, sessions: readonly RecordedSession[]): Known | undefined {
  const session = sessions.findLast(({ header }) => header.launch === launch);
  if (!session || session.header.guard) return undefined;
  let surface: Partial<Surface> = {};
  let isWhole = false;
  for (const event of eventsOf(session, { payloads: true, gaps: [] })) {
    if (event.type !== "request" || event.outcome !== "ok") continue;
    const { params, result } = event.payload ?? {};
    const { instructions, serverInfo, tools, nextCursor } = objectOf(result?.value);
    if (event.method === "initialize" || event.method === "server/discover")
      surface = { ...surface, instructions, serverInfo } as Partial<Surface>;
    if (event.method !== "tools/list") continue;
    // A definition that was cut, or lost a secret, has another hash than the guard will see.
    if (!result || result.cut || result.redacted) return undefined;
    const earlier = objectOf(params?.value).cursor == null ? [] : (surface.tools ?? []);
    surface.tools = earlier.concat(listOf(tools) as Surface["tools"]);
    isWhole = !nextCursor;
  }
  return isWhole ? knownFrom("trace", surface) : undefined;
}

function approved(config: GuardConfig): Known | undefined {
  const [tools] = readBaselines(config, "tools");
  const definitions = (part: Part): Approved[] =>
    (isPinned(part) && readBaselines(config, part)[0]?.entries) || [];
  // A lockfile that does not list the server tells nothing of its tools.
  if (tools?.source === "lockfile" && tools.entries.length === 0)
    throw new Error(
      "The lockfile approves no tool of it, so all would be withheld. --spawn starts it to list them.",
    );
  return tools && { source: tools.source, definitions };
}

function knownFrom(source: Known["source"], surface: Partial<Surface>): Known {
  const definitions = (part: Part): Approved[] =>
    [surface[part] || []].flat().flatMap((entry) => definitionOf(part, entry) ?? []);
  return { source, definitions };
}
