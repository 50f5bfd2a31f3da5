import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, ToolwardError } from "../model/errors.ts";
import { causeOf } from "../platform/read-file.ts";

/** Fails before the work whose result would be lost. Nothing is created. */
export function requireWritable(file: string): void {
  try {
    const exists = existsSync(file);
    if (exists && statSync(file).isDirectory()) throw new Error("it is a folder");
    accessSync(exists ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export function cannotWrite(file: string, error: unknown): ToolwardError {
  const lacksFolder = codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
  const cause = lacksFolder ? "its folder does not exist" : causeOf(error);
  return new ToolwardError(
    "input",
    `Cannot write ${file}: ${cause}.`,
    "Name a file in a folder that you may write to.",
  );
}
