import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Rolldown } from "tsdown";
import { WASM_FILES, WASM_FOLDER } from "../src/analysis/code/syntax/grammars.ts";

/** Ships the parser and the grammars that are used, without the 17 MB of other languages. */
export function grammars(): Rolldown.Plugin {
  return {
    name: "grammars",
    generateBundle() {
      for (const file of Object.values(WASM_FILES)) {
        const source = readFileSync(`node_modules/${file}`);
        this.emitFile({ type: "asset", fileName: `${WASM_FOLDER}/${basename(file)}`, source });
      }
    },
  };
}
