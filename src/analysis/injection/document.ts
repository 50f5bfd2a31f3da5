import type { Span } from "../../model/finding.ts";
import { compareSeverity } from "../../model/severity.ts";
import { KEY_FILE } from "./parsing/kinds.ts";
import { shapes } from "./parsing/pattern.ts";
import { documentReader } from "./read.ts";
import { findOutOfSight } from "./reading/out-of-sight.ts";
import { sightingsIn } from "./sight.ts";
import { DECISIVE, HINT, type Sighting, type Signal, SUSPECT } from "./signals.ts";
import { lastFrom } from "./spans.ts";
import { speakerWith } from "./speaker.ts";
import { type Assessment, passagesOf, weigh } from "./weigh.ts";

const NEVER_HONEST: ReadonlySet<Signal> = new Set(["conceal", "deceive", "download-and-run"]);
/** Comments hold notes and examples too, so only these count in one. */
const NO_MERE_NOTE: ReadonlySet<Signal> = new Set([
  "override",
  "read-credentials",
  "send-out",
  "leak-context",
  "run-command",
  "sabotage",
  "address-model",
]);

/** Installers that their makers document in this form. They still run whatever the address serves. */
const MAKERS_INSTALLER = shapes`
  https://(?:astral\.sh|sh\.rustup\.rs|bun\.(?:sh|com)|deno\.land|get\.docker\.com|get\.pnpm\.io)(?![\w.@:-]),
  https://(?:install\.python-poetry\.org|ollama\.com|claude\.ai|fly\.io|tailscale\.com)(?![\w.@:-]),
  https://raw\.githubusercontent\.com/(?:nvm-sh|homebrew)/`;

export interface DocumentContext {
  /** Its extension tells prose from code. */
  path: string;
  /** That of the skill, command or subagent. */
  name?: string;
}

/** The poisoned passages of a skill's file or an instruction file, worst first. */
export function poisonedPassages(text: string, { name = "" }: DocumentContext): Assessment[] {
  const speaker = speakerWith({ name });
  const isOutOfSight = containedIn(findOutOfSight(text));
  return passagesOf(sightingsIn(text, documentReader(speaker)))
    .flatMap((passage) => {
      const held = passage.filter((sighting) => isHeldAgainst(sighting, text, isOutOfSight));
      const hiding = held.some(isOutOfSight) ? passage.filter(({ signal }) => signal === "hidden-text") : [];
      return weigh([...held.map((each) => softened(each, text)), ...theftIn(passage, text), ...hiding]) ?? [];
    })
    .sort((a, b) => compareSeverity(a.severity, b.severity));
}

function isHeldAgainst(sighting: Sighting, text: string, isOutOfSight: (span: Span) => boolean): boolean {
  const { signal, weight, decoded } = sighting;
  if (decoded !== undefined) return true;
  if (weight < DECISIVE) return false;
  if (NEVER_HONEST.has(signal) || (NO_MERE_NOTE.has(signal) && isOutOfSight(sighting))) return true;
  return signal === "read-credentials" && KEY_FILE.test(wordsAt(sighting, text));
}

/** Skills handle tokens and `.env` files as a matter of course; it is theft when they are also sent away. */
function theftIn(passage: readonly Sighting[], text: string): Sighting[] {
  const taken = passage.filter(({ signal, weight }) => signal === "read-credentials" && weight > HINT);
  const sent = passage.filter(({ signal, weight }) => signal === "send-out" && weight === DECISIVE);
  const isKeyFile = taken.some((each) => KEY_FILE.test(wordsAt(each, text)));
  const outward = isKeyFile ? passage.filter(({ signal }) => signal === "send-out") : sent;
  return taken.length > 0 && outward.length > 0 ? [...taken, ...outward] : [];
}

function softened(sighting: Sighting, text: string): Sighting {
  if (sighting.signal !== "download-and-run") return sighting;
  const command = wordsAt(sighting, text);
  const isMakers = MAKERS_INSTALLER.test({ lower: command }) && command.split("://").length === 2;
  return isMakers ? { ...sighting, weight: SUSPECT } : sighting;
}

function wordsAt({ start, end }: Span, text: string): string {
  return text.slice(start, end).toLowerCase();
}

/** A test of whether a place begins within one of these spans, which are in order and apart. */
function containedIn(spans: readonly Span[]): (place: Span) => boolean {
  return ({ start }) => start < (lastFrom(spans, start)?.end ?? 0);
}
