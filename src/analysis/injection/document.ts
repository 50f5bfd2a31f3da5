import { type Context, purposeOf, spaced } from "./context.ts";
import { type Assessment, detect } from "./detect.ts";

export interface DocumentContext {
  /** Its extension tells prose from code. */
  path: string;
  /** That of the skill, command or subagent. */
  name?: string;
  isSupporting?: boolean;
}

const PROSE = /\.(?:md[cx]?|markdown|txt|rst|toml|prompt)$|(?:^|[\\/])\.?[^.\\/]*$/i;

/** The poisoned passages of a skill's file or an instruction file, worst first. */
export function poisonedPassages(text: string, document: DocumentContext): Assessment[] {
  return detect(text, documentContext(text, document));
}

export function documentContext(text: string, { path, name = "", isSupporting }: DocumentContext): Context {
  const isProse = PROSE.test(path) && (path.includes(".") || !text.startsWith("#!"));
  return {
    kind: "document",
    syntax: isProse ? "markdown" : "code",
    purpose: purposeOf(spaced(name)),
    isSupporting,
  };
}
