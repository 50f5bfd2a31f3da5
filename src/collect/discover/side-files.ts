import { MIB } from "../../model/units.ts";
import { readRegularFile } from "../../platform/read-file.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { parseJson } from "./formats/json.ts";
import { ConfigValue, SourceText } from "./formats/value.ts";

const MAX_SIDE_FILE_BYTES = MIB;

/** A small file that a config points at. Anything but a readable regular file counts as absent. */
export function readSideFile(file: string): string | undefined {
  try {
    return decodeText(readRegularFile(file, { maxBytes: MAX_SIDE_FILE_BYTES }));
  } catch {
    return undefined;
  }
}

export function readSideJson(file: string): ConfigValue | undefined {
  const text = readSideFile(file) ?? "";
  try {
    const { root } = parseJson(text);
    return root && new ConfigValue(root, [], new SourceText(file, text));
  } catch {
    return undefined;
  }
}
