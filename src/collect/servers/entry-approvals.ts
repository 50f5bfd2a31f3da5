import { homedir } from "node:os";
import { followCommand } from "../../analysis/launch/analyse.ts";
import { readWrapArguments, variablesIn } from "../../analysis/launch/toolward-wrap.ts";
import { type Grant, listGrants } from "../../model/confinement.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { sha256 } from "../../model/hash.ts";
import type { SecretUse } from "../../model/stored-secret.ts";
import { expandPath, isInside, statePath } from "../../platform/paths.ts";
import { realOf } from "../../platform/project.ts";
import { type Accepted, accept, acceptedHashes, scopeOf } from "../../store/accepted.ts";
import { startedCommandOf } from "../discover/declare.ts";

// Anyone can write a project's config, so what its entries ask of `wrap` counts only once the user has approved it.

/** The project that wrote the entry. Undefined for the user's own. */
export function projectOf({ origin }: DeclaredServer): string | undefined {
  const project = origin?.project;
  const isShipped = project && isInside(project, origin.location.file) && !isInside(project, homedir());
  return isShipped ? project : undefined;
}

/** The grants that the entry has now. */
export function askedGrants({ wrapped, endpoint, origin }: DeclaredServer): Grant[] {
  const cwd = (endpoint as StdioEndpoint).cwd ?? origin?.project;
  return listGrants(wrapped?.sandbox ?? {}).map((grant) => withAbsolutePath(grant, cwd));
}

export function withAbsolutePath(grant: Grant, cwd: string = process.cwd()): Grant {
  return grant.kind === "hosts" ? grant : { ...grant, target: expandPath(grant.target, cwd) };
}

export function approvedGrants(
  entry: DeclaredServer,
  grants: readonly Grant[] = askedGrants(entry),
): Grant[] {
  return approvedOf("grants", entry, grants, hashOfGrant);
}

export function approveGrants(entry: DeclaredServer, grants: readonly Grant[]): Promise<void> {
  return approve("grants", entry, grants, hashOfGrant);
}

export function approvedSecrets(
  entry: DeclaredServer,
  uses: readonly SecretUse[] = entry.wrapped?.secrets ?? [],
): SecretUse[] {
  return approvedOf("secrets", entry, uses, hashOfSecret);
}

export function approveSecrets(entry: DeclaredServer, uses: readonly SecretUse[]): Promise<void> {
  return approve("secrets", entry, uses, hashOfSecret);
}

type Hash<T> = (entry: DeclaredServer, asked: T) => string;

function approvedOf<T>(
  kind: Accepted["kind"],
  entry: DeclaredServer,
  asked: readonly T[],
  hash: Hash<T>,
): T[] {
  const project = projectOf(entry);
  if (!project) return [...asked];
  // A project can name a state folder of its own, with approvals in it.
  if (asked.length === 0 || isInside(realOf(project), realOf(statePath()))) return [];
  const approved = acceptedHashes(kind, fileOf(entry));
  return asked.filter((each) => approved.has(hash(entry, each)));
}

async function approve<T>(kind: Accepted["kind"], entry: DeclaredServer, asked: readonly T[], hash: Hash<T>) {
  if (!projectOf(entry) || asked.length === 0) return;
  const hashes = asked.map((each) => hash(entry, each));
  await accept({ kind, scope: fileOf(entry), name: entry.name, hashes }, () => true);
}

function fileOf({ origin }: DeclaredServer): string {
  return scopeOf(origin?.location.file ?? "");
}

/** Of the real path, so that a project cannot point an approved path elsewhere. */
function hashOfGrant({ name }: DeclaredServer, { kind, target }: Grant): string {
  return sha256(JSON.stringify([name, kind, kind === "hosts" ? target : realOf(target)]));
}

/** Of all that decides where the value goes: a new argument or variable can send it to another host. */
function hashOfSecret(entry: DeclaredServer, { target, name }: SecretUse): string {
  const [command = "", ...args] = startedCommandOf(entry) ?? [];
  const launch = followCommand({ command, args });
  const { flags = [], words, remote } = readWrapArguments(launch) ?? {};
  const settings = entry.written.flatMap(({ field, key, text }) =>
    field === "command" || field === "arg" ? [] : [[key, text]],
  );
  const variables = [launch.env, variablesIn(flags), entry.envFiles];
  return sha256(JSON.stringify([entry.name, target, name, words ?? remote, settings.sort(), variables]));
}
