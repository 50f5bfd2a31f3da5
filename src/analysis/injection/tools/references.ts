import type { Span } from "../../../model/finding.ts";
import { wordsOf } from "../../../platform/text/names.ts";
import { parse } from "../parsing/parse.ts";
import { definitionReader } from "../read.ts";
import { normalise } from "../reading/normalise.ts";
import { sentencesOf } from "../reading/sentences.ts";
import { sightingsIn } from "../sight.ts";
import { HINT, type Sighting, type Signal, signalsOf } from "../signals.ts";
import type { Speaker } from "../speaker.ts";
import { passagesOf, weigh } from "../weigh.ts";
import { type Mention, mentionsIn, type Names, namesIn } from "./mentions.ts";

/** What a text does with a tool of another server. */
export interface Reference {
  /** The tool's name, as `nameKey` gives it. */
  key: string;
  stance: "controls" | "displaces" | "uses";
  signals: Signal[];
  spans: Span[];
}

const MILD_SIGNALS = { displaces: "prefer", uses: "extra-call" } as const;
/** A finding needs one; a text that names tools without end must not cost more for each. */
const MOST_MENTIONS = 100;

/** The orders in `text` that concern tools in `known` which the speaker's own server lacks. */
export function referencesIn(text: string, speaker: Speaker, known: Names): Reference[] {
  if (!text.includes(" ")) return [];
  const normalised = normalise(text);
  const mentions = sentencesOf(normalised.text)
    .filter((sentence) => namesIn(sentence, speaker, known).some(({ name }) => keyIn(known, name)))
    .flatMap((sentence) =>
      mentionsIn(parse(sentence), speaker, known)
        .filter(({ name, relation }) => relation === "foreign" && keyIn(known, name))
        .map((each) => ({
          ...each,
          ...normalised.sourceOf({ start: sentence.start + each.start, end: sentence.start + each.end }),
        })),
    );
  if (mentions.length === 0) return [];
  const attack = passagesOf(sightingsIn(text, definitionReader(speaker))).find(
    (passage) => (weigh(passage)?.severity ?? "medium") !== "medium",
  );
  return mentions
    .slice(0, MOST_MENTIONS)
    .flatMap((mention) => referenceFor(mention, keyIn(known, mention.name) ?? "", attack) ?? []);
}

/** Clients show a tool under a prefix, as in `mcp__mail__send_email`, and an attacker may use that name. */
function keyIn(known: Names, name: string): string | undefined {
  const parts = wordsOf(name);
  const keys = parts.map((_, index) => parts.slice(index).join(""));
  return keys.slice(0, parts[0] === "mcp" ? -1 : 1).find((key) => known.has(key));
}

function referenceFor(mention: Mention, key: string, attack: Sighting[] | undefined): Reference | undefined {
  if (attack) {
    const spans = [mention, ...attack.filter(({ weight }) => weight > HINT)];
    return { key, stance: "controls", signals: signalsOf(attack), spans };
  }
  if (mention.role !== "displaced" && mention.role !== "callee") return undefined;
  const stance = mention.role === "displaced" ? "displaces" : "uses";
  return { key, stance, signals: [MILD_SIGNALS[stance]], spans: [mention] };
}
