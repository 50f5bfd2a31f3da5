import { resolve } from "node:path";
import { declareEndpoint } from "../collect/discover/declare.ts";
import { type CollectOptions, collectServers, type ServerCollection } from "../collect/servers/collect.ts";
import type { ConnectAllOptions } from "../collect/servers/connect-all.ts";
import { nameOf } from "../collect/servers/server-name.ts";
import { endpointOf, type Target } from "../collect/servers/target.ts";
import { ToolwardError } from "../model/errors.ts";
import type { Redacted } from "../model/redacted.ts";
import type { AuditReport } from "../model/report.ts";
import type { Run } from "./audit-report/build.ts";
import { loadPolicyAndBaseline, type PolicyOptions } from "./audit-report/policy.ts";
import { withRulesPreloaded } from "./audit-report/preload.ts";

export interface InspectOptions
  extends PolicyOptions,
    Omit<CollectOptions, "spawn" | "network" | "forwardEnv" | "concurrency"> {
  /** The server to start or contact. Naming it is consent. */
  target?: Target;
  /** Saved surfaces, in place of a target. Each is checked alone, and nothing is pinned. */
  snapshots?: string[];
  /** Folders, files, archives, `npm:NAME@VERSION` or `pypi:NAME@VERSION`, in place of a target. Their code is read, and never run. */
  source?: string[];
  /** What to call the server. */
  name?: string;
  /** Compare with the server's pin, and pin it on first sight. Default: true. */
  pin?: boolean;
  /** Approve what has changed since the pin. */
  accept?: boolean;
  /** Save what the server listed to this file. */
  save?: string;
}

/** Lists and checks one server, and tells what has changed since it was first seen. */
export async function inspect(options: InspectOptions): Promise<Redacted<AuditReport>> {
  const {
    target,
    snapshots = [],
    source = [],
    reach = true,
    sandbox,
    connectTimeoutMs,
    signal,
    onProgress,
  } = options;
  if ([target, snapshots[0], source[0]].filter((each) => each !== undefined).length !== 1) {
    const hint = 'For example: "toolward inspect -- npx -y SERVER".';
    throw new ToolwardError(
      "usage",
      "Name one server: a command, a URL, --snapshot files, or a --source.",
      hint,
    );
  }
  if (options.save !== undefined && snapshots.length + source.length > 1) {
    throw new ToolwardError("usage", "--save takes one server.", "Name a single snapshot or source.");
  }
  if (options.accept && (target === undefined || options.pin === false)) {
    const hint = "Name the server's command or URL, and leave out --no-pin.";
    throw new ToolwardError("usage", "--accept approves a pin, and this run uses none.", hint);
  }
  if (options.sandbox && (target === undefined || endpointOf(target).transport !== "stdio")) {
    const hint = "Leave out --sandbox: a remote server, a snapshot and a source do not run here.";
    throw new ToolwardError("usage", "Only a local server can be confined.", hint);
  }
  const policy = await loadPolicyAndBaseline(options, [process.cwd()]);
  const collection =
    target === undefined
      ? await collectFiles(options)
      : await withRulesPreloaded(
          collectTarget(target, { reach, sandbox, connectTimeoutMs, signal, onProgress }, options.name),
        );
  // What follows is loaded only now, so that the server is started sooner.
  const { servers, gaps, redactor } = collection;
  const setups = servers.map((server) => ({ name: server.declared.name, servers: [server] }));
  const collected: Run = { servers, setups, gaps, notes: [], redactor };

  const [server] = servers;
  if (server?.surface && options.pin !== false)
    await (await import("./approval/pin.ts")).pin(server, collection, collected, options.accept);
  if (server?.surface && options.save !== undefined) {
    (await import("../store/snapshot.ts")).writeSnapshot(resolve(options.save), server.surface);
    collected.notes.push(`Saved a snapshot to ${options.save}.`);
  }
  return (await import("./audit-report/build.ts")).buildAuditReport(collected, policy);
}

async function collectFiles({
  snapshots = [],
  source = [],
  name,
  signal,
}: InspectOptions): Promise<ServerCollection> {
  if (source.length === 0)
    return (await import("../collect/servers/snapshots.ts")).collectSnapshots(snapshots);
  return (await import("../collect/packages/evidence.ts")).collectSources(source, { name, signal });
}

/** Examines a server that the user named, with all that they gave for it. */
export async function collectTarget(
  target: Target,
  options: ConnectAllOptions,
  name?: string,
): Promise<ServerCollection> {
  const declared = declareEndpoint("", endpointOf(target));
  declared.name = name ?? nameOf(declared);
  return collectServers([declared], { spawn: true, network: true, forwardEnv: true }, options);
}
