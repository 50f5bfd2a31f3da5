import { inflateRawSync } from "node:zlib";
import { MAX_FILE_BYTES } from "../../../model/limits.ts";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06");
const STORED = 0;

/** The `manifest.json` of an `.mcpb` or `.dxt` bundle, which is a zip file. Nothing else is unpacked. */
export function manifestIn(zip: Buffer): Buffer | undefined {
  try {
    const end = zip.lastIndexOf(END_OF_DIRECTORY);
    let at = zip.readUInt32LE(end + 16);
    for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
      const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
      if (zip.toString("utf8", at + 46, nameEnd) === "manifest.json") return contentOf(zip, at);
      at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    }
    return undefined;
  } catch {
    return undefined;
  }
}

function contentOf(zip: Buffer, entry: number): Buffer {
  const header = zip.readUInt32LE(entry + 42);
  const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
  const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
  return zip.readUInt16LE(entry + 10) === STORED
    ? data
    : inflateRawSync(data, { maxOutputLength: MAX_FILE_BYTES });
}
