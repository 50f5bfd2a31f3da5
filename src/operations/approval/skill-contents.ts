import { join } from "node:path";
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { contentOf, hashOf } from "../../collect/discover/skill-file.ts";
import type { LockedSkill } from "../../model/approval.ts";
import type { Skill, SkillFile } from "../../model/declared.ts";
import { sha256 } from "../../model/hash.ts";
import { objectOf } from "../../model/json.ts";
import { MAX_FILE_BYTES } from "../../model/limits.ts";
import { MIB } from "../../model/units.ts";
import { statOf } from "../../platform/paths.ts";
import { readRegularFile } from "../../platform/read-file.ts";

const MAIN_FILE = "SKILL.md";
// Fixed by the lockfile entries without `allFiles`, which hash the start of a file's decoded text.
const OLDER_ENCODINGS = ["utf-8", "windows-1252", "utf-16le", "utf-16be"];
const OLDER_TEXT_BYTES = 2 * MIB;

/** What the lockfile keeps of a skill: `SKILL.md` whole, so that a change can be shown; any other file as a hash. */
export function lockedContents({ folder, files }: Skill): Record<string, string> {
  return Object.fromEntries(
    files.map((file) => [
      file.path,
      (mainTextOf(file, folder) ?? file.hash) + (isCut(file) ? `\n${file.hash}` : ""),
    ]),
  );
}

/** The same in the terms of an entry without `allFiles`, so that only a change to what it covers is drift. */
export function contentsCoveredBy(locked: LockedSkill, { folder, files }: Skill): Record<string, string> {
  const approved = objectOf(locked.definition);
  const covered = files.filter(({ path, isExtra }) => !isExtra || Object.hasOwn(approved, path));
  return Object.fromEntries(
    covered.map((file) => {
      const { path, hash } = file;
      const before = approved[path];
      const matches = () => typeof before === "string" && olderHashesOf(join(folder, path)).includes(before);
      return [path, mainTextOf(file, folder) ?? (before !== hash && matches() ? String(before) : hash)];
    }),
  );
}

function mainTextOf(file: SkillFile, folder: string): string | undefined {
  if (file.path !== MAIN_FILE) return undefined;
  const text = file.text ?? (file.isScreened && textAgain(join(folder, MAIN_FILE), file.hash));
  return text ? withPlainLineEnds(text) : undefined;
}

/** Undefined when the file is no longer the one that was checked. */
function textAgain(file: string, hash: string): string | undefined {
  try {
    const bytes = readRegularFile(file);
    return hashOf(bytes) === hash ? contentOf(file, bytes).text : undefined;
  } catch {
    return undefined;
  }
}

function isCut(file: SkillFile): boolean {
  return file.path === MAIN_FILE && file.isPartial === true;
}

function olderHashesOf(file: string): string[] {
  if ((statOf(file)?.size ?? 0) > MAX_FILE_BYTES) return [];
  const bytes = readRegularFile(file);
  const texts = OLDER_ENCODINGS.map((encoding) => {
    const start = bytes.subarray(0, OLDER_TEXT_BYTES);
    const whole = encoding.startsWith("utf-16") ? start.subarray(0, start.length & ~1) : start;
    return new TextDecoder(encoding).decode(whole);
  });
  return [sha256(bytes), ...texts.map((text) => sha256(withPlainLineEnds(text)))];
}

/** Git may change line ends on checkout, which is no change to the skill. */
function withPlainLineEnds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
