import { ToolwardError } from "../model/errors.ts";
import { duplicateKeyIn } from "./duplicate-key.ts";
import { readNamedFile } from "./read-file.ts";
import { decodeText } from "./text/decode.ts";

/** Reads a JSON file that the user named. PowerShell's `>` saves UTF-16, so that is read too. */
export function readNamedJson(file: string): unknown {
  const text = decodeText(readNamedFile(file));
  const document = parsed(file, text);
  const twice = duplicateKeyIn(text);
  if (twice) {
    const message = `Cannot read ${file}: the key at line ${lineAt(text, twice.offset)} is written twice.`;
    throw new ToolwardError("input", message, "Keep one of the two.");
  }
  return document;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

function parsed(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, which may hold a secret.
    const offset = /at position (\d+)/.exec(String(error))?.[1];
    const line = offset ? ` at line ${lineAt(text, Number(offset))}` : "";
    const cause = text.trim() ? `it is not valid JSON${line}` : "it is empty";
    throw new ToolwardError("input", `Cannot read ${file}: ${cause}.`, "Save it again, whole.");
  }
}
