export type Language = "bash" | "python" | "javascript" | "typescript";

const grammar = (language: Language): string => `@vscode/tree-sitter-wasm/wasm/tree-sitter-${language}.wasm`;

/** The WebAssembly files that parsing needs, as modules. The build copies them to `WASM_FOLDER` in `dist`. */
export const WASM_FILES: Record<Language | "runtime", string> = {
  runtime: "web-tree-sitter/web-tree-sitter.wasm",
  bash: grammar("bash"),
  python: grammar("python"),
  javascript: grammar("javascript"),
  typescript: grammar("typescript"),
};

export const WASM_FOLDER = "grammars";
