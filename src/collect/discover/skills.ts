import { isUtf8 } from "node:buffer";
import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Skill, SkillFile } from "../../model/declared.ts";
import { messageOf } from "../../model/errors.ts";
import { sha256 } from "../../model/hash.ts";
import type { Gap } from "../../model/location.ts";
import { MIB } from "../../model/units.ts";
import { listFolder, statOf } from "../../platform/paths.ts";
import { causeOf, readNamedFile } from "../../platform/read-file.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { formatNumber } from "../../platform/text/phrases.ts";
import type { Source } from "./locate.ts";

const MAX_SKILL_FILES = 2_000;
const MAX_SKILL_TEXT_BYTES = 2 * MIB;
/** Fewer than in a project: whatever else a skill ships, the model may be told to read. */
const SKIPPED = new Set([".git", "node_modules", "__pycache__", ".venv", ".DS_Store"]);

/** A skill is named after its folder, which is what the clients list and what stays the same across edits. */
export function readSkill({ file, client, scope, isNamed }: Source): { skill?: Skill; gaps: Gap[] } {
  const folder = dirname(file);
  const name = basename(folder);
  const gaps: Gap[] = [];
  const report = (path: string, cause: string) => {
    const named = isNamed && path === file ? true : undefined;
    gaps.push({
      code: "skipped-file",
      reason: `The skill ${name} was not fully checked. ${cause}`,
      file: path,
      named,
    });
  };
  const others = statOf(file) ? filesIn(folder, report).filter((path) => path !== "SKILL.md") : [];
  const files = ["SKILL.md", ...others].flatMap((path) => readSkillFile(folder, path, report));
  return { skill: files.length > 0 ? { name, client: client.id, scope, folder, files } : undefined, gaps };
}

type Report = (path: string, cause: string) => void;

function filesIn(folder: string, report: Report): string[] {
  const files: string[] = [];
  const queue = [""];
  const seen = new Set([realpathSync(folder)]);
  const onUnreadable = (path: string, error: unknown) =>
    report(path, `Cannot read ${path}: ${causeOf(error)}.`);
  for (const prefix of queue) {
    for (const { name } of listFolder(join(folder, prefix), onUnreadable)) {
      if (files.length + queue.length > MAX_SKILL_FILES) {
        report(folder, `It has more than ${formatNumber(MAX_SKILL_FILES)} files.`);
        return files;
      }
      const path = join(folder, prefix, name);
      const stats = SKIPPED.has(name) ? undefined : statOf(path);
      if (stats?.isFile()) files.push(prefix + name);
      // A folder with a SKILL.md of its own is another skill.
      if (!stats?.isDirectory() || statOf(join(path, "SKILL.md")) || seen.has(realpathSync(path))) continue;
      seen.add(realpathSync(path));
      queue.push(`${prefix}${name}/`);
    }
  }
  return files;
}

function readSkillFile(folder: string, path: string, report: Report): SkillFile[] {
  const file = join(folder, path);
  try {
    if (statOf(file)?.isFile() === false) throw new Error(`Cannot read ${file}: it is no regular file.`);
    const bytes = readNamedFile(file);
    const text = decodeText(bytes.subarray(0, MAX_SKILL_TEXT_BYTES));
    // One zero byte must not pass a text off as binary.
    if (text.includes("\0") && !isUtf8(bytes) && !/\.(?:md|txt|sh|py|js)$/.test(path))
      return [{ path, hash: sha256(bytes) }];
    if (bytes.length > MAX_SKILL_TEXT_BYTES) {
      report(file, `Only the first ${MAX_SKILL_TEXT_BYTES / MIB} MiB of ${path} were read.`);
      return [{ path, hash: sha256(bytes), text }];
    }
    // A checkout on Windows changes the line ends, and that is no change to the skill.
    return [
      { path, hash: sha256(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")), text },
    ];
  } catch (error) {
    report(file, messageOf(error));
    return [];
  }
}
