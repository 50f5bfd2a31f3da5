import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { cannotWrite } from "../platform/write-file.ts";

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
