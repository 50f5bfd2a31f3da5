import type { Span } from "../model/finding.ts";
import { groupBy } from "../platform/text/order.ts";
import { createRunSearch } from "../platform/text/runs.ts";
import { TOKEN_SHAPES } from "./shapes.ts";
import { isPlaceholder } from "./values.ts";

export interface Token extends Span {
  kind: string;
  /** The id of its format in `TOKEN_SHAPES`. */
  pattern: string;
}

// Three steps, each on far less text than the last: long runs of token characters, prefixes in them, formats.
// Most texts have no such run, and a regular expression that never runs is never compiled.
const RUN = /[\w+/=.~:|%\\-]+/y;
const nextRun = createRunSearch(new RegExp(RUN.source), 17);
// A token starts a word, or follows an escape such as `\n` or `%20`.
const PREFIX = new RegExp(
  `(?=[\\w~.])(?:(?<![A-Za-z0-9])|(?<=\\\\[nrt]|%[0-9A-Fa-f]{2}))(?:${TOKEN_SHAPES.map(([, , prefix]) => prefix).join("|")})`,
  "g",
);
/** By their first character; under "" when it varies. */
const SHAPES = groupBy(
  TOKEN_SHAPES.map(([id, kind, prefix, rest]) => ({
    id,
    kind,
    pattern: new RegExp(`${prefix}(${rest})`, "y"),
  })),
  ({ pattern }) => /^\w/.exec(pattern.source)?.[0] ?? "",
);

/** The tokens that an issuer's prefix gives away. */
export function findTokens(text: string): Token[] {
  const found: Token[] = [];
  for (let index = nextRun(text, 0); index >= 0; index = nextRun(text, RUN.lastIndex)) {
    RUN.lastIndex = index;
    const run = RUN.exec(text)?.[0] ?? "";
    PREFIX.lastIndex = 0;
    for (let prefix = PREFIX.exec(run); prefix; prefix = PREFIX.exec(run)) {
      const start = index + prefix.index;
      const match = tokenAt(text, start, text.charAt(start)) ?? tokenAt(text, start, "");
      if (match && isGenerated(match.body)) found.push(match.token);
      const end = match?.token.end ?? start + 1;
      PREFIX.lastIndex = end - index;
      RUN.lastIndex = Math.max(RUN.lastIndex, end);
    }
  }
  return found;
}

function tokenAt(text: string, start: number, initial: string): { token: Token; body: string } | undefined {
  for (const { id, kind, pattern } of SHAPES.get(initial) ?? []) {
    pattern.lastIndex = start;
    const body = pattern.exec(text)?.[1];
    if (body !== undefined) return { token: { kind, pattern: id, start, end: pattern.lastIndex }, body };
  }
  return undefined;
}

/** Not a placeholder, a filler or a long name that happens to start like a token. */
function isGenerated(body: string): boolean {
  const isName = /^[a-z]{1,15}(?:[_-][a-z]{1,15}){3,}$/.test(body.slice(0, 100));
  return !isName && !isPlaceholder(body) && !/^(.)\1*$/.test(body.slice(-16));
}
