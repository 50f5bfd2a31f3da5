import type { DeclaredServer } from "../../model/declared.ts";
import { displayPath } from "../../platform/paths.ts";
import { groupBy } from "../../platform/text/order.ts";
import type { ReadConfig } from "./config-file.ts";
import { clientWithId } from "./registry.ts";

/** An agent's own servers load only with that agent, and defaults yield to everything, so neither takes part. */
const STANDS_APART =
  /[\\/](?:\.\w+[\\/]agents[\\/].+|[\w-]*agents[\\/][^\\/]+)$|marketplace\.json$|system-defaults\.json$/;

/**
 * Applies what the clients' settings say about each server, then precedence. `project` is the one
 * folder that is being audited, if there is just one: only there does a project's word on a
 * user-level server settle whether it is loaded.
 */
export function applySettings(files: readonly ReadConfig[], project: string | undefined, cwd: string): void {
  for (const [client, own] of groupBy(files, ({ source }) => source.client)) {
    const servers = own.flatMap((file) => file.servers);
    const byProject = groupBy(own, ({ source }) => source.project);
    for (const server of client.settings ? servers : []) {
      const home = server.origin?.project ?? project;
      for (const key of new Set([undefined, home])) {
        for (const file of byProject.get(key) ?? []) applyFile(file, server, home);
      }
    }
    for (const namesakes of groupBy(servers, ({ name }) => name).values())
      applyPrecedence(namesakes, project, cwd);
  }
}

function applyFile({ root, source }: ReadConfig, server: DeclaredServer, project: string | undefined): void {
  if (!root) return;
  const {
    disabled,
    disabledTools = [],
    enabledTools,
    autoApprovals = [],
  } = source.client.settings?.(root, server, project) ?? {};
  if (disabled) server.disabled ??= disabled;
  server.disabledTools = server.disabledTools.concat(disabledTools);
  server.enabledTools ??= enabledTools;
  server.autoApprovals = server.autoApprovals.concat(autoApprovals);
}

function applyPrecedence(namesakes: DeclaredServer[], project: string | undefined, cwd: string): void {
  const order = clientWithId(namesakes[0]?.origin?.client).precedence ?? [];
  const rankOf = ({ origin }: DeclaredServer) =>
    origin && !STANDS_APART.test(origin.location.file) ? order.indexOf(origin.scope) : -1;
  // An entry without a command counts only as a switch; one that is off leaves its namesake in doubt, so live.
  const overriders = groupBy(
    namesakes.filter((each) => rankOf(each) >= 0 && Boolean(each.endpoint) !== Boolean(each.disabled)),
    ({ origin }) => origin?.project,
  );
  for (const server of namesakes) {
    const rivals = [undefined, server.origin?.project ?? project].flatMap((key) => overriders.get(key) ?? []);
    const winner = rivals.find((rival) => rankOf(rival) < rankOf(server))?.origin;
    if (winner)
      server.disabled ??= `overridden by the ${winner.scope} entry in ${displayPath(winner.location.file, cwd)}`;
  }
}
