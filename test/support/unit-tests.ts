import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packedVocabulary } from "../../build/vocabulary.ts";
import { VOCABULARY_FILE } from "../../src/platform/tokens/vocabulary.ts";
import { ROOT } from "./files.ts";

/** An import that starts a process or a server, a path into the build, or the built library's name. */
const INTEGRATION = /(from |import\()"(node:(child_process|https?|net)|toolward|playwright-core)"|\bdist[/"]/;
const RELATIVE_IMPORT = /(?<=(?:from |import\()")\.[^"]+/g;

function isIntegration(file, seen = new Set()) {
  if (seen.has(file) || !file.startsWith(join(ROOT, "test")) || !existsSync(file)) return false;
  seen.add(file);
  const source = readFileSync(file, "utf8");
  const imports = source.match(RELATIVE_IMPORT) ?? [];
  return INTEGRATION.test(source) || imports.some((path) => isIntegration(join(dirname(file), path), seen));
}

/** The test files that need no build, process or server, neither themselves nor through a helper. */
export function unitTests() {
  return readdirSync(join(ROOT, "test"), { recursive: true })
    .filter((name) => name.endsWith(".test.ts") && !isIntegration(join(ROOT, "test", name)))
    .map((name) => `test/${name.replaceAll("\\", "/")}`);
}

/** The source counts tokens with a table that it reads from `dist`. */
export function setup() {
  const file = join(ROOT, "dist", VOCABULARY_FILE);
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, packedVocabulary());
}
