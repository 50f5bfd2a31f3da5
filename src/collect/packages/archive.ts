import { posix } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { createTarDecoder } from "modern-tar";
import { fromBufferPromise } from "yauzl";
import { messageOf, ToolwardError } from "../../model/errors.ts";
import { MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES, MAX_SOURCE_BYTES } from "../../model/limits.ts";
import { MIB } from "../../model/units.ts";
import { ReadError } from "../../platform/read-file.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { type PackageFiles, refusal, TOO_LARGE, TOO_MANY } from "./files.ts";
import { MANIFESTS } from "./manifest.ts";

interface Entry {
  name: string;
  size: number;
  kind: "file" | "folder" | "link";
  /** Where a link leads, from the archive's top. */
  target?: string;
  /** Called before the next entry is asked for. What it returns gives the content at any time. */
  keep(): Promise<() => Promise<Buffer>>;
}

/** Room for each file's headers and padding in a tar stream. */
const MAX_TAR_BYTES = MAX_PACKAGE_BYTES + MAX_PACKAGE_FILES * 2_048;
const NOT_UNPACKED = "Nothing was unpacked. Ask its publisher for a sound archive.";

/**
 * A tar, gzipped tar or zip file, in memory. Nothing is written to the disk. `asNpm` drops the first
 * step of every path, as npm does whatever that step is called.
 */
export async function openArchive(name: string, bytes: Buffer, asNpm = false): Promise<PackageFiles> {
  const contents = await contentsOf(name, bytes, asNpm).catch((error: unknown) => {
    if (error instanceof ToolwardError) throw error;
    const outside = /^(?:absolute|invalid relative) path: (.*)/s.exec(messageOf(error))?.[1];
    if (outside) throw leaving(name, outside);
    throw refusal(name, "it is damaged, or no tar or zip archive", "Fetch or pack it again.");
  });
  const top = wrapperOf([...contents.keys()]);
  const root = top ? `${name}/${top.slice(0, -1)}` : name;
  return {
    root,
    isFolder: false,
    list: () => [...contents.keys()].map((path) => path.slice(top.length)).sort(),
    has: (path) => contents.has(top + path),
    async read(path) {
      const content = contents.get(top + path);
      const unread = (cause: string) => new ReadError(`${root}/${path}`, undefined, cause);
      if (!content) throw unread(`it is larger than the limit of ${MAX_SOURCE_BYTES / MIB} MiB`);
      return content().catch(() => Promise.reject(unread("it is damaged or encrypted")));
    },
  };
}

async function contentsOf(
  archive: string,
  bytes: Buffer,
  asNpm: boolean,
): Promise<Map<string, (() => Promise<Buffer>) | undefined>> {
  const contents = new Map<string, (() => Promise<Buffer>) | undefined>();
  const counts = { file: 0, folder: 0, link: 0 };
  let total = 0;
  const isZip = bytes.toString("latin1", 0, 2) === "PK";
  for await (const { name, size, kind, target, keep } of isZip
    ? zipEntries(bytes)
    : tarEntries(archive, bytes)) {
    const path = name.replaceAll("\\", "/");
    if (leaves(path) || (target && leaves(posix.normalize(target)))) throw leaving(archive, name);
    total += size;
    if (total > MAX_PACKAGE_BYTES) throw refusal(archive, TOO_LARGE, NOT_UNPACKED);
    if (++counts[kind] > MAX_PACKAGE_FILES) throw refusal(archive, TOO_MANY, NOT_UNPACKED);
    if (kind !== "file") continue;
    const inside = posix.normalize(asNpm ? path.slice(path.indexOf("/") + 1) : path);
    contents.set(inside, size > MAX_SOURCE_BYTES ? undefined : await keep());
  }
  return contents;
}

async function* zipEntries(bytes: Buffer): AsyncGenerator<Entry> {
  const zip = await fromBufferPromise(bytes);
  for await (const entry of zip.eachEntry()) {
    yield {
      name: entry.fileName,
      size: entry.uncompressedSize,
      kind: entry.fileName.endsWith("/") ? "folder" : "file",
      keep: async () => async () => buffer(await zip.openReadStreamPromise(entry)),
    };
  }
}

async function* tarEntries(archive: string, bytes: Buffer): AsyncGenerator<Entry> {
  const stream = Readable.toWeb(Readable.from(decompressed(archive, bytes))) as ReadableStream<Uint8Array>;
  for await (const { header, body } of stream.pipeThrough(createTarDecoder({ strict: true }))) {
    const { name, size, type = "file", linkname = "" } = header;
    const isRelative = type === "symlink" && !posix.isAbsolute(linkname);
    let isKept = false;
    yield {
      name,
      size,
      kind: type === "file" ? "file" : type === "directory" ? "folder" : "link",
      target: isRelative ? posix.join(posix.dirname(name), linkname) : linkname,
      async keep() {
        isKept = true;
        const content = await buffer(body);
        return async () => content;
      },
    };
    if (!isKept) await body.cancel();
  }
}

async function* decompressed(archive: string, bytes: Buffer): AsyncGenerator<Buffer> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  let total = 0;
  for await (const chunk of isGzip ? createGunzip({ chunkSize: 65_536 }).end(bytes) : [bytes]) {
    total += chunk.length;
    if (total > MAX_TAR_BYTES) throw refusal(archive, TOO_LARGE, NOT_UNPACKED);
    yield chunk;
  }
}

function leaves(path: string): boolean {
  return /^(?:\/|[a-z]:)|(?:^|\/)\.\.(?:\/|$)/i.test(path);
}

function leaving(archive: string, path: string): ToolwardError {
  return refusal(archive, `its entry ${shortened(path, 200)} leads out of the archive`, NOT_UNPACKED);
}

/** The one folder, with its slash, that holds the whole package. */
function wrapperOf(paths: string[]): string {
  const top = paths[0]?.replace(/\/.*/s, "/") ?? "";
  const isWrapper = MANIFESTS.some((name) => paths.includes(top + name));
  return isWrapper && paths.every((path) => path.startsWith(top)) ? top : "";
}
