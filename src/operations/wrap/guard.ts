import { dirname } from "node:path";
import { exclusionOf } from "../../analysis/server-lists.ts";
import { foldersOfServer } from "../../collect/arguments/paths.ts";
import { enforcerOf } from "../../engine/policy.ts";
import { lockFor, readBaselines } from "../../guard/enforcement/approvals.ts";
import type { ArgumentOptions } from "../../guard/enforcement/arguments.ts";
import { Evaluator } from "../../guard/enforcement/evaluator.ts";
import type { GuardOptions } from "../../guard/enforcement/options.ts";
import { type GuardPolicies, guardPolicies, refusedLoosenings } from "../../guard/enforcement/policy.ts";
import { GuardedRelay } from "../../guard/enforcement/relay.ts";
import type { GuardSettings } from "../../guard/enforcement/settings.ts";
import type { Downstream } from "../../guard/proxy/relay.ts";
import { credentialsAround } from "../../guard/proxy/secrets.ts";
import type { Upstream } from "../../guard/proxy/upstream.ts";
import { ProxyFlows } from "../../guard/session/proxy-flows.ts";
import type { Recorder } from "../../guard/trace/recorder.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import type { TraceHeader } from "../../model/trace.ts";
import { shownCommand } from "../../platform/text/phrases.ts";
import { rule as credentialLeak } from "../../rules/behaviour/credential-leak.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { acceptedHashes } from "../../store/accepted.ts";
import { pinnedLaunch } from "../../store/launch-text.ts";
import { coversArguments, guardPolicyFor } from "../../store/policy/guard.ts";
import { expectationsOf, loadPolicies } from "../../store/policy/load.ts";

/** The flags and files that one guard goes by. */
export interface GuardConfig
  extends GuardOptions,
    GuardPolicies,
    Pick<GuardSettings, "policy" | "checkArguments">,
    Pick<TraceHeader, "launch" | "lock"> {
  declared: DeclaredServer;
  notes: string[];
  /** Why the server may not run at all. */
  refusal?: string;
}

/** A damaged file is an error here, before the server is started or contacted. */
export async function loadGuardConfig(
  declared: DeclaredServer,
  redactor: Redactor,
  options: GuardOptions,
  folder: string = process.cwd(),
): Promise<GuardConfig> {
  const endpoint = declared.endpoint as Endpoint;
  const lock = lockFor(endpoint, declared.name, options.lockfile, redactor);
  const launch = pinnedLaunch(endpoint, redactor);
  // Clients start servers in any folder; the lockfile tells which project this one belongs to.
  const loaded = await loadPolicies(options.config, lock?.isNamed ? [dirname(lock.file), folder] : [folder]);
  const { policies, unapproved } = guardPolicies(loaded.policies, declared.name);
  const refusal = refusalOf(declared, policies);
  readBaselines({ launch, lock }, "tools");
  acceptedHashes("definition", declared.name);
  const policy = guardPolicyFor(policies, declared.name, "record");
  const enforcer = options.allowCredentials && enforcerOf([credentialLeak.id], policies);
  const notes = [...loaded.notes, ...refusedLoosenings(loaded.policies, declared.name)];
  if (enforcer) notes.push(`--allow-credentials has no effect: ${enforcer.file} is enforced.`);
  return {
    ...options,
    allowCredentials: enforcer ? undefined : options.allowCredentials,
    withholdResults: options.withholdResults || policy.withholdResults,
    policy,
    checkArguments: await argumentCheckFor(endpoint, { server: declared.name, policy, policies, redactor }),
    declared,
    launch,
    lock,
    policies,
    unapproved,
    notes,
    refusal,
  };
}

async function argumentCheckFor(
  endpoint: Endpoint,
  options: ArgumentOptions,
): Promise<GuardSettings["checkArguments"]> {
  if (!coversArguments(options.policy)) return undefined;
  const check = await (await import("../../guard/enforcement/arguments.ts")).loadArgumentCheck(options);
  const folders =
    endpoint.transport === "stdio" ? foldersOfServer(endpoint.cwd, endpoint.args) : foldersOfServer();
  return (call) => check({ ...call, folders });
}

/** Each file's lists hold by themselves, so that none can widen another's. */
function refusalOf(declared: DeclaredServer, policies: readonly LoadedPolicy[]): string | undefined {
  for (const policy of policies.toReversed()) {
    const exclusion = exclusionOf(declared, expectationsOf([policy]));
    if (!exclusion) continue;
    return exclusion.deniedBy === undefined
      ? `it is not in servers.allow of ${policy.file}`
      : `it matches "${exclusion.deniedBy}" in servers.deny of ${policy.file}`;
  }
  return undefined;
}

interface Session {
  client: Downstream;
  server: Upstream;
  recorder: Recorder;
  header: TraceHeader;
  redactor: Redactor;
  /** The server's endpoint with its stored login. */
  signedIn: Endpoint;
  warn(message: string): void;
}

export function startGuard(config: GuardConfig, session: Session): GuardedRelay {
  const { client, server, recorder, header, redactor, signedIn, warn } = session;
  for (const note of config.notes) warn(note);
  for (const name of config.unapproved) {
    const command = shownCommand(["toolward", "wrap", "--accept-policy", name]);
    const message = `A project's policy would loosen the guard, and only tightens it until you approve it with: ${command}`;
    warn(message);
    recorder.decide({ action: "withheld", reason: "unapproved", subject: { kind: "config", name }, message });
  }
  recorder.flush();
  const evaluator = new Evaluator({ ...config, redactor, credentials: credentialsAround(signedIn) });
  const { declared, policy, policies } = config;
  const flows = new ProxyFlows({
    server: declared.name,
    mode: policy.flows,
    keepsPayloads: header.payloads,
    policies,
    warn,
  });
  const record = recorder.decide.bind(recorder);
  return new GuardedRelay(client, server, recorder, {
    ...config,
    header,
    redactor,
    evaluator,
    flows,
    record,
    warn,
  });
}
