import { isGap } from "../../analysis/health/signals/part.ts";
import type { LookupOptions } from "../../collect/registries/http/client.ts";
import { type ServerTarget, targetOfServer } from "../../collect/registries/server-target.ts";
import { gapOn, type ServerCollection } from "../../collect/servers/collect.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { HealthReport } from "../../model/health.ts";
import type { Gap } from "../../model/location.ts";
import type { ScannedServer } from "../../model/scan.ts";
import { listed } from "../../platform/text/phrases.ts";
import { checkTargets } from "../check.ts";
import { addDependencies, installedCopyOf } from "./dependencies.ts";

const MAX_PARTS_NAMED = 4;

export interface ServerHealth extends Pick<ScannedServer, "lookup" | "reason" | "health"> {
  gaps: Gap[];
}

/** The health of what each server runs, in order. Servers that run the same thing share one check. */
export async function healthOfServers(
  declared: readonly DeclaredServer[],
  options: LookupOptions = {},
): Promise<ServerHealth[]> {
  const plans = declared.map(planOf);
  const targets = new Map(
    plans.flatMap((plan) => ("target" in plan ? [[JSON.stringify(plan.target), plan.target]] : [])),
  );
  const results = await checkTargets([...targets.values()], options);
  const resultOf = new Map([...targets.keys()].map((key, index) => [key, results[index]]));
  return declared.map((server, index): ServerHealth => {
    const plan = plans[index] as ServerTarget;
    const on = (gaps: Gap[]): Gap[] => gaps.map((gap) => gapOn(server, gap));
    if (!("target" in plan)) {
      const isMissed = plan.lookup === "not-checked" && !server.disabled;
      return { ...plan, gaps: on(isMissed ? unchecked(`Its health was not checked. ${plan.reason}`) : []) };
    }
    const result = resultOf.get(JSON.stringify(plan.target)) as (typeof results)[number];
    const caveats = plan.caveat ? unchecked(plan.caveat) : [];
    if (!("reason" in result))
      return { lookup: "checked", health: result, gaps: on([...gapsOf(result), ...caveats]) };
    const gaps = on([{ ...result, code: "package-not-found" }, ...caveats]);
    return { lookup: "not-found", reason: result.reason, gaps };
  });
}

/** Adds each server's health to its evidence, and what could not be checked to the gaps. Returns notes on the run. */
export async function addHealth(collection: ServerCollection, options: LookupOptions): Promise<string[]> {
  const results = await healthOfServers(
    collection.servers.map(({ declared }) => declared),
    options,
  );
  for (const [index, server] of collection.servers.entries()) server.health = results[index]?.health;
  collection.gaps = collection.gaps.concat(results.flatMap(({ gaps }) => gaps));
  await addDependencies(collection, options);
  const cachedAt = results.find(({ health }) => health?.cachedAt)?.health?.cachedAt;
  return [
    ...(cachedAt ? [`Health comes from the cache; its oldest answer is from ${cachedAt}.`] : []),
    ...new Set(results.flatMap(({ health }) => health?.notes ?? [])),
  ];
}

function planOf(server: DeclaredServer): ServerTarget {
  const plan = targetOfServer(server);
  if (!("target" in plan) || plan.target.ecosystem === "github") return plan;
  return { ...plan, target: { ...plan.target, installed: installedCopyOf(server) } };
}

function gapsOf({ partial, gaps, signals }: HealthReport): Gap[] {
  if (!partial) return [];
  if (gaps.length > 0)
    return gaps.map((gap) =>
      gap.code === "health-not-checked"
        ? { ...gap, reason: `Health is not fully checked: ${gap.reason}` }
        : gap,
    );
  const parts = signals.flatMap((signal) => signal.parts).filter(isGap);
  const names = parts.map(({ name }) => name);
  const causes = listed([...new Set(parts.map(({ detail }) => detail))]);
  return unchecked(`Could not check its ${listed(names, MAX_PARTS_NAMED)}: ${causes}.`);
}

function unchecked(reason: string): Gap[] {
  return [{ code: "health-not-checked", reason }];
}
