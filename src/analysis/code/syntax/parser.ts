import { Language as Grammar, type Node, Parser, type Tree } from "web-tree-sitter";
import type { Expression } from "./expression.ts";
import type { Language } from "./grammars.ts";
import { translateJavaScript } from "./javascript.ts";
import { translatePython } from "./python.ts";
import { translateShell } from "./shell.ts";

// Its types come only with those of the browser.
declare const WebAssembly: Record<"Module" | "Memory", new (source: object) => object>;

/** `hasError`: some of the text is not in `program`. Throws when the text is too complex to parse. */
export type Parse = (language: Language, source: string) => { program: Expression; hasError: boolean };

const TRANSLATE: Record<Language, (root: Node) => Expression> = {
  bash: translateShell,
  python: translatePython,
  javascript: translateJavaScript,
  typescript: translateJavaScript,
};

/** The parser reports progress every hundred steps. */
const MAX_PROGRESS_REPORTS = 50_000;
/** Each unclosed here-document makes it read to the end of the text again. */
const MAX_REREADS = 50;
const CHUNK_LENGTH = 4_096;

/** After an error, the shell grammar needs memory by the square of a pipeline's length. */
const MAX_PIPELINE_STAGES = 500;
/** In pages of 64 KiB: from 32 to 512 MiB. */
const MEMORY = { initial: 512, maximum: 8192 };

/** `wasm` gives the bytes of one of `WASM_FILES`. A grammar is compiled when it is first needed. */
export async function createParser(wasm: (part: Language | "runtime") => Uint8Array): Promise<Parse> {
  await Parser.init({
    wasmBinary: wasm("runtime"),
    wasmMemory: new WebAssembly.Memory(MEMORY),
    printErr() {},
  });
  const parser = new Parser();
  const grammars = new Map<Language, Grammar>();
  let isOutOfMemory = false;

  function treeOf(language: Language, source: string): Tree | null {
    if (isOutOfMemory || (language === "bash" && hasLongPipeline(source))) return null;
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
    const tree = treeOf(language, language === "bash" ? forShellGrammar(source) : source);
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

function hasLongPipeline(source: string): boolean {
  const lines = source.replace(/(?<=[|\\])\s+/g, "").split("\n");
  return lines.some((line) => line.split("|").length > MAX_PIPELINE_STAGES);
}

/** The grammar knows neither `<>`, Windows line ends nor the pattern `*"a"*"b"*`. Every character keeps its offset. */
function forShellGrammar(source: string): string {
  return source
    .replace(/"\*"(?<=[*|\s]"[^"\n\\]{1,200}"\*")(?=[^"\n]{1,200}"\*)/g, "_*_")
    .replaceAll("<>", "> ")
    .replaceAll("\\\r\n", " \\\n")
    .replaceAll("\r\n", "\n\n");
}
