import { MIB } from "../../model/units.ts";
import { readRegularFile } from "../../platform/read-file.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { parseJson } from "./formats/json.ts";
import { ConfigValue, SourceText } from "./formats/value.ts";

const MAX_SIDE_FILE_BYTES = MIB;

/** A small file that a config points at. Throws a `ReadError`. */
export function readSideFile(file: string, project?: string): string {
  return decodeText(readRegularFile(file, { project, maxBytes: MAX_SIDE_FILE_BYTES }));
}

/** Undefined unless it can be read and parsed. */
export function readSideJson(file: string, project?: string): ConfigValue | undefined {
  try {
    const text = readSideFile(file, project);
    const { root } = parseJson(text);
    return root && new ConfigValue(root, [], new SourceText(file, text));
  } catch {
    return undefined;
  }
}
