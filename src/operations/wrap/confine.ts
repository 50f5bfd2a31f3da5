import { resolve } from "node:path";
import type { Writable } from "node:stream";
import { approvedGrants, projectOf, withAbsolutePath } from "../../collect/servers/entry-approvals.ts";
import type { Backend } from "../../guard/confine/backend.ts";
import { requireHostPattern } from "../../guard/confine/hosts.ts";
import { Refusals } from "../../guard/confine/refusals.ts";
import { requireBackend, startConfined } from "../../guard/confine/start.ts";
import type { Upstream } from "../../guard/proxy/upstream.ts";
import type { Recorder } from "../../guard/trace/recorder.ts";
import { flagOf, type Grants, groupGrants, listGrants } from "../../model/confinement.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint, StdioEndpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import { sha256 } from "../../model/hash.ts";
import { formatSecretUse, type SecretUse } from "../../model/stored-secret.ts";
import { asStartFailure } from "../../platform/connect-error.ts";
import { commandLine } from "../../platform/text/phrases.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { pinnedLaunch } from "../../store/launch-text.ts";
import { variableNamesOf } from "./entry.ts";

export interface Confinement {
  /** Those that count. */
  grants: Grants;
  start(redactor: Redactor, recorder: Recorder): Promise<Upstream>;
}

interface Context {
  /** The config entry that started this process. */
  entry?: DeclaredServer;
  uses?: SecretUse[];
  /** The values to hide. */
  secrets: string[];
  errors: Writable;
  warn(message: string): void;
}

type Planner = (declared: DeclaredServer, endpoint: Endpoint, context: Context) => Confinement;

/** Throws, with nothing started, where the server cannot be confined. */
export async function confinementFor(endpoint: Endpoint, asked: Grants): Promise<Planner> {
  if (endpoint.transport !== "stdio") {
    const hint = "Leave out --sandbox: none of a remote server's code runs here.";
    throw new ToolwardError("usage", "Only a local server can be confined.", hint);
  }
  asked.hosts.forEach(requireHostPattern);
  const backend = await requireBackend();
  return (declared, supplied, context) =>
    planConfinement(declared, supplied as StdioEndpoint, asked, backend, context);
}

/** Decides what a server is granted. */
function planConfinement(
  declared: DeclaredServer,
  endpoint: StdioEndpoint,
  asked: Grants,
  backend: Backend,
  { entry, uses = [], secrets, errors, warn }: Context,
): Confinement {
  const project = entry && projectOf(entry);
  const wanted = listGrants(asked).map((grant) => withAbsolutePath(grant));
  const granted = entry ? approvedGrants(entry, wanted) : wanted;
  const grants = groupGrants(granted);
  const env = { ...variablesOf(entry), ...endpoint.env };

  function commandWith(flags: string[], redactor: Redactor): string {
    if (entry?.origin) {
      const place = ["--server", entry.name, ...flags, entry.origin.location.file];
      return commandLine(["toolward", "wrap", "--install", "--sandbox", ...place]);
    }
    const variables = Object.keys(env).flatMap((name) => {
      const use = uses.find(({ target }) => target === name);
      return use ? ["--secret", formatSecretUse(use)] : ["--env", name];
    });
    const given = ["--name", declared.name, ...variables, ...granted.flatMap(flagOf), ...flags];
    return `${commandLine(["toolward", "wrap", "--sandbox", ...given])} -- ${pinnedLaunch(endpoint, redactor)}`;
  }

  return {
    grants,
    start(redactor, recorder) {
      const refusals = new Refusals({
        redactor,
        commandWith: (flags) => commandWith(flags, redactor),
        record: (refusal) => recorder.refuse(refusal),
        warn,
      });
      for (const grant of wanted) if (!granted.includes(grant)) refusals.noteUnapproved(grant);
      const request = { id: idOf(declared, project), grants, project, secrets };
      return startConfined({ ...endpoint, env }, { ...request, backend, errors, refusals, warn }).catch(
        (error: unknown) => {
          throw error instanceof ToolwardError ? asStartFailure(error) : error;
        },
      );
    },
  };
}

/** The client hands us an entry's variables mixed with all of its own. */
function variablesOf(entry: DeclaredServer | undefined): Record<string, string> {
  const names = new Set(entry ? variableNamesOf(entry) : []);
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => names.has(name)),
  ) as StdioEndpoint["env"];
}

/** A server keeps its home across versions and arguments, and shares it with no other code or project. */
function idOf({ name, launch }: DeclaredServer, project: string | undefined): string {
  const runs = launch?.runs;
  const code =
    runs?.kind === "package" ? runs.package.name : runs?.kind === "script" ? resolve(runs.path) : runs;
  const readable = name.replace(/\W+/g, "-").replace(/^-/, "").slice(0, 40);
  return `${readable}-${sha256(JSON.stringify([name, code, project])).slice(0, 12)}`;
}
