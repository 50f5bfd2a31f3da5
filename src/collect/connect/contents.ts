import { isUtf8 } from "node:buffer";
import { appOf, appUrisOf, skillName } from "../../analysis/listing/extensions.ts";
import { sha256 } from "../../model/hash.ts";
import { asText, isObject, type JsonObject, listOf, nestsDeeperThan } from "../../model/json.ts";
import { MAX_FILE_BYTES, MAX_NESTING } from "../../model/limits.ts";
import type { SessionFacts, SkillContents } from "../../model/session.ts";
import type { App, ServedSkill, Surface } from "../../model/surface.ts";
import { MIB } from "../../model/units.ts";
import { ConnectError, nestedTooDeeply } from "../../platform/connect-error.ts";
import { mapBounded } from "../../platform/pool.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { inSeconds } from "../../platform/text/time.ts";
import type { Session } from "./session.ts";

const MAX_READS = 500;
const READS_AT_ONCE = 8;

interface Content {
  items: JsonObject[];
  bytes: Buffer;
}

type Read = (uri: string) => Promise<Content | undefined>;

export async function readApps(session: Session, surface: Surface): Promise<App[]> {
  const read = boundedReader(session, "apps");
  return mapBounded(appUrisOf(surface), READS_AT_ONCE, async (uri) => {
    const content = await read(uri);
    const listed = surface.resources.filter((each) => each.uri === uri);
    return { ...appOf(uri, [...listed, ...(content?.items ?? [])]), digest: content && digestOf(content) };
  });
}

export function readSkills(session: Session, skills: readonly ServedSkill[]): Promise<SkillContents[]> {
  const read = boundedReader(session, "skill files");
  return mapBounded(skills, READS_AT_ONCE, (skill) => readSkill(skill, read));
}

async function readSkill(skill: ServedSkill, read: Read): Promise<SkillContents> {
  const contents: SkillContents = { uri: skill.uri, name: skillName(skill), files: [], mismatched: [] };
  const folder = skill.uri.slice(0, skill.uri.lastIndexOf("/") + 1);
  const manifest = listOf(skill.resources).filter(isObject);
  const digests = new Map<string, unknown>([
    [skill.uri, undefined],
    ...manifest.map(({ uri, digest }) => [asText(uri), digest] as const),
  ]);
  for (const [uri, promised] of digests) {
    const content = await read(uri);
    if (!content) continue;
    const path = uri.startsWith(folder) ? uri.slice(folder.length) : uri;
    const hash = digestOf(content);
    const isText = isUtf8(content.bytes) || !content.bytes.includes(0) || uri === skill.uri;
    contents.files.push({ path, hash, text: isText ? decodeText(content.bytes) : undefined });
    if (Array.isArray(skill.resources) && asText(promised).toLowerCase() !== hash)
      contents.mismatched.push(path);
  }
  return contents;
}

/** Its reads share the time and the size of one list. The first that fails marks `list` as incomplete. */
function boundedReader(session: Session, list: SessionFacts["incomplete"][number]["list"]): Read {
  const deadline = performance.now() + session.timeoutMs;
  const left = { reads: MAX_READS, bytes: MAX_FILE_BYTES };

  async function read(uri: string): Promise<Content> {
    const timeoutMs = deadline - performance.now();
    if (timeoutMs < 1 || left.reads-- <= 0 || left.bytes < 0) {
      const limits = `${MAX_READS} files, ${MAX_FILE_BYTES / MIB} MiB or ${inSeconds(session.timeoutMs)}`;
      throw new ConnectError(`it is past the limit of ${limits}`);
    }
    const items = listOf((await session.request("resources/read", { uri }, { timeoutMs })).contents).filter(
      isObject,
    );
    if (items.length === 0) throw new ConnectError("the answer has no content");
    if (nestsDeeperThan(items, MAX_NESTING)) throw nestedTooDeeply("the answer");
    const bytes = Buffer.concat(
      items.flatMap(({ text, blob }) => [Buffer.from(asText(text)), Buffer.from(asText(blob), "base64")]),
    );
    left.bytes -= bytes.length;
    return { items, bytes };
  }

  return (uri) =>
    read(uri).catch((error: unknown) => {
      const { incomplete } = session.facts;
      const reason = `${shortened(uri, 200)} was not read: ${session.explain(error).message}`;
      if (!incomplete.some((each) => each.list === list)) incomplete.push({ list, reason });
      return undefined;
    });
}

function digestOf({ bytes }: Content): string {
  return `sha256:${sha256(bytes)}`;
}
