import type { Dirent } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Skill, SkillFile } from "../../model/declared.ts";
import { MAX_FILE_BYTES } from "../../model/limits.ts";
import type { Gap, GapCode } from "../../model/location.ts";
import { MIB } from "../../model/units.ts";
import { listFolder, statOf } from "../../platform/paths.ts";
import { leavesProject, realOf } from "../../platform/project.ts";
import { causeOf, hashRegularFile, readRegularFile } from "../../platform/read-file.ts";
import { groupBy } from "../../platform/text/order.ts";
import { formatNumber, listed } from "../../platform/text/phrases.ts";
import { foreignFilesIn, gitFilesNamedIn, isGitLink } from "./git-files.ts";
import { SKILL_FILE, type Source } from "./locate.ts";
import { contentOf, hashOf, MAX_TEXT_BYTES } from "./skill-file.ts";

const MAX_FILES_READ = 2_000;
const MAX_FILES_HASHED = 50_000;
// For all skills of a run together, since links let a small project hold one large file many times over.
const MAX_TOTAL_TEXT_BYTES = 256 * MIB;
const MAX_TOTAL_BYTES = 2_048 * MIB;
/** Installed or compiled code: too much to read as instructions, and able to run all the same. */
const DEPENDENCY_FOLDERS = new Set(["node_modules", "__pycache__", ".venv"]);
const FINDER_FILE = ".DS_Store";
const FINDER_SIGNATURE = "\0\0\0\x01Bud1";

/** Why a file was not read, or not all of it. `say` makes the sentence for all files with the same cause. */
interface Skip {
  code: GapCode;
  say(names: string): string;
}

const SKIPS = {
  dependencies: {
    code: "skipped-file",
    say: (names) => `The installed or compiled code in ${names} was not read.`,
  },
  binary: {
    code: "skipped-file",
    say: (names) => `Code, archives and other binary data were not read: ${names}.`,
  },
  git: {
    code: "skipped-file",
    say: (names) => `It names files of Git's own, which were neither read nor locked: ${names}.`,
  },
  large: {
    code: "limit-exceeded",
    say: (names) => `Files larger than ${MAX_FILE_BYTES / MIB} MiB were not read: ${names}.`,
  },
  partial: {
    code: "limit-exceeded",
    say: (names) => `Only the first ${MAX_TEXT_BYTES / MIB} MiB of ${names} were read.`,
  },
  manyFiles: {
    code: "limit-exceeded",
    say: (names) => `It has more than ${formatNumber(MAX_FILES_READ)} files. Not read: ${names}.`,
  },
  muchText: {
    code: "limit-exceeded",
    say: (names) =>
      `The skills hold more than ${MAX_TOTAL_TEXT_BYTES / MIB} MiB of text. Not read: ${names}.`,
  },
  unhashed: {
    code: "limit-exceeded",
    say: (names) =>
      `Past ${formatNumber(MAX_FILES_HASHED)} files in a skill or ${formatNumber(MAX_TOTAL_BYTES / MIB)} MiB in all, nothing is read or locked, starting with ${names}.`,
  },
} satisfies Record<string, Skip>;

interface Reading {
  source: Source;
  folder: string;
  total: { bytes: number; text: number };
  /** `name` is a path in the skill. */
  skip(name: string, why: Skip): void;
}

interface Listed {
  path: string;
  /** It is no link, and its folder is known to lie inside the project. */
  isInside?: boolean;
  /** Set for a file that is only hashed. */
  unread?: { name: string; why: Skip };
}

/** Reads each skill once, however many links lead to its folder, and the skills inside it. */
export async function readSkills(
  sources: readonly Source[],
  onSkill?: (skill: Skill) => Promise<void>,
): Promise<{ skills: Skill[]; gaps: Gap[] }> {
  const all: { skills: Skill[]; gaps: Gap[] } = { skills: [], gaps: [] };
  const total = { bytes: 0, text: 0 };
  const seen = new Set<string>();
  const queue = [...sources];
  for (const source of queue) {
    const folder = realOf(dirname(source.file));
    if (seen.has(folder)) continue;
    seen.add(folder);
    const { skill, gaps } = readSkill(source, total, (file) =>
      queue.push({ ...source, file, isNamed: undefined }),
    );
    all.gaps.push(...gaps);
    if (!skill) continue;
    all.skills.push(skill);
    await onSkill?.(skill);
  }
  return all;
}

/** A skill is named after its folder, which is what the clients list and what stays the same across edits. */
function readSkill(
  source: Source,
  total: Reading["total"],
  onNested: (file: string) => void,
): { skill?: Skill; gaps: Gap[] } {
  const { file, client, scope, isNamed } = source;
  const [folder, main] = [dirname(file), basename(file)];
  const name = basename(folder);
  const skipped: { name: string; why: Skip }[] = [];
  const reading: Reading = { source, folder, total, skip: (name, why) => skipped.push({ name, why }) };
  const first = readFile({ path: main }, reading);
  const others = statOf(file) && !leaves(folder, source) ? listFiles(reading, onNested) : [];
  const files = [
    ...first,
    ...others.filter(({ path }) => path !== main).flatMap((each) => readFile(each, reading)),
  ];
  for (const path of new Set(files.flatMap(({ text = "" }) => gitFilesNamedIn(text))))
    if (statOf(join(folder, path))?.isFile()) reading.skip(path, SKIPS.git);

  const gaps = [...groupBy(skipped, ({ why }) => why.say("")).values()].flatMap((same): Gap[] => {
    const names = [...new Set(same.map((each) => each.name))];
    return same.slice(0, 1).map(({ name: path, why }) => ({
      code: why.code,
      reason: `The skill ${name} was not fully checked. ${why.say(listed(names, 3))}`,
      file: join(folder, path),
      named: (isNamed && path === main) || undefined,
    }));
  });
  return { skill: files.length > 0 ? { name, client: client.id, scope, folder, files } : undefined, gaps };
}

