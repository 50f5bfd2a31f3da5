import type { DeclaredServer, Scope } from "../../model/declared.ts";
import { displayPath } from "../../platform/paths.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { Effect } from "./client.ts";
import type { ReadConfig } from "./config-file.ts";
import type { Source } from "./locate.ts";
import { compareFiles, compareStrength, isCopy, rankOf, withSlashes } from "./ranking.ts";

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
    const settings = own.filter(({ source }) => holdsSettings(source));
    const byProject = groupBy(settings, ({ source }) => source.project);
    for (const server of client.settings ? servers : []) {
      const home = server.origin?.project ?? project;
      const file = server.origin?.location.file;
      const ownFile = copies.has(file ?? "") ? settings.filter(({ source }) => source.file === file) : [];
      const bearing = [...new Set([undefined, home])]
        .flatMap((key) => byProject.get(key) ?? [])
        .filter(({ source }) => !copies.has(source.file))
        .sort(weakestFirst)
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

function weakestFirst({ source: a }: ReadConfig, { source: b }: ReadConfig): number {
  return WEAKEST_FIRST.indexOf(a.scope) - WEAKEST_FIRST.indexOf(b.scope) || compareFiles(a.file, b.file);
}

function applyEffect(server: DeclaredServer, effect: Effect): void {
  const { disabled, disabledTools = [], enabledTools, askedTools = [], autoApprovals = [] } = effect;
  if (disabled) server.disabled ??= disabled;
  if (effect.fixedLaunch) server.fixedLaunch ??= effect.fixedLaunch;
  if (effect.ignoresToolSwitch) server.ignoresToolSwitch = true;
  server.disabledTools = server.disabledTools.concat(disabledTools);
  server.enabledTools ??= enabledTools;
  if (askedTools.length > 0) server.askedTools = askedTools.concat(server.askedTools ?? []);
  server.autoApprovals = server.autoApprovals.concat(autoApprovals);
}

function applyPrecedence(
  sameName: DeclaredServer[],
  copies: ReadonlySet<string>,
  project: string | undefined,
  cwd: string,
): void {
  // An entry without a command counts only as a switch; one that is off leaves the other entry in doubt, so live.
  const overriders = groupBy(
    sameName
      .filter(
        (each) => rankOf(each) >= 0 && (each.isMerged || Boolean(each.endpoint) !== Boolean(each.disabled)),
      )
      .sort(compareStrength),
    ({ origin }) => origin?.project,
  );
  for (const server of sameName) {
    const rivals = [undefined, server.origin?.project ?? project].flatMap((key) => overriders.get(key) ?? []);
    const hasSay = ({ origin }: DeclaredServer) =>
      !copies.has(origin?.location.file ?? "") || origin?.location.file === server.origin?.location.file;
    const isStronger = (rival: DeclaredServer) =>
      copies.has(server.origin?.location.file ?? "")
        ? rankOf(rival) < rankOf(server)
        : compareStrength(rival, server) < 0;
    const winner = rivals.find((rival) => isStronger(rival) && hasSay(rival))?.origin;
    if (winner)
      server.disabled ??= `overridden by the ${winner.scope} entry in ${displayPath(winner.location.file, cwd)}`;
  }
}
