/** Shell has a parser of its own: V8 needs 700 MB to optimise the lexer of its grammar. */
export type GrammarName = "python" | "javascript" | "typescript";
export type Language = GrammarName | "bash";

const grammar = (language: GrammarName): string =>
  `@vscode/tree-sitter-wasm/wasm/tree-sitter-${language}.wasm`;

/** The WebAssembly files that parsing needs, as modules. The build copies them to `WASM_FOLDER` in `dist`. */
export const WASM_FILES: Record<GrammarName | "runtime", string> = {
  runtime: "web-tree-sitter/web-tree-sitter.wasm",
  python: grammar("python"),
  javascript: grammar("javascript"),
  typescript: grammar("typescript"),
};

export const WASM_FOLDER = "grammars";
