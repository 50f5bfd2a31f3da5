import { exclusionOf } from "../analysis/server-lists.ts";
import { declareEndpoint } from "../collect/discover/declare.ts";
import { discoverConfigs } from "../collect/discover/discover.ts";
import { projectsOf } from "../collect/discover/projects.ts";
import { type Consent, planContact } from "../collect/servers/contact.ts";
import type { DeclaredServer } from "../model/declared.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ToolwardError } from "../model/errors.ts";
import { canonicalJson, sha256 } from "../model/hash.ts";
import { shownCommand } from "../platform/text/phrases.ts";
import { printable } from "../platform/text/printable.ts";
import { redactUrl, redactWords } from "../secrets/display.ts";
import { secretsOfServer } from "../secrets/known.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { expectationsOf, loadPolicies } from "../store/policy/load.ts";

/** A process to start or an address to contact, without the values of its config's `env` and `headers`. */
export interface PlannedLaunch {
  name: string;
  endpoint: Endpoint;
  /** Equal only for launches that do exactly the same. */
  key: string;
  /** For a person to review: one line, free of secrets. */
  shown: string;
}

const ANY: Consent = { spawn: true, network: true };

/** What would be started and contacted for these servers under `consent`. */
export function plannedLaunches(servers: readonly DeclaredServer[], consent: Consent): PlannedLaunch[] {
  return servers.flatMap((server) => {
    const contact = server.disabled ? undefined : planContact(server, consent);
    return contact && "endpoint" in contact ? launchOf(server, contact.endpoint) : [];
  });
}

/** What the user stands behind. */
export interface OwnSetup {
  launches: PlannedLaunch[];
  /** The folders whose policies hold. */
  projects: string[];
}

/**
 * The launches are those of the user-level configs and of the `paths` that the user named. The current
 * folder's are left out, since a cloned repository brings its own configs.
 */
export async function ownSetup(paths: string[]): Promise<OwnSetup> {
  const discovery = await discoverConfigs({ paths, user: true, currentFolder: false, skills: false });
  const unusable = discovery.gaps.find(({ named }) => named);
  if (unusable) throw new ToolwardError("input", unusable.reason, unusable.hint);
  return { launches: plannedLaunches(discovery.servers, ANY), projects: projectsOf(paths, discovery) };
}

/** Whether the lists of servers, as the policies of `projects` and the user's own have them now, allow all of these. */
export async function policyAllows(
  launches: readonly PlannedLaunch[],
  projects: readonly string[],
): Promise<boolean> {
  const lists = expectationsOf((await loadPolicies(undefined, projects)).policies);
  return !launches.some(({ name, endpoint }) => exclusionOf(declareEndpoint(name, endpoint), lists));
}

/** The launch for a bare command or URL: that of a matching one of `own`, with its folder and placeholders. */
export function launchFor(endpoint: Endpoint, own: readonly PlannedLaunch[]): PlannedLaunch {
  const named = namedBy(endpoint);
  const declared = declareEndpoint("", endpoint);
  const contact = planContact(declared, { ...ANY, forwardEnv: true });
  return (
    own.find((each) => namedBy(each.endpoint) === named) ??
    launchOf(declared, "endpoint" in contact ? contact.endpoint : endpoint)
  );
}

/** The launch of the server with this name: one of `own`, else one that a config declares by now. */
export async function launchNamed(name: string, own: readonly PlannedLaunch[]): Promise<PlannedLaunch> {
  const named = (launches: readonly PlannedLaunch[]) => launches.find((each) => each.name === name);
  const found = named(own) ?? named(plannedLaunches((await discoverConfigs({ skills: false })).servers, ANY));
  if (found) return found;
  const hint = "It may be switched off or lack a variable. An audit lists the configured servers.";
  throw new ToolwardError("usage", "No server of that name is configured and ready to start.", hint);
}

function namedBy(endpoint: Endpoint): string {
  return canonicalJson(endpoint.transport === "stdio" ? [endpoint.command, ...endpoint.args] : endpoint.url);
}

function launchOf(server: DeclaredServer, endpoint: Endpoint): PlannedLaunch {
  const { text } = createRedactor(secretsOfServer(server));
  const shown =
    endpoint.transport === "stdio"
      ? `Run in ${endpoint.cwd ?? process.cwd()}: ${shownCommand(redactWords([endpoint.command, ...endpoint.args]))}`
      : `Contact ${redactUrl(endpoint.url)}`;
  // The folder always counts: its `.npmrc` or `node_modules` decide what a package's name stands for.
  const folder = endpoint.transport === "stdio" ? (endpoint.cwd ?? process.cwd()) : undefined;
  const key = sha256(canonicalJson({ ...endpoint, cwd: folder }));
  return { name: server.name, endpoint, key, shown: printable(text(shown)) };
}
