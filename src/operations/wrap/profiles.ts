import { discoverConfigs } from "../../collect/discover/discover.ts";
import { isWithin } from "../../collect/sandbox/paths.ts";
import { askedFor, homePath } from "../../collect/sandbox/view/view.ts";
import type { WrapFlag } from "../../fix/edit/wrapper.ts";
import { projectFoldersOf, whyNotTheUsers } from "../../fix/ownership.ts";
import { requireHostPattern } from "../../guard/confine/hosts.ts";
import { grantsNamedBy, isProposable } from "../../guard/confine/named-grants.ts";
import { requireBackend } from "../../guard/confine/start.ts";
import { grantsUsedIn } from "../../guard/confine/used-grants.ts";
import { listSessions, type RecordedSession } from "../../guard/trace/reader.ts";
import {
  flagOf,
  type Grant,
  type Grants,
  listGrants,
  type Profile,
  type ProposedGrant,
} from "../../model/confinement.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import type { Redacted } from "../../model/redacted.ts";
import { displayPath } from "../../platform/paths.ts";
import { commandLine } from "../../platform/text/phrases.ts";
import { redactorFor } from "../../secrets/known.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { pinnedLaunch } from "../../store/launch-text.ts";
import { variableNamesOf } from "./confine.ts";
import { approvedGrants, approveGrants, projectOf, withAbsolutePath } from "./entry.ts";
import type { WrappingOptions } from "./install.ts";

export interface Proposal {
  shown: Redacted<{ profiles: Profile[] }>;
  /** The flags that confine one server. */
  flagsOf(server: DeclaredServer): WrapFlag[];
  /** Lets the proposed grants count in projects' entries. */
  approve(): Promise<void>;
}

const keyOf = ({ origin }: DeclaredServer): string => JSON.stringify([origin?.location.file, origin?.path]);

/** What `wrap --install --sandbox` would give each server, `given` included. It starts and stores nothing. */
export async function proposeProfiles(options: WrappingOptions, given: Grants): Promise<Proposal> {
  const flagged = listGrants(given).map(
    (grant): ProposedGrant => ({ ...withAbsolutePath(grant), source: "flags" }),
  );
  for (const { kind, target } of flagged) {
    if (kind === "hosts") requireHostPattern(target);
    else askedFor(target, homePath());
  }
  // Entries that cannot be confined would no longer start.
  await requireBackend();
  const { servers } = await discoverConfigs({ paths: options.paths, user: options.user, skills: false });
  const chosen = servers.filter(
    ({ name, endpoint, origin }) =>
      (options.servers?.includes(name) ?? true) &&
      endpoint?.transport === "stdio" &&
      !whyNotTheUsers(origin?.location.file ?? "", origin?.scope, projectFoldersOf(servers)),
  );
  const redactor = redactorFor(servers);
  const context = { flagged, sessions: listSessions([]), redactor };
  const profiles = new Map<string, { server: DeclaredServer; profile: Profile }>();
  for (const server of chosen)
    profiles.set(keyOf(server), { server, profile: await profileOf(server, context) });
  return {
    shown: redactor.report({ profiles: [...profiles.values()].map(({ profile }) => profile) }),
    flagsOf(server) {
      const profile = profiles.get(keyOf(server))?.profile;
      if (!profile || profile.notConfined) return [];
      const variables = profile.variables.map((name): WrapFlag => ["--env", name]);
      return [["--sandbox"], ...variables, ...profile.grants.map(flagOf)];
    },
    async approve() {
      for (const { server, profile } of profiles.values()) {
        if (projectOf(server) && profile.grants.length > 0) await approveGrants(server, profile.grants);
      }
    },
  };
}

interface Context {
  flagged: ProposedGrant[];
  sessions: RecordedSession[];
  redactor: Redactor;
}

async function profileOf(server: DeclaredServer, { flagged, sessions, redactor }: Context): Promise<Profile> {
  const { name, origin, launch, wrapped } = server;
  const endpoint = server.endpoint as StdioEndpoint;
  const file = displayPath(origin?.location.file ?? "");
  const profile: Profile = { server: name, file, grants: [], variables: [], notes: [] };
  if (launch?.runs.kind === "image") return { ...profile, notConfined: "it runs in a container" };
  const cwd = endpoint.cwd ?? origin?.project;
  const inline = Object.keys(launch?.env ?? {});
  profile.variables = variableNamesOf(server).filter((variable) => !inline.includes(variable));
  // What the user took out of an entry stays out.
  if (wrapped?.sandbox) {
    const asked = projectOf(server)
      ? listGrants(wrapped.sandbox).map((grant) => withAbsolutePath(grant, cwd))
      : [];
    const approved = asked.length > 0 ? [...approvedGrants(server, asked), ...flagged] : [];
    const pending = asked.filter((grant) => !approved.some((each) => covers(each, grant)));
    return {
      ...profile,
      grants: flagged,
      notes: leftOut("The project asks for this, and it is not approved", pending),
    };
  }
  const pinned = pinnedLaunch({ ...endpoint, cwd }, redactor);
  const found = [
    ...grantsNamedBy(endpoint, cwd),
    ...grantsUsedIn(sessions.filter(({ header }) => header.server === name && header.launch === pinned)),
  ];
  profile.grants = [...flagged, ...withoutCovered(found.filter(isProposable), flagged)];
  const withheld = withoutCovered(
    found.filter((grant) => !isProposable(grant)),
    profile.grants,
  );
  profile.notes.push(...leftOut("Left out as too wide or too sensitive", withheld));
  return profile;
}

function leftOut(why: string, grants: readonly Grant[]): string[] {
  return grants.length > 0 ? [`${why}: ${commandLine(grants.flatMap(flagOf))}`] : [];
}

function withoutCovered(grants: ProposedGrant[], earlier: readonly Grant[]): ProposedGrant[] {
  const isNeedless = (grant: Grant, at: number): boolean =>
    earlier.some((each) => covers(each, grant)) ||
    grants.some((other, index) => covers(other, grant) && (index < at || !covers(grant, other)));
  return grants.filter((grant, at) => !isNeedless(grant, at));
}

function covers(wide: Grant, narrow: Grant): boolean {
  if (wide.kind === "hosts" || narrow.kind === "hosts")
    return (
      wide.kind === narrow.kind && [narrow.target, narrow.target.replace(/:\d+$/, "")].includes(wide.target)
    );
  return (wide.kind === "write" || narrow.kind === "read") && isWithin(wide.target, narrow.target);
}
