import type { DeclaredServer, Scope } from "../../model/declared.ts";
import { displayPath } from "../../platform/paths.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { Effect } from "./client.ts";
import type { ReadConfig } from "./config-file.ts";
import type { Source } from "./locate.ts";
import { matchEnding, segmentsOf } from "./patterns.ts";
import { clientWithId } from "./registry.ts";

/**
 * Files whose entries override no others: an agent's load only with that agent, a dev container's only in
 * it, and defaults yield to everything. From its settings and permissions a client loads no servers at all.
 */
const STANDS_APART =
  /\/(?:\.\w+\/agents\/.+|[\w-]*agents\/[^/]+|\.claude\/settings[^/]*|permissions\.json)$|(?:marketplace|system-defaults|devcontainer(?:-feature)?)\.json$/;
const WEAKEST_FIRST: Scope[] = ["user", "project", "local", "managed"];

/**
 * Applies what the clients' settings say about each server, then precedence. `project` is the one
 * folder that is being audited, if there is just one: only there does a project's word on a
 * user-level server settle whether it is loaded.
 */
export function applySettings(files: readonly ReadConfig[], project: string | undefined, cwd: string): void {
  for (const [client, own] of groupBy(files, ({ source }) => source.client)) {
    const servers = own.flatMap((file) => file.servers);
    const copies = new Set(own.filter(({ source }) => isCopy(source)).map(({ source }) => source.file));
    const settings = own
      .filter(({ source }) => holdsSettings(source))
      .sort((a, b) => WEAKEST_FIRST.indexOf(a.source.scope) - WEAKEST_FIRST.indexOf(b.source.scope));
    const byProject = groupBy(settings, ({ source }) => source.project);
    for (const server of client.settings ? servers : []) {
      const home = server.origin?.project ?? project;
      const file = server.origin?.location.file;
      const ownFile = copies.has(file ?? "") ? settings.filter(({ source }) => source.file === file) : [];
      const bearing = [...new Set([undefined, home])]
        .flatMap((key) => byProject.get(key) ?? [])
        .filter(({ source }) => !copies.has(source.file))
        .concat(ownFile);
      const roots = bearing.flatMap(({ root }) => root ?? []);
      for (const root of roots) applyEffect(server, client.settings?.(root, server, home, roots) ?? {});
    }
    for (const sameName of groupBy(servers, ({ name }) => name).values())
      applyPrecedence(sameName, copies, project, cwd);
  }
}

/** A key in any other file is no setting, since the client does not look for it there. */
export function holdsSettings({ client, file }: Source): boolean {
  return client.settingsFiles?.test(withSlashes(file)) ?? true;
}

/** A project's file that lies where its client does not look. It has a say about its own servers alone. */
function isCopy({ client, file, project }: Source): boolean {
  const segments = segmentsOf(file);
  return project !== undefined && !client.project?.some((path) => matchEnding(path.split("/"), segments) > 0);
}

function withSlashes(file: string): string {
  return file.replaceAll("\\", "/");
}

function applyEffect(server: DeclaredServer, effect: Effect): void {
  const { disabled, disabledTools = [], enabledTools, autoApprovals = [] } = effect;
  if (disabled) server.disabled ??= disabled;
  server.disabledTools = server.disabledTools.concat(disabledTools);
  server.enabledTools ??= enabledTools;
  server.autoApprovals = server.autoApprovals.concat(autoApprovals);
}

function applyPrecedence(
  sameName: DeclaredServer[],
  copies: ReadonlySet<string>,
  project: string | undefined,
  cwd: string,
): void {
  const order = clientWithId(sameName[0]?.origin?.client).precedence ?? [];
  const rankOf = ({ origin }: DeclaredServer) =>
    origin && !STANDS_APART.test(withSlashes(origin.location.file)) ? order.indexOf(origin.scope) : -1;
  // An entry without a command counts only as a switch; one that is off leaves the other entry in doubt, so live.
  const overriders = groupBy(
    sameName.filter((each) => rankOf(each) >= 0 && Boolean(each.endpoint) !== Boolean(each.disabled)),
    ({ origin }) => origin?.project,
  );
  for (const server of sameName) {
    const rivals = [undefined, server.origin?.project ?? project].flatMap((key) => overriders.get(key) ?? []);
    const hasSay = ({ origin }: DeclaredServer) =>
      !copies.has(origin?.location.file ?? "") || origin?.location.file === server.origin?.location.file;
    const winner = rivals.find((rival) => rankOf(rival) < rankOf(server) && hasSay(rival))?.origin;
    if (winner)
      server.disabled ??= `overridden by the ${winner.scope} entry in ${displayPath(winner.location.file, cwd)}`;
  }
}
