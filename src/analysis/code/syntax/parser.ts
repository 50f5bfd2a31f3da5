import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Language as Grammar, type Node, Parser } from "web-tree-sitter";
import { packageFile } from "../../../platform/package.ts";
import type { Expression } from "./expression.ts";
import { type Language, WASM_FILES, WASM_FOLDER } from "./grammars.ts";
import { translateJavaScript } from "./javascript.ts";
import { translatePython } from "./python.ts";
import { translateShell } from "./shell.ts";

// Its types come only with those of the browser.
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

/** `hasError`: some of the text is not in `program`. Throws when the text is too complex to parse. */
export type Parse = (language: Language, source: string) => { program: Expression; hasError: boolean };

const TRANSLATE: Record<Language, (root: Node) => Expression> = {
  bash: translateShell,
  python: translatePython,
  javascript: translateJavaScript,
  typescript: translateJavaScript,
};

/** The parser reports progress every hundred steps. Counting those, unlike a clock, gives one result everywhere. */
const MAX_PROGRESS_REPORTS = 50_000;

let loading: Promise<Parse> | undefined;

export function loadParser(): Promise<Parse> {
  loading ??= load();
  return loading;
}

async function load(): Promise<Parse> {
  await Parser.init({ wasmBinary: wasm("runtime") });
  const parser = new Parser();
  const grammars = new Map<Language, Grammar>();
  return (language, source) => {
    const grammar = grammars.get(language) ?? Grammar.loadSync(new WebAssembly.Module(wasm(language)));
    grammars.set(language, grammar);
    parser.setLanguage(grammar);
    let reports = 0;
    const progressCallback = () => ++reports > MAX_PROGRESS_REPORTS;
    const tree = parser.parse(language === "bash" ? forShellGrammar(source) : source, null, {
      progressCallback,
    });
    if (!tree) throw new RangeError("The code is too complex to parse.");
    try {
      return { program: TRANSLATE[language](tree.rootNode), hasError: tree.rootNode.hasError };
    } finally {
      tree.delete();
    }
  };
}

/** The grammar knows neither `<>` nor Windows line ends. Every character keeps its offset. */
function forShellGrammar(source: string): string {
  return source.replaceAll("<>", "> ").replaceAll("\\\r\n", " \\\n").replaceAll("\r\n", "\n\n");
}

function wasm(part: keyof typeof WASM_FILES) {
  const file = WASM_FILES[part];
  const isBundled = import.meta.url.endsWith(".cjs");
  return readFileSync(
    packageFile(isBundled ? `dist/${WASM_FOLDER}/${basename(file)}` : `node_modules/${file}`),
  );
}