function leaves(path: string, { boundary }: Source): boolean {
  return boundary !== undefined && leavesProject(path, boundary);
}

function unreadable(cause: string): Skip {
  return { code: "unreadable-file", say: (names) => `Cannot read ${names}: ${cause}.` };
}

/** All but Git's own files. Dependencies come last, so that they crowd nothing out. */
function listFiles({ source, folder, skip }: Reading, onNested: (file: string) => void): Listed[] {
  const files: Listed[] = [];
  const [own, dependencies]: [Listed[], Listed[]] = [[{ path: "" }], []];
  const seen = new Set([realOf(folder)]);

  function enter(path: string, parent: Listed): void {
    const whole = join(folder, path);
    const real = realOf(whole);
    if (leaves(real, source)) skip(...skipOf(path, parent, unreadable("it leads out of the project")));
    else if (seen.has(real)) return;
    else if (parent.unread || DEPENDENCY_FOLDERS.has(basename(path)))
      dependencies.push({
        path: `${path}/`,
        unread: parent.unread ?? { name: path, why: SKIPS.dependencies },
      });
    // A folder with a SKILL.md of its own is another skill.
    else if (statOf(join(whole, SKILL_FILE))?.isFile()) onNested(join(whole, SKILL_FILE));
    else own.push({ path: `${path}/` });
    seen.add(real);
  }

  function add(path: string, entry: Dirent, parent: Listed): void {
    const pastLimit =
      files.length + own.length > MAX_FILES_READ ? { name: path, why: SKIPS.manyFiles } : undefined;
    if ((entry.isSymbolicLink() ? statOf(join(folder, path)) : entry)?.isDirectory()) enter(path, parent);
    else files.push({ path, isInside: entry.isFile(), unread: parent.unread ?? pastLimit });
  }

  for (const parent of inTurn(own, dependencies)) {
    const onUnreadable = (_: string, error: unknown) => skip(parent.path || ".", unreadable(causeOf(error)));
    const entries = listFolder(join(folder, parent.path), onUnreadable).flatMap(
      (entry): [string, Dirent][] => {
        const path = parent.path + entry.name;
        if (entry.name !== ".git") return [[path, entry]];
        const whole = join(folder, path);
        if (!statOf(whole)?.isDirectory() || leaves(whole, source)) return [[path, entry]];
        return foreignFilesIn(whole, onUnreadable).map(([inner, each]) => [`${path}/${inner}`, each]);
      },
    );
    for (const [path, entry] of entries) {
      if (files.length + own.length + dependencies.length > MAX_FILES_HASHED) {
        skip(path, SKIPS.unhashed);
        return files;
      }
      add(path, entry, parent);
    }
  }
  return files;
}

/** The items of lists that grow meanwhile. */
function* inTurn<T>(...lists: T[][]): Generator<T> {
  for (const list of lists) yield* list;
}

/** Among dependencies, whose links lead to interpreters and stores, the one gap for their folder says it all. */
function skipOf(path: string, { unread }: Listed, why: Skip): [string, Skip] {
  return unread ? [unread.name, unread.why] : [path, why];
}

function readFile(entry: Listed, reading: Reading): SkillFile[] {
  const { source, folder, total, skip } = reading;
  const { path } = entry;
  const file = join(folder, path);
  const project = entry.isInside ? undefined : source.boundary;
  const size = statOf(file)?.size ?? 0;
  if (total.bytes + size > MAX_TOTAL_BYTES && !leaves(file, source)) {
    skip(path, SKIPS.unhashed);
    return [];
  }
  let bytes: Buffer;
  try {
    if (size > MAX_FILE_BYTES) {
      const hash = hashRegularFile(file, { project, maxBytes: size });
      total.bytes += size;
      skip(...skipOf(path, entry, SKIPS.large));
      return [{ path, hash, isExtra: true }];
    }
    bytes = readRegularFile(file, { project });
  } catch (error) {
    skip(...skipOf(path, entry, unreadable(causeOf(error))));
    return [];
  }
  total.bytes += bytes.length;
  return fileOf(entry, bytes, reading);
}

function fileOf(entry: Listed, bytes: Buffer, { total, skip }: Reading): SkillFile[] {
  const { path } = entry;
  // The Finder rewrites its file whenever the folder is opened.
  const isFinders = basename(path) === FINDER_FILE;
  if (isFinders && bytes.toString("latin1", 0, FINDER_SIGNATURE.length) === FINDER_SIGNATURE) return [];
  if (basename(path) === ".git" && isGitLink(bytes)) return [];
  const hash = hashOf(bytes);
  const isExtra = entry.unread || isFinders || path.split("/").includes(".git") ? true : undefined;
  if (entry.unread || total.text > MAX_TOTAL_TEXT_BYTES) {
    skip(...skipOf(path, entry, SKIPS.muchText));
    return [{ path, hash, isExtra }];
  }
  const { text, isOpaque } = contentOf(path, bytes);
  const isPartial = text !== undefined && bytes.length > MAX_TEXT_BYTES ? true : undefined;
  if (isOpaque || isPartial) skip(path, isOpaque ? SKIPS.binary : SKIPS.partial);
  total.text += text?.length ?? 0;
  return [{ path, hash, text, isPartial, isExtra }];
}
