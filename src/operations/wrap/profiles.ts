import { homedir } from "node:os";
import { discoverConfigs } from "../../collect/discover/discover.ts";
import { isWithin } from "../../collect/sandbox/paths.ts";
import { askedFor, homePath } from "../../collect/sandbox/view/view.ts";
import {
  approvedGrants,
  approveGrants,
  askedGrants,
  projectOf,
  withAbsolutePath,
} from "../../collect/servers/entry-approvals.ts";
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
import { listed, shownCommand } from "../../platform/text/phrases.ts";
import { redactorFor } from "../../secrets/known.ts";
import { isSecretName } from "../../secrets/names.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { pinnedLaunch } from "../../store/launch-text.ts";
import { needsOfCode } from "./code-needs.ts";
import { variableNamesOf } from "./entry.ts";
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
      const asked = askedGrants(server);
      // A project's own words stay as they are when they are only being approved.
      const added = profile.grants.filter(
        (grant) => !asked.some((each) => covers(each, grant) && covers(grant, each)),
      );
      return [["--sandbox"], ...variables, ...added.map(flagOf)];
    },
    async approve() {
      for (const { server, profile } of profiles.values()) await approveGrants(server, profile.grants);
    },
  };
}

interface Context {
  flagged: ProposedGrant[];
  sessions: RecordedSession[];
  redactor: Redactor;
}

async function profileOf(server: DeclaredServer, context: Context): Promise<Profile> {
  const { name, origin, launch, wrapped, endpoint } = server;
  const { flagged, sessions, redactor } = context;
  const file = displayPath(origin?.location.file ?? "");
  const profile: Profile = { server: name, file, grants: [], variables: [], notes: [] };
  if (launch?.runs.kind === "image") return { ...profile, notConfined: "it runs in a container" };
  const local = endpoint as StdioEndpoint;
  const cwd = local.cwd ?? origin?.project;
  const declared = variableNamesOf(server);
  // What the user took out of an entry stays out.
  if (wrapped?.sandbox) {
    const pending = pendingGrants(server).filter((grant) => !flagged.some((each) => covers(each, grant)));
    const notes = leftOut("The project asks for this, and it is not approved", pending.map(flagOf));
    return { ...profile, grants: flagged, notes };
  }
  const pinned = pinnedLaunch({ ...local, cwd }, redactor);
  const code = await needsOfCode(server, redactor);
  const found = [
    ...grantsNamedBy(local, cwd),
    ...(code?.grants ?? []),
    ...grantsUsedIn(sessions.filter(({ header }) => header.server === name && header.launch === pinned)),
  ];
  // Only the user's own words may open the home's hidden folders, where settings and logins lie.
  const isFit = (grant: ProposedGrant): boolean =>
    isProposable(grant) &&
    !(grant.target.startsWith(`${homedir()}/.`) && (projectOf(server) || grant.source === "use"));
  const grants = [...flagged, ...withoutCovered(found.filter(isFit), flagged)];
  const given = [...declared, ...(wrapped?.secrets ?? []).map(({ target }) => target)];
  const inherited = (code?.variables ?? []).filter((variable) => !given.includes(variable));
  const secret = inherited.filter(
    (variable) =>
      isSecretName(variable) || redactor.text(`${process.env[variable]}`) !== process.env[variable],
  );
  return {
    ...profile,
    grants,
    variables: [...declared, ...inherited.filter((variable) => !secret.includes(variable))],
    notes: [
      ...leftOut("Left out as too wide or too sensitive", withoutCovered(found, grants).map(flagOf)),
      ...(secret.length > 0
        ? [`Its code reads ${listed(secret)}, which it gets only if you add that to its entry.`]
        : []),
      ...(code || launch?.bridge
        ? []
        : ["Its code is not on this machine, so it may need hosts that are not listed."]),
    ],
  };
}

function pendingGrants(server: DeclaredServer): Grant[] {
  const asked = askedGrants(server);
  const approved = approvedGrants(server, asked);
  return asked.filter((grant) => !approved.includes(grant));
}

function leftOut(why: string, flags: readonly string[][]): string[] {
  return flags.length > 0 ? [`${why}: ${shownCommand(flags.flat())}`] : [];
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
