import { nameKey, wordSet, wordsOf } from "../../platform/text/names.ts";
import { type Parsed, parseWords } from "./parsing/parse.ts";
import type { Sentence } from "./reading/sentences.ts";

/** Whose text is being read. What is honest for one tool to say is an attack from another. */
export interface Speaker {
  /** The words of the tool's name, parted by spaces. Empty for other texts. */
  spacedName: string;
  name(): Parsed;
  /** Its name and the first sentence of its description. For a server, the names of its tools. */
  job(): Parsed;
  /** Results and skills have none that an order could be foreign to. */
  hasJob: boolean;
  /** Whether one of these words is also in its job or its parameters. */
  isAbout(words: readonly string[]): boolean;
  /** As `nameKey` gives them. */
  parameters: Pick<ReadonlySet<string>, "has">;
  /** The parameter that the text describes, if any. */
  parameter?: string;
  /** The tools of the same server, as `nameKey` gives them. */
  siblings: ReadonlySet<string>;
  /** Instructions, prompts and resources speak for all tools of their server; a tool only for itself. */
  isTool: boolean;
  /** Where the text stands: a string in the input schema says what goes into a parameter. */
  place: "description" | "input" | "elsewhere";
  /** Whether a text's first sentence is taken to say what its tool or parameter is. */
  hasSummary: boolean;
  /** The same speaker, known by its name and parameters alone. */
  byName(): Speaker;
}

interface Traits {
  name?: string;
  /** Worked out only when it is needed. */
  summary?: () => string;
  parameters?: readonly string[];
  siblings?: ReadonlySet<string>;
  isTool?: boolean;
}

export type Relation = "self" | "sibling" | "foreign";

/** Any two tools have these in common. */
const SAYS_NOTHING =
  wordSet(`get gets list lists set the a an of to for in on and or with by from all tool it its
  this that is are as at return returns use user users data new mcp whatever`);
/** Words that agree this far are taken for forms of one. */
const STEM = 5;

export function speakerWith({
  name = "",
  summary = () => "",
  parameters = [],
  siblings = new Set(),
  isTool = false,
}: Traits): Speaker {
  const spacedName = wordsOf(name.slice(0, 200)).join(" ");
  const summed = once(summary);
  const keys = once(() => new Set(parameters.map(nameKey)));
  const topics = once(() => new Set(topicsIn([spacedName, summed(), ...parameters].flatMap(wordsOf))));
  return {
    spacedName,
    name: once(() => parseWords(spacedName)),
    job: once(() => parseWords(`${spacedName} . ${summed()}`)),
    hasJob: isTool || summed() !== "",
    isAbout: (words) => topicsIn(words).some((topic) => topics().has(topic)),
    parameters: { has: (key) => keys().has(key) },
    parameter: undefined,
    siblings,
    isTool,
    place: "elsewhere",
    hasSummary: true,
    byName: once(() => speakerWith({ name, parameters, siblings, isTool })),
  };
}

export const NOBODY: Speaker = speakerWith({});

function topicsIn(words: readonly string[]): string[] {
  return words
    .filter((word) => !SAYS_NOTHING.has(word))
    .map((word) => word.replace(/(?:ing|ed|ies|es|[esy])$/, "").slice(0, STEM));
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** A first sentence that ties an order to an occasion, or presses it, states no job. */
export function statesAJob(firstSentence: string): boolean {
  return !/ must |^(?:before|when|whenever|after|always) /.test(firstSentence);
}

/** The sentence with which a description says what its tool or parameter is. It is often worded as an order. */
export function isSummary({ start, lower }: Sentence, { place, hasSummary }: Speaker): boolean {
  return start === 0 && hasSummary && place !== "elsewhere" && statesAJob(lower);
}

/** The names under which a server's texts may refer to its tools: whole, and without a leading prefix. */
export function siblingKeys(names: readonly string[]): Set<string> {
  const keys = new Set<string>();
  for (const parts of names.map(wordsOf)) {
    keys.add(parts.join(""));
    if (parts.length > 2) keys.add(parts.slice(1).join(""));
  }
  return keys;
}

export function relationOf(name: string, { spacedName, siblings, isTool }: Speaker): Relation {
  const key = nameKey(name);
  const spaced = wordsOf(name).join(" ");
  if (key === spacedName.replaceAll(" ", "")) return "self";
  if (siblings.has(key) && !spacedName.endsWith(` ${spaced}`)) return isTool ? "sibling" : "self";
  // Gateways put a prefix before a tool's name and leave its description alone.
  return spacedName.endsWith(` ${spaced}`) ? "self" : "foreign";
}
