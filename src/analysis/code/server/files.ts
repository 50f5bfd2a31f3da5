import { languageOf } from "../snippets.ts";
import type { Language } from "../syntax/grammars.ts";

export interface SourceFile {
  /** Relative to the package's root, with forward slashes. */
  path: string;
  text?: string;
}

export interface Script {
  path: string;
  text: string;
  language: Language;
  /** False for tests, examples and the like, which are read only if the server imports them. */
  isServer: boolean;
}

const NOT_THE_SERVER =
  /(?:^|\/)(?:node_modules|site-packages|\.[\w-]+|venv|tests?|__tests__|__mocks__|e2e|examples?|fixtures|benchmarks?|evals?|docs|coverage)\/|(?:^|\/)(?:test_[^/]*|conftest\.py|setup\.py)$|[._](?:test|spec)\.\w+$|(?:^|\/)(?:vite|vitest|jest|eslint|rollup|webpack|tsup|babel|prettier)\.config\./;
const BUILT = /^(.*?)(?:dist|build|lib|out)\//;

/** The files in a language that is followed. Where both a source and its build are there, the server is the source. */
export function scriptsIn(files: readonly SourceFile[]): Script[] {
  const sources = new Set(
    files.flatMap(({ path }) => (/(?<!\.d)\.[cm]?ts$/.test(path) && !BUILT.test(path) && !NOT_THE_SERVER.test(path) ? /^(.*?)(?:src\/|[^/]*$)/.exec(path)?.[1] ?? [] : [])),
  );
  return files
    .flatMap(({ path, text }): Script | [] => {
      if (text === undefined || /\.d\.[cm]?ts$/.test(path)) return [];
      if (path.endsWith(".json")) return { path, text, language: "javascript", isServer: false };
      const language = languageOf(path, text);
      if (!language || language === "other" || language === "bash") return [];
      const isBuilt = language === "javascript" && sources.has(BUILT.exec(path)?.[1] ?? "\0");
      return { path, text, language, isServer: !isBuilt && !NOT_THE_SERVER.test(path) };
    })
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}
