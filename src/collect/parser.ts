import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { WASM_FILES, WASM_FOLDER } from "../analysis/code/syntax/grammars.ts";
import type { Parse } from "../analysis/code/syntax/parser.ts";
import { packageFile } from "../platform/package.ts";

let loading: Promise<Parse> | undefined;

/** The parser of source code, loaded on first use. */
export function loadParser(): Promise<Parse> {
  loading ??= import("../analysis/code/syntax/parser.ts").then(({ createParser }) => createParser(readWasm));
  return loading;
}

function readWasm(part: keyof typeof WASM_FILES): Uint8Array {
  const file = WASM_FILES[part];
  const isBundled = import.meta.url.endsWith(".cjs");
  return readFileSync(
    packageFile(isBundled ? `dist/${WASM_FOLDER}/${basename(file)}` : `node_modules/${file}`),
  );
}
