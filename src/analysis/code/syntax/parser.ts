import { Language as Grammar, type Node, Parser, type Tree } from "web-tree-sitter";
import type { Expression, Parsed } from "./expression.ts";
import type { GrammarName, Language } from "./grammars.ts";
import { translateJavaScript } from "./javascript.ts";
import { translatePython } from "./python.ts";
import { parseShell } from "./shell.ts";

// Its types come only with those of the browser.
declare const WebAssembly: Record<"Module" | "Memory", new (source: object) => object>;

/** Throws a RangeError when the text is too complex to parse. */
export type Parse = (language: Language, source: string) => Parsed;

const TRANSLATE: Record<GrammarName, (root: Node) => Expression> = {
  python: translatePython,
  javascript: translateJavaScript,
  typescript: translateJavaScript,
};

/** The parser reports progress every hundred steps. */
const MAX_PROGRESS_REPORTS = 50_000;
/** An unclosed string or comment can make it read to the end of the text again. */
const MAX_REREADS = 50;
const CHUNK_LENGTH = 4_096;

/** In pages of 64 KiB: from 32 to 512 MiB. */
const MEMORY = { initial: 512, maximum: 8192 };

/** `wasm` gives the bytes of one of `WASM_FILES`. A grammar is compiled when it is first needed. */
export async function createParser(wasm: (part: GrammarName | "runtime") => Uint8Array): Promise<Parse> {
  await Parser.init({
    wasmBinary: wasm("runtime"),
    wasmMemory: new WebAssembly.Memory(MEMORY),
    printErr() {},
  });
  const parser = new Parser();
  const grammars = new Map<GrammarName, Grammar>();
  let isOutOfMemory = false;

  function treeOf(language: GrammarName, source: string): Tree | null {
    if (isOutOfMemory) return null;
    const grammar = grammars.get(language) ?? Grammar.loadSync(new WebAssembly.Module(wasm(language)));
    grammars.set(language, grammar);
    parser.setLanguage(grammar);
    try {
      return parseWithinLimits(parser, source);
    } catch {
      // The library has one instance for the process, and it does not recover.
      isOutOfMemory = true;
      return null;
    }
  }

  return (language, source) => {
    if (language === "bash") return parseShell(source);
    const tree = treeOf(language, source);
    if (!tree) throw new RangeError("The code is too complex to parse.");
    try {
      return { program: TRANSLATE[language](tree.rootNode), hasError: tree.rootNode.hasError };
    } finally {
      tree.delete();
    }
  };
}

/** Counting the parser's work, unlike a clock, gives one result on every machine. */
function parseWithinLimits(parser: Parser, source: string): Tree | null {
  let [reads, reports] = [0, 0];
  let maxReads = 1_000 + (MAX_REREADS * source.length) / CHUNK_LENGTH;
  const read = (index: number) => (++reads > maxReads ? "" : source.slice(index, index + CHUNK_LENGTH));
  const tree = parser.parse(read, null, { progressCallback: () => ++reports > MAX_PROGRESS_REPORTS });
  if (reads > maxReads) {
    tree?.delete();
    return null;
  }
  // The tree reads the text of its nodes in the same way.
  maxReads = Number.POSITIVE_INFINITY;
  return tree;
}
