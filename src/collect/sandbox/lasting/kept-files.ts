import { existsSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../../model/hash.ts";
import { statePath } from "../../../platform/paths.ts";
import { realOf } from "../../../platform/project.ts";
import { writeAtomically } from "../../../store/files.ts";

/** A folder with these files, named after their content: sessions share it, and a kill leaves nothing to clear up. */
export async function keepFiles(files: Record<string, string>): Promise<string> {
  const folder = realOf(statePath("confined", ".files", sha256(JSON.stringify(files)).slice(0, 16)));
  for (const [name, content] of Object.entries(files)) {
    if (!existsSync(join(folder, name))) await writeAtomically(join(folder, name), content);
  }
  return folder;
}
