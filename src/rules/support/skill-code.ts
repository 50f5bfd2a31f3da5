import { lineAt } from "../../analysis/code/malware/lines.ts";
import { quote } from "../../analysis/injection/quote.ts";
import type { Act, CodeFacts, Place, UnreadCause } from "../../model/code.ts";
import type { Skill } from "../../model/declared.ts";
import type { SkillEvidence } from "../../model/evidence.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Hit, Result } from "../rule.ts";
import { ACTS, CONCERNS } from "./acts.ts";
import { locationIn, MAX_PER_SUBJECT } from "./injection.ts";

const UNREAD: Record<UnreadCause, string> = {
  language: "only shell, Python, JavaScript and TypeScript are parsed",
  syntax: "some of it does not parse",
  complexity: "it is too complex to follow",
};

/** The findings on a skill's code, and one result for all of it that was not followed. */
export function* codeResults({ skill, code }: SkillEvidence): Generator<Result> {
  const { acts = [], unread = [] } = code ?? {};
  for (const inFile of groupBy(acts, ({ trace }) => trace.at(-1)?.path).values()) {
    for (const act of inFile.slice(0, MAX_PER_SUBJECT)) yield { ...graded(act), ...shown(act, skill) };
  }
  if (unread.length === 0) return;
  const files = listed([...new Set(unread.map(({ path }) => path))], 3);
  const causes = [...new Set(unread.map(({ cause }) => UNREAD[cause]))].join("; ");
  yield {
    status: "not-checked",
    reason: `In the skill ${skill.name}, the code of ${files} was not fully checked: ${causes}.`,
  };
}

/** Whether a finding on a file's prose only repeats one on its code, where a parser has graded the same line. */
export function repeatsAct(
  { path, text }: { path: string; text: string },
  position: number,
  signals: readonly string[] = [],
  code?: CodeFacts,
): boolean {
  const isOnLine = (place: Place) =>
    place.path === path && position < place.end && !text.slice(position, place.start).includes("\n");
  const isDownload = signals.every((signal) =>
    /^(?:download-and-run|run-command|fetch-address)$/.test(signal),
  );
  return (
    code?.acts.some((act) => act.trace.some(isOnLine) && (isDownload || graded(act).severity !== "medium")) ??
    false
  );
}

/** A finding stands at its sink, and quotes the steps in that file. */
function shown({ trace }: Act, skill: Skill): Partial<Hit> {
  const textOf = (path?: string) => skill.files.find((file) => file.path === path)?.text ?? "";
  const steps = trace
    .map(({ path, start }) => ({
      location: locationIn(skill, path, textOf(path), start),
      text: lineAt(textOf(path), start),
    }))
    .filter(({ text }, index, all) => text !== all[index - 1]?.text);
  const field = trace.at(-1)?.path;
  return {
    ...quote(
      textOf(field),
      trace.filter(({ path }) => path === field),
    ),
    field,
    location: steps.at(-1)?.location,
    trace: steps.map(({ location: { file, line }, text }) => ({ file, line, text })),
  };
}

function graded({ kind, concern }: Act): Hit {
  const { does, severity, ...rest } = ACTS[kind];
  return {
    ...rest,
    severity: concern ? "high" : severity,
    message: `The skill ${does}${concern ? `, ${CONCERNS[concern]}` : ""}.`,
  };
}
