import { type ReadOptions, readRegularFile } from "./read-file.ts";
import { decodeText } from "./text/decode.ts";

/** For a file that may well be missing: empty unless `readRegularFile` gives it. */
export function readTextOrEmpty(file: string, options?: ReadOptions): string {
  try {
    return decodeText(readRegularFile(file, options));
  } catch {
    return "";
  }
}
