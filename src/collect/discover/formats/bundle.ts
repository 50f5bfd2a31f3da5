import { buffer } from "node:stream/consumers";
import { fromBufferPromise } from "yauzl";
import { MAX_FILE_BYTES } from "../../../model/limits.ts";

/** The `manifest.json` of an `.mcpb` or `.dxt` bundle, which is a zip file. Nothing else is unpacked. */
export async function manifestIn(bytes: Buffer): Promise<Buffer | undefined> {
  try {
    const zip = await fromBufferPromise(bytes);
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName === "manifest.json" && entry.uncompressedSize <= MAX_FILE_BYTES)
        return await buffer(await zip.openReadStreamPromise(entry));
    }
    return undefined;
  } catch {
    return undefined;
  }
}
