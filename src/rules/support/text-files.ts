import { lineAt } from "../../analysis/code/malware/lines.ts";
import { poisonedPassages } from "../../analysis/injection/document.ts";
import { quote } from "../../analysis/injection/quote.ts";
import type { Act, CodeFacts, Place, UnreadCause } from "../../model/code.ts";
import type { Severity } from "../../model/severity.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Hit, Result } from "../rule.ts";
import { ACTS, CONCERNS } from "./acts.ts";
import { hitFor, MAX_PER_SUBJECT } from "./injection.ts";
import type { TextFile, Texts } from "./texts.ts";

const UNREAD: Record<UnreadCause, string> = {
  language: "only shell, Python, JavaScript and TypeScript are parsed",
  syntax: "some of it does not parse",
  complexity: "it is too complex to follow",
};

/** The findings on code, and one result for all of it that was not followed. */
export function* codeResults(
  texts: Texts,
  severityOf: (act: Act) => Severity = usualSeverity,
): Generator<Result> {
  const { acts = [], unread = [] } = texts.code ?? {};
  // `hook-sends-session` reports these.
  const hostile = acts.filter(({ kind }) => kind !== "sends-input");
  for (const inFile of groupBy(hostile, ({ trace }) => trace.at(-1)?.path).values()) {
    for (const act of inFile.slice(0, MAX_PER_SUBJECT)) {
      const { does, ...rest } = ACTS[act.kind];
      const message = `${texts.holder} ${does}${act.concern ? `, ${CONCERNS[act.concern]}` : ""}.`;
      yield { ...rest, severity: severityOf(act), message, ...shownAct(act, texts) };
    }
  }
  if (unread.length === 0) return;
  const files = listed([...new Set(unread.map(({ path }) => fileAt(texts, path)?.field ?? "its text"))], 3);
  const causes = [...new Set(unread.map(({ cause }) => UNREAD[cause]))].join("; ");
  yield {
    status: "not-checked",
    reason: `In ${texts.title}, the code of ${files} was not fully checked: ${causes}.`,
  };
}

/** The findings on prose. */
export function* passageHits({ holder, name, files, code }: Texts): Generator<Hit> {
  for (const file of files) {
    const { path, text, field, isSupporting, locate } = file;
    for (const found of poisonedPassages(text, { path, name, isSupporting }).slice(0, MAX_PER_SUBJECT)) {
      const { position, ...hit } = hitFor(holder, text, found);
      if (!repeatsAct(file, position, hit.signals, code)) yield { field, location: locate(position), ...hit };
    }
  }
}

/** Whether a finding on a file's prose only repeats one on its code, where a parser has graded the same line. */
function repeatsAct(
  { path, text }: TextFile,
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
    code?.acts.some((act) => act.trace.some(isOnLine) && (isDownload || usualSeverity(act) !== "medium")) ??
    false
  );
}

/** A finding stands at its sink, and quotes the steps in that file. */
export function shownAct({ trace }: Act, texts: Texts): Partial<Hit> {
  const steps = trace
    .flatMap(({ path, start }) => {
      const file = fileAt(texts, path);
      return file ? { location: file.locate(start), text: lineAt(file.text, start) } : [];
    })
    .filter(({ text }, index, all) => text !== all[index - 1]?.text);
  const sink = fileAt(texts, trace.at(-1)?.path);
  return {
    ...quote(
      sink?.text ?? "",
      trace.filter(({ path }) => path === sink?.path),
    ),
    field: sink?.field,
    location: steps.at(-1)?.location,
    trace: steps.map(({ location: { file, line }, text }) => ({ file, line, text })),
  };
}

function fileAt({ files }: Texts, path?: string): TextFile | undefined {
  return files.find((file) => file.path === path);
}

export function usualSeverity({ kind, concern }: Act): Severity {
  return concern ? "high" : ACTS[kind].severity;
}
