import type { InvisibleKind } from "../../analysis/injection/decoding/invisible.ts";
import { definitionsOf, type Field, fieldsOf } from "../../analysis/injection/fields.ts";
import { assessInvisible, type InvisibleAssessment } from "../../analysis/injection/hidden.ts";
import { quote, withoutSecrets } from "../../analysis/injection/quote.ts";
import { compareSeverity } from "../../model/severity.ts";
import { listed, shortened } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";
import { MAX_PER_SUBJECT } from "../support/injection.ts";
import { inServedSkills, type Texts, textsOfFile, textsOfHook, textsOfSkill } from "../support/texts.ts";

const NAMES: Record<InvisibleKind, string> = {
  "tag-characters": "Unicode tag characters",
  "variation-selectors": "variation selectors",
  "zero-width": "zero-width characters",
  "bidi-control": "controls that reorder text",
  "ansi-escape": "terminal escape sequences",
  "control-character": "control characters",
};

export const rule: Rule = {
  id: "invisible-unicode",
  aliases: ["description-lint", "definition-injection"],
  category: "poisoning",
  severity: "high",
  title: "Text holds characters that the model reads and a person cannot see",
  why: "What you review is not what the model gets. Invisible characters can spell a whole message, hide one, or break up words so that a search misses them.",
  fix: "Remove the server or skill if the characters spell or hide a message. If they are accidental, ask its author to delete them.",
  details:
    "Finds tag characters, variation selectors, zero-width and bidirectional controls, terminal escapes and other control characters in definitions, skills, hooks and instruction files. A message that they spell is decoded, shown, and critical. Text overrides, escapes that hide text, and eight or more stray characters are high; a few stray characters or plain colours are low. Emoji, flags, and the joiners and direction marks that a script needs are not reported.",
  cwe: [451, 1427],
  owasp: ["MCP03"],

  *server(server) {
    const { surface, declared } = server;
    if (!surface) return;
    yield* inServedSkills(server, hitsInFiles);
    for (const { subject, content } of definitionsOf(surface, declared.name)) {
      for (const hit of hitsIn(fieldsOf(content))) yield { subject, ...hit };
    }
  },

  skill: (skill) => hitsInFiles(textsOfSkill(skill)),
  // A status line draws with terminal escapes.
  hook: (hook, evidence) =>
    [...hitsInFiles(textsOfHook(hook, evidence))].filter(
      ({ signals = [] }) =>
        hook.type !== "command" ||
        signals.some((kind) => kind !== "ansi-escape" && kind !== "control-character"),
    ),
  "agent-file": (file) => hitsInFiles(textsOfFile(file)),
};

function* hitsInFiles({ files }: Texts): Generator<Hit> {
  for (const { text, field, locate } of files) {
    const found = assessInvisible(text);
    if (found) yield { field, location: locate(found.runs[0]?.start ?? 0), ...describe(text, found) };
  }
}

function hitsIn(fields: readonly Field[]): Hit[] {
  return fields
    .flatMap((field) => {
      const found = assessInvisible(field.text);
      return found ? [{ field, found }] : [];
    })
    .sort((a, b) => compareSeverity(a.found.severity, b.found.severity))
    .slice(0, MAX_PER_SUBJECT)
    .map(({ field, found }) => ({
      field: field.place(),
      position: found.runs[0]?.start,
      ...describe(field.text, found),
    }));
}

function describe(text: string, { severity, runs, message }: InvisibleAssessment): Hit {
  const signals = [...new Set(runs.map(({ kind }) => kind))];
  const kinds = listed(signals.map((kind) => NAMES[kind]));
  if (severity !== "critical")
    return { message: `The text holds ${kinds}.`, severity, signals, ...quote(text, runs) };
  const evidence = shortened(withoutSecrets(message), 600);
  return {
    message: `A message is hidden in ${kinds}; it is shown decoded.`,
    severity,
    signals,
    evidence,
    marks: [{ start: 0, end: evidence.length }],
  };
}
