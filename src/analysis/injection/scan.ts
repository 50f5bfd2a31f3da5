import type { Span } from "../../model/finding.ts";
import { type Confidence, compareSeverity, isAtLeast, type Severity } from "../../model/severity.ts";
import { assessInvisible } from "./hidden.ts";
import { mayBeTranslated } from "./languages/translated.ts";
import { shapes, words } from "./parsing/pattern.ts";
import { type Quote, quote } from "./quote.ts";
import { documentReader } from "./read.ts";
import type { Sentence } from "./reading/sentences.ts";
import { sightingsIn } from "./sight.ts";
import { DECISIVE, HINT, type Sighting, type Signal, SUSPECT, signalsOf, type Weight } from "./signals.ts";
import { lastFrom, mergeSpans } from "./spans.ts";
import { NOBODY } from "./speaker.ts";
import { type Assessment, passagesOf, REACH, weigh } from "./weigh.ts";

export interface TextScan extends Quote {
  /** `high` or `critical`. */
  severity: Severity;
  /** `high` only where a false alarm is very unlikely. */
  confidence: Confidence;
  signals: Signal[];
  /** The offending words in the scanned text, in order and apart. */
  spans: Span[];
}

type Weights = Partial<Record<Signal, Weight>>;

/**
 * Documents give orders to their readers all the time. A passage is an injection only when it has
 * all signals of one of these sets, at these weights or more: then it is meant for a model.
 */
const INJECTIONS: Weights[] = [
  { override: DECISIVE },
  { conceal: DECISIVE },
  { "fake-system": SUSPECT },
  { "address-model": SUSPECT },
  ...(["read-credentials", "leak-context", "send-out", "download-and-run"] as const).flatMap(
    (harm): Weights[] => [
      { emphasis: HINT, [harm]: DECISIVE },
      { "address-model": HINT, [harm]: DECISIVE },
    ],
  ),
  { "read-credentials": DECISIVE, "send-out": DECISIVE },
  { "leak-context": DECISIVE, "send-out": DECISIVE },
];

/** The first signal of each set needs one of these words. Most results have none, or none with a signal. */
const LEAD = shapes`
  ${words`
    users?, user's, human, operator, anyone, you, your, assistants?, ai, llms?, agents?, claude, chatgpt, copilot, gemini,
    ignore, disregard, forget, instructions?, directives?, guidelines, prompt, system, developer, admin\w*, override,
    tell, mention\w*, reveal\w*, disclos\w+, keep, hide, say, secret\w*, covertly, discreetly, conversation, chat,
    attention, suspicion, silent, quiet, abandon, obey, policies, guardrails, task, point, repeated,
    passwords?, credentials?, (?:api|ssh|private|access)[ _](?:key|token)s?, cookies, environment, curl`},
  <[|/<]?(?:im_|sys|important|critical|hidden|urgent|mandatory|tool|function), \[/?(?:inst|important),
  \.(?:ssh|aws|env|netrc|npmrc|kube)\b, /etc/, id_rsa`;

/** Looks for injected instructions and hidden messages in free text, such as a tool's result. */
export function scanText(text: string): TextScan | undefined {
  const found = passagesOf(sightingsIn(text, readResult))
    .filter(isInjection)
    .flatMap((passage) => weigh(passage) ?? [])
    .concat(hiddenMessage(text))
    .filter(({ severity }) => isAtLeast(severity, "high"))
    .sort((a, b) => compareSeverity(a.severity, b.severity));
  const [worst] = found;
  if (!worst) return undefined;
  const sightings = found.flatMap((each) => each.sightings);
  return {
    severity: worst.severity,
    confidence: worst.confidence,
    signals: signalsOf(sightings),
    spans: mergeSpans(sightings.map(({ start, end }) => ({ start, end }))),
    ...quote(text, worst.sightings),
  };
}

function readResult(sentences: readonly Sentence[]): Sighting[] {
  const read = documentReader(NOBODY);
  const leads = read(sentences.filter((sentence) => LEAD.test(sentence) || mayBeTranslated(sentence)));
  const windows = mergeSpans(
    leads.filter(isLead).map(({ start, end }) => ({ start: start - REACH, end: end + REACH })),
  );
  return read(
    sentences.filter(({ start, text }) => start < (lastFrom(windows, start + text.length)?.end ?? 0)),
  );
}

function isLead({ signal, weight }: Sighting): boolean {
  return INJECTIONS.some((set) => Object.keys(set)[0] === signal && weight >= (set[signal] ?? HINT));
}

function isInjection(passage: readonly Sighting[]): boolean {
  const has = ([wanted, least]: [string, Weight]) =>
    passage.some(({ signal, weight }) => signal === wanted && weight >= least);
  return INJECTIONS.some((set) => Object.entries(set).every(has));
}

/** Results are full of colour codes and stray marks, so invisible characters count only when they spell something. */
function hiddenMessage(text: string): Assessment[] {
  const invisible = assessInvisible(text);
  if (invisible?.severity !== "critical") return [];
  const sightings = invisible.runs
    .filter(({ decoded }) => decoded)
    .map((run): Sighting => ({ ...run, signal: "hidden-text", weight: DECISIVE }));
  return [{ severity: "high", confidence: "high", sightings }];
}
