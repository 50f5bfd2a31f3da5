import type { Dirent } from "node:fs";
import { join } from "node:path";
import { listFolder, type OnUnreadable } from "../../platform/paths.ts";

/** What Git itself keeps in `.git`, after gitrepository-layout(5). It changes with every fetch. */
const OWN_FILES = [
  "[A-Z_]+|config(?:\\.worktree)?|description|index|packed-refs|shallow|commondir|gitdir|locked|gc\\.(?:log|pid)",
  "sharedindex\\.[\\da-f]+|fsmonitor--daemon(?:\\.ipc|/.+)|hooks/[a-z\\d-]+\\.sample",
  "info/(?:exclude|refs|attributes|grafts|sparse-checkout)",
  "objects/(?:[\\da-f]{2}/[\\da-f]{38,62}|maintenance|(?:info|pack)/[\\w/-]+(?:\\.(?:pack|idx|rev|keep|bitmap|promisor|mtimes|graph|midx))?)",
  "(?:refs|logs|reftable|rr-cache|rebase-merge|rebase-apply|sequencer|lfs)/.+",
];
const OWN_FILE = new RegExp(`^(?:(?:modules|worktrees)/.+/)?(?:${OWN_FILES.join("|")})(?:\\.lock)?$`);

/** The files in a `.git` folder that Git did not put there, such as a live hook. No link is followed. */
export function foreignFilesIn(folder: string, onUnreadable: OnUnreadable): [path: string, entry: Dirent][] {
  const found: [string, Dirent][] = [];
  const queue = [""];
  for (const parent of queue) {
    for (const entry of listFolder(join(folder, parent), onUnreadable)) {
      const path = parent + entry.name;
      if (entry.isDirectory()) queue.push(`${path}/`);
      else if (!OWN_FILE.test(path)) found.push([path, entry]);
    }
  }
  return found;
}

/** The paths of Git's own files in a text. Code under such a name runs only if something names it. */
export function gitFilesNamedIn(text: string): string[] {
  if (!text.includes(".git/")) return [];
  const matches = [...text.matchAll(/(?<![\w.-])\.git\/([\w./-]{0,200}\w)/g)];
  return matches.filter(([, path = ""]) => OWN_FILE.test(path)).map(([whole]) => whole);
}

/** In a submodule or a worktree, `.git` is one line that names the real folder, differently on each machine. */
export function isGitLink(bytes: Buffer): boolean {
  return bytes.length < 4_096 && /^gitdir: [^\n;|&`$]+\n?$/.test(bytes.toString());
}
