import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import { statOf } from "../../platform/paths.ts";
import { createRedactor } from "../../secrets/redactor.ts";
import { readSnapshot } from "../../store/snapshot.ts";
import { blankServer } from "../discover/declare.ts";
import { gapOn, type ServerCollection } from "./collect.ts";
import { evidenceOfSurface, gapsOfLists } from "./surface-evidence.ts";

/** Each file stands for one server, named after it. An unusable file is a gap, and the rest go on. */
export function collectSnapshots(files: readonly string[]): ServerCollection {
  const redactor = createRedactor();
  const collection: ServerCollection = { servers: [], gaps: [], redactor };
  for (const file of new Set(files.flatMap(filesOf))) {
    const declared = {
      ...blankServer(file, basename(file).replace(/\.json$/i, "")),
      snapshot: resolve(file),
    };
    try {
      const { surface, malformed, unread } = readSnapshot(file);
      const server: ServerEvidence = { declared, unread, ...evidenceOfSurface(surface, redactor) };
      collection.servers.push(server);
      collection.gaps.push(
        ...gapsOfLists({
          malformed,
          unread,
          incomplete: surface.skills ? [{ list: "skill files", reason: "a snapshot holds none" }] : [],
        }).map((gap) => gapOn(declared, gap)),
      );
    } catch (error) {
      if (!(error instanceof ToolwardError)) throw error;
      collection.gaps.push({
        code: "invalid-file",
        server: declared.name,
        reason: error.message,
        hint: error.hint,
        file: resolve(file),
        named: true,
      });
    }
  }
  return collection;
}

/** A folder stands for its JSON files; one without any is left to fail as a file. */
function filesOf(path: string): string[] {
  const names = statOf(path)?.isDirectory() ? readdirSync(path).filter((name) => /\.json$/i.test(name)) : [];
  return names.length > 0 ? names.sort().map((name) => join(path, name)) : [path];
}
