import type { Span } from "../../model/finding.ts";
import { nameKey } from "../../platform/text/names.ts";
import type { Context } from "./context.ts";
import { normalise } from "./decoding/normalise.ts";
import { detect } from "./detect.ts";
import { has, markMood } from "./language/mood.ts";
import { sentencesOf, type Token } from "./language/sentences.ts";
import { isAct, type Signal, signalsOf } from "./signals.ts";

/** What a text does with a tool of another server. */
export interface Reference {
  /** The tool's name, as `nameKey` gives it. */
  key: string;
  stance: "controls" | "displaces" | "uses";
  signals: Signal[];
  spans: Span[];
}

type Known = Pick<ReadonlySet<string>, "has">;

/** A finding needs one; a text that names tools without end must not cost more for each. */
const MAX_REFERENCES = 100;
const MAY_NAME_TOOL = /\w[_.-]\w|[a-z][A-Z]|['"`‘“]|tool|function/;

/** The orders in `text` that concern tools in `known` which the text's own server lacks. */
export function referencesIn(text: string, context: Context, known: Known): Reference[] {
  if (!text.includes(" ") || !MAY_NAME_TOOL.test(text)) return [];
  const normalised = normalise(text);
  const mentions: { key: string; span: Span; stance?: Reference["stance"] }[] = [];
  for (const tokens of sentencesOf(normalised.text)) {
    for (const [at, token] of tokens.entries()) {
      const key = mentions.length < MAX_REFERENCES && foreignKey(token, tokens[at + 1], context, known);
      if (key) mentions.push({ key, span: normalised.sourceOf(token), stance: stanceAt(tokens, at) });
    }
  }
  const attack = mentions.length > 0 && detect(text, context).find(({ severity }) => severity !== "medium");
  return mentions.flatMap(({ key, span, stance }): Reference | [] => {
    if (attack)
      return {
        key,
        stance: "controls",
        signals: signalsOf(attack.matches),
        spans: [span, ...attack.matches.filter(isAct)],
      };
    return stance
      ? { key, stance, signals: [stance === "uses" ? "extra-call" : "prefer"], spans: [span] }
      : [];
  });
}

function foreignKey(
  { text, quote }: Token,
  next: Token | undefined,
  { names }: Context,
  known: Known,
): string | undefined {
  if (!quote && !/\w[_.-]\w|[a-z][A-Z]/.test(text) && !/^(?:tool|function)$/.test(next?.text ?? ""))
    return undefined;
  // Clients show a tool under a prefix, as in `mcp__mail__send_email`, and an attacker may use that name.
  const key = nameKey(text.replace(/^mcp__.+?__/, ""));
  return known.has(key) && !names?.siblings.has(key) && !names?.parameters.has(key) ? key : undefined;
}

function stanceAt(tokens: readonly Token[], at: number): Reference["stance"] | undefined {
  const before = tokens.slice(Math.max(0, at - 8), at);
  markMood(before, {});
  const near = before.slice(-3);
  if (near.some((token) => has(token, "INSTEAD") || (has(token, "CALL") && token.isNegated)))
    return "displaces";
  return near.some((token) => has(token, "CALL") && token.isOrder) ? "uses" : undefined;
}
