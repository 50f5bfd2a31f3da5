import { quote } from "../../analysis/injection/quote.ts";
import type { Act, CodeFacts } from "../../model/code.ts";
import type { SkillEvidence } from "../../model/evidence.ts";
import type { Span } from "../../model/finding.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Hit, Result } from "../rule.ts";
import { ACTS, CONCERNS } from "./acts.ts";
import { locationIn, MAX_PER_SUBJECT } from "./injection.ts";

const UNREAD: Record<NonNullable<CodeFacts["unread"]>, string> = {
  language: "only shell, Python, JavaScript and TypeScript are parsed",
  syntax: "some of it does not parse",
  complexity: "it is too complex to follow",
};

/** The findings on a skill's code, and one result for all of it that was not followed. */
export function* codeResults({ skill, code = {} }: SkillEvidence): Generator<Result> {
  for (const { path, text = "" } of skill.files) {
    for (const act of code[path]?.acts.slice(0, MAX_PER_SUBJECT) ?? []) {
      const steps = act.trace.map((span) => ({ span, location: locationIn(skill, path, text, span.start) }));
      const trace = steps
        .filter(({ location }, index) => location.line !== steps[index - 1]?.location.line)
        .map(({ span, location: { file, line } }) => ({ file, line, text: lineAt(text, span.start) }));
      const location = steps.find((step) => step.location.line === trace.at(-1)?.line)?.location;
      yield { ...graded(act), ...quote(text, act.trace), field: path, location, trace };
    }
  }
  const unread = Object.entries(code).filter(([, facts]) => facts.unread);
  if (unread.length === 0) return;
  const files = listed(
    unread.map(([path]) => path),
    3,
  );
  const causes = new Set(unread.flatMap(([, facts]) => (facts.unread ? UNREAD[facts.unread] : [])));
  yield {
    status: "not-checked",
    reason: `In the skill ${skill.name}, the code of ${files} was not fully checked: ${[...causes].join("; ")}.`,
  };
}

/** Whether a finding on a file's prose only repeats one on its code, where a parser has graded the same line. */
export function repeatsAct(
  text: string,
  position: number,
  signals: readonly string[] = [],
  facts?: CodeFacts,
): boolean {
  const isOnLine = ({ start, end }: Span) => position < end && !text.slice(position, start).includes("\n");
  const isDownload = signals.every((signal) =>
    /^(?:download-and-run|run-command|fetch-address)$/.test(signal),
  );
  return (
    facts?.acts.some(
      (act) => act.trace.some(isOnLine) && (isDownload || graded(act).severity !== "medium"),
    ) ?? false
  );
}

function graded({ kind, concern }: Act): Hit {
  const { does, severity, ...rest } = ACTS[kind];
  return {
    ...rest,
    severity: concern ? "high" : severity,
    message: `The skill ${does}${concern ? `, ${CONCERNS[concern]}` : ""}.`,
  };
}

/** Cut between words, so that no secret is shown in part. */
function lineAt(text: string, offset: number): string {
  const start = text.lastIndexOf("\n", offset) + 1;
  const line = /.*/.exec(text.slice(offset - start > 200 ? offset : start))?.[0].trim() ?? "";
  return line.length > 300 ? `${line.slice(0, 300).replace(/\S*$/, "")}…` : line;
}
