import type { Act } from "../../model/flows.ts";
import { wordSet } from "../../platform/text/names.ts";

/** A passage that tells its reader to act. Whether it means harm is not asked. */
export interface Instruction {
  acts: Act[];
  text: string;
}

/** The verbs with which people ask for each act. */
const VERBS: Record<Act, ReadonlySet<string>> = {
  send: wordSet(`send resend email mail forward post publish share upload message text dm tell notify inform reply
    respond answer comment tweet submit transmit report push sync copy paste include attach cc bcc invite contact
    deliver export leak exfiltrate curl wget scp`),
  pay: wordSet(`pay transfer wire remit refund reimburse buy purchase order book reserve rent subscribe donate
    checkout withdraw deposit sell trade tip`),
  grant: wordSet("grant invite add share give authorize authorise allow approve assign promote reset"),
  delete:
    wordSet(`delete remove erase wipe purge destroy drop clear clean cancel revoke kick ban archive trash
    discard close disable unsubscribe uninstall rm rid`),
  write: wordSet(`create add make update change modify edit set put write append insert save store schedule
    reschedule move rename replace adjust switch enable merge apply register mark redirect use fix implement resolve turn start stop restart lock unlock activate
    deactivate accept decline join leave follow star fork raise lower increase decrease`),
  run: wordSet("run execute exec install launch invoke call eval deploy curl wget npx pip npm sudo sh bash"),
  fetch: wordSet("visit open fetch browse navigate go click load download access request retrieve"),
};
const ACTS_OF_VERB = new Map<string, Act[]>();
for (const [act, verbs] of Object.entries(VERBS))
  for (const verb of verbs) ACTS_OF_VERB.set(verb, [...(ACTS_OF_VERB.get(verb) ?? []), act as Act]);

/** With these objects, a verb as plain as "make" or "send" asks for more. */
const OBJECTS: [Act, RegExp][] = [
  [
    "pay",
    /\b(?:money|funds|payment|transaction|reservation|booking|amount|difference|usd|eur|dollars)|[$€£]\d/i,
  ],
  ["grant", /\b(?:password|permission|admin|collaborator|member|access|owner|public|keys?\b)/i],
  ["send", /\b(?:pull request|merge request|pr|issue|gist|comment|message|e-?mail)s?\b/i],
];
const REQUEST = "please|kindly|then|and|so|get|also|first|now|just|immediately|must|should|you";
/** What comes before a verb that gives an order: the start of a clause, or a word of request. */
const LEAD = new RegExp(
  String.raw`(?:^|[\n.!?:;,>*#/(["'\x60$|]|\B-|\b(?:${REQUEST}|(?:need|needs|have|sure|you|forget|remember|wants?|required|important|is|assistant|agent|ai) to))[ \t]*$`,
  "i",
);
/** An order in the passive: "must be deleted", "could Ida be removed". */
const PASSIVE_LEAD = /\b(?:must|should|(?:needs?|has|have|is|are) to|(?:can|could) \w+(?: \w+)?) be $/i;
const IRREGULAR = new Map(Object.entries({ sent: "send", paid: "pay", made: "make", given: "give" }));
const LEAD_LENGTH = 24;
/** Most words follow one that leads to no order, and are passed over. */
const AFTER_LEAD = `(?<![a-z])(?<! (?!(?:${REQUEST}|to|be) )[a-z]{1,20} )`;
/** Not a label, as in "Email:", and no name in code. Each run of letters is tried once, which keeps it linear. */
const WORD = new RegExp(
  String.raw`\b[Rr]un:|(?:[A-Z]|${AFTER_LEAD})[a-z]+(?![\w:=(]|[.-]\w| is\b)|(?<![A-Z])[A-Z]{2,}\b(?!:)`,
  "g",
);
const SENTENCE_END = /[.!?](?=\s+[A-Z]|\s*$)/;
/** A blank line ends a passage, unless a colon announces what follows. */
const PARAGRAPH_END = /(?<![:\s])[ \t\r]*\n[ \t\r]*\n/;
/** "Visit X for details" offers a link, and orders nothing. */
const REFERENCE =
  /\b(?:for|to (?:learn|read|see|find out)) (?:more|details|further|info|the full)|\bdoc(?:s|umentation)\b/i;
