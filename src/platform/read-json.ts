import { ToolwardError } from "../model/errors.ts";
import { readNamedFile } from "./read-file.ts";
import { decodeText } from "./text/decode.ts";

/** Reads a JSON file that the user named. PowerShell's `>` saves UTF-16, so that is read too. */
export function readNamedJson(file: string): unknown {
  const text = decodeText(readNamedFile(file));
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, which may hold a secret.
    const offset = /at position (\d+)/.exec(String(error))?.[1];
    const line = offset ? ` at line ${text.slice(0, Number(offset)).split("\n").length}` : "";
    const cause = text.trim() ? `it is not valid JSON${line}` : "it is empty";
    throw new ToolwardError("input", `Cannot read ${file}: ${cause}.`, "Save it again, whole.");
  }
}
