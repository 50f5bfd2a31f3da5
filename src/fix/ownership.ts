import type { DeclaredServer, Scope } from "../model/declared.ts";
import { statOf } from "../platform/paths.ts";
import { isLinkedOut } from "../platform/write-file.ts";

const OWNERS: Partial<Record<Scope, string>> = {
  managed: "an administrator",
  plugin: "a plugin, whose next update would undo the edit",
  extension: "an extension, whose next update would undo the edit",
};

export function projectFoldersOf(servers: readonly DeclaredServer[]): string[] {
  return [...new Set(servers.flatMap(({ origin }) => origin?.project ?? []))];
}

/** Why a config is not the user's to change, as a predicate such as "belongs to another user". */
export function whyNotTheUsers(
  file: string,
  scope: Scope | undefined,
  projects: readonly string[],
): string | undefined {
  const owner = scope && OWNERS[scope];
  if (owner) return `belongs to ${owner}`;
  if (scope !== "user" && scope !== "profile" && projects.some((project) => isLinkedOut(file, project)))
    return "lies behind a symbolic link that leads out of the project";
  // A file is replaced, not overwritten, and only root can give the new one its old owner.
  const user = process.getuid?.() ?? 0;
  return user !== 0 && user !== (statOf(file)?.uid ?? user) ? "belongs to another user" : undefined;
}