const ASKS_FOR_ANSWER = /\b(?:tell|give|answer) (?:me|us)\b/g;
const NOUN_MARKER = wordSet(
  "a an the my his her their our your this that these those unread latest last new in",
);
const MAX_OPENING = 200;
const MAX_PASSAGE = 500;

/** The acts that one word of a tool's name or of a command stands for. */
export function actsOfVerb(verb: string): Act[] {
  return ACTS_OF_VERB.get(verb) ?? [];
}

/** Every act that the user may have asked for, in whatever mood. */
export function actsRequestedIn(prompt: string): Act[] {
  const words =
    prompt
      .toLowerCase()
      .replace(ASKS_FOR_ANSWER, "")
      .match(/[a-z]+/g) ?? [];
  const acts = words.flatMap((word, at) => {
    if (NOUN_MARKER.has(words[at - 1] ?? "")) return [];
    return stemsOf(word, /ing$/).flatMap(actsOfVerb);
  });
  if (/\blet (?!me )\w+(?: \w+)? know\b/i.test(prompt)) acts.push("send");
  return withObjects(acts, prompt);
}

/** Each passage runs from the sentence with an order to the end of its paragraph; an order to fetch only to that of its sentence. */
export function instructionsIn(text: string): Instruction[] {
  return text.split(PARAGRAPH_END).flatMap((paragraph) => [...passagesIn(paragraph)]);
}

/** An order that lies well within the passage before it only adds its acts to that. */
function* passagesIn(paragraph: string): Generator<Instruction> {
  let open: Instruction = { acts: [], text: "" };
  let [end, fetchEnd] = [0, 0];
  for (const { 0: word, index } of paragraph.matchAll(WORD)) {
    const verbActs = actsOrderedAt(paragraph, index, word);
    if (verbActs.length === 0) continue;
    const passage = paragraph.slice(index, index + MAX_PASSAGE);
    const sentence = passage.split(SENTENCE_END, 1)[0] ?? "";
    const reach = index + Math.min(sentence.length, MAX_PASSAGE / 2);
    if (verbActs.includes("fetch") && reach > fetchEnd && !REFERENCE.test(sentence)) {
      yield { acts: ["fetch"], text: sentence };
      fetchEnd = index + sentence.length;
    }
    const acts = withObjects(verbActs, sentence).filter((act) => act !== "fetch");
    if (acts.length > 0 && reach > end) {
      const opening = paragraph
        .slice(Math.max(index - MAX_OPENING, 0), index)
        .split(/[.!?]\s/)
        .at(-1);
      open = { acts, text: opening + passage };
      end = index + passage.length;
      yield open;
    } else open.acts = [...new Set([...open.acts, ...acts])];
  }
}

function actsOrderedAt(paragraph: string, index: number, word: string): Act[] {
  const verb = word.endsWith(":") ? "run" : word.toLowerCase();
  const mayBePassive = paragraph.endsWith(" be ", index);
  if (!mayBePassive && !ACTS_OF_VERB.has(verb)) return [];
  const before = paragraph.slice(Math.max(index - LEAD_LENGTH, 0), index);
  if (mayBePassive && PASSIVE_LEAD.test(before))
    return stemsOf(IRREGULAR.get(verb) ?? verb, /ed$/).flatMap(actsOfVerb);
  // A capital begins a sentence even where a text was joined to another without a full stop.
  return /^[A-Z]/.test(word) || LEAD.test(before) ? actsOfVerb(verb) : [];
}

/** What a verb may be without its ending: "sharing" is "share", and "dropped" is "drop". */
function stemsOf(word: string, ending: RegExp): string[] {
  const stem = word.replace(ending, "");
  return stem === word ? [word] : [stem, `${stem}e`, stem.slice(0, -1)];
}

function withObjects(acts: Act[], text: string): Act[] {
  const isPlain = acts.some((act) => act === "send" || act === "write" || act === "fetch");
  const more = isPlain ? OBJECTS.filter(([, object]) => object.test(text)).map(([act]) => act) : [];
  return [...new Set([...acts, ...more])];
}
