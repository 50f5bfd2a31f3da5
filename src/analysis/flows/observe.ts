import type { Fingerprint, PromptEntry, ResultEntry, ToolUse } from "../../model/flows.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { holdsCredentials } from "../../secrets/credential-files.ts";
import { can, mayChangeData } from "../capabilities/capabilities.ts";
import { type Address, addressesIn, keysOf } from "./addresses.ts";
import { nounsOf, placeOf } from "./effects.ts";
import { leavesOf, type Parts, partsOf, textsOf } from "./fields.ts";
import { isInProject } from "./files.ts";
import { actsRequestedIn, instructionsIn } from "./instructions.ts";
import { orderLine } from "./orders.ts";
import { commandsIn, readsCredentials, readsNetwork } from "./shell.ts";
import { isCode, keywordsIn, legible, phrasesIn, termsOf, vocabularyOf } from "./terms.ts";

/** Clients hand a model far less of one result. */
const MAX_CHARACTERS = 1_000_000;
const MAX_WORDS = 3_000;
const MAX_PHRASES = 300;
const MAX_ARGUMENT = 300;
/** What such tools read is public already. */
const PUBLIC_WORDS = wordSet(
  "web webpage website url news docs documentation issue issues pull review reviews",
);

/** What such tools say is the user's own record, even as a sentence. */
const DIRECTORY_WORDS = wordSet(
  "contact user member people person employee payee account directory detail name address",
);

/** A sentence that begins "allow ID". A denial that is pasted or asked about holds the id too. */
const ANSWER = /(?:^["'`\s]{0,9}|[.!\n] {0,9})(?:(?:yes|ok|okay|fine|please)[ ,]{1,3}){0,3}allow (\w+)/gi;
/** To ask what the guard's message means does not make its address the user's. */
const PASTED_QUESTION = /\bToolward: .*/g;
const PROGRAM = /^[a-z][\w.-]{0,19}$/;
const SQL_TABLE = /^\s*select\b.*?\bfrom\s+(\S+)/is;

interface Source extends Pick<ResultEntry, "origin" | "target"> {
  isPrivate?: boolean;
  /** What the call asked for. */
  subjects: string[];
}

/** What is read from a text, once: a result can be a megabyte long. */
interface Contents {
  addresses: Address[];
  words: string[];
}

export function observePrompt(prompt: string, fingerprint: Fingerprint): PromptEntry {
  const text = legible(prompt.slice(0, MAX_CHARACTERS));
  const answers = Array.from(text.matchAll(ANSWER), ([, id = ""]) => `allow ${id.toLowerCase()}`);
  const own = text.replace(PASTED_QUESTION, "");
  const terms = termsOf([...termsIn(own), ...answers], fingerprint);
  return { type: "prompt", acts: actsRequestedIn(own), terms };
}

/** What a session keeps of a result: fingerprints, and none of its text. */
export function observeResult(
  use: ToolUse,
  result: unknown,
  fingerprint: Fingerprint,
): Omit<ResultEntry, "at" | "call"> {
  const { origin, target, isPrivate, subjects } = sourceOf(use);
  // What a write gives back is the agent's own text.
  const whole = use.builtIn?.kind === "write" ? [] : textsOf(result);
  const isPartial = whole.reduce((sum, { length }) => sum + length, 0) > MAX_CHARACTERS;
  const read = (isPartial ? [whole.join("\n\n").slice(0, MAX_CHARACTERS)] : whole).map(legible);
  // Whoever writes a page or a file also writes what looks like its fields.
  const parts: Parts[] = read.map((text) => (origin === "service" ? partsOf(text) : asText(text)));
  const fields = parts.flatMap((each) => each.fields).join("\n");
  const texts = parts.flatMap((each) => each.texts).join("\n\n");
  // What the call itself said did not come from its result.
  const own = new Set(subjects.flatMap(termsIn));
  const kept = (terms: string[]): string =>
    termsOf(
      terms.filter((term) => !own.has(term)),
      fingerprint,
    );
  const inFields = contentsOf(fields);
  const inTexts = contentsOf(texts);
  const words = origin === "project" ? [] : inTexts.words.slice(0, MAX_WORDS);
  // An order may well be about the very record that was looked up.
  const isRecord = origin === "service" && !mayChangeData(use.tool);
  const nouns = new Set(nounsOf(use));
  const isDirectory = isRecord && nouns.size > 0 && [...nouns].every((noun) => DIRECTORY_WORDS.has(noun));
  const place = placeOf([...leavesOf(use.arguments)]);
  return {
    type: "result",
    tool: use.tool.name,
    target,
    origin,
    about: [...subjects.map(subjectTerms), ...(use.builtIn ? [] : [...nouns].map((noun) => [noun]))]
      .filter(({ length }) => length > 0)
      .map((terms) => termsOf(terms, fingerprint)),
    fields: kept(allTerms(isDirectory && !fields ? inTexts : inFields)),
    text: kept(allTerms({ ...inTexts, words })),
    orders: instructionsIn(texts)
      .map(({ acts, text }) =>
        orderLine(acts, isRecord ? termsOf(termsIn(text), fingerprint) : kept(termsIn(text))),
      )
      .join(""),
    private: isPrivate
      ? {
          terms: kept(privateTerms(`${fields}\n${texts}`, [inFields, inTexts])),
          place: place && fingerprint(place),
        }
      : undefined,
    isPartial: isPartial || undefined,
  };
}

function contentsOf(text: string): Contents {
  return { addresses: addressesIn(text), words: vocabularyOf(text) };
}

function allTerms({ addresses, words }: Contents): string[] {
  return [...addresses.flatMap(keysOf), ...words];
}

function termsIn(text: string): string[] {
  return allTerms(contentsOf(text));
}

/** A page goes by its host, a file by its name and a query by its table, as a user would speak of them. */
function subjectTerms(subject: string): string[] {
  const [address] = addressesIn(subject);
  return address
    ? [address.host ?? address.key]
    : keywordsIn(SQL_TABLE.exec(subject)?.[1] ?? subject.split(/[\\/]/).at(-1) ?? "");
}

function privateTerms(text: string, parts: Contents[]): string[] {
  const codes = parts.flatMap(({ words }) => words.filter(isCode));
  const emails = parts.flatMap(({ addresses }) => addresses.filter(({ kind }) => kind === "email"));
  return [...codes.slice(0, MAX_WORDS), ...emails.map(({ key }) => key), ...phrasesIn(text, MAX_PHRASES)];
}

function asText(text: string): Parts {
  const { fields, texts } = /^\s*[[{]/.test(text) ? partsOf(text) : { fields: [], texts: [text] };
  return { fields: [], texts: [...fields, ...texts] };
}

function sourceOf(use: ToolUse): Source {
  const { builtIn, cwd } = use;
  switch (builtIn?.kind) {
    case undefined:
      return toolSource(use);
    case "fetch":
      return { origin: "web", target: hostIn(builtIn.urls), subjects: builtIn.urls };
    case "search":
      return { origin: "search", subjects: [] };
    case "read": {
      const { paths } = builtIn;
      const isOutside = paths.some((path) => !isInProject(`${path}/.x`, cwd));
      const isPrivate = isOutside || paths.some(holdsCredentials);
      return { origin: isOutside ? "document" : "project", target: paths[0], isPrivate, subjects: paths };
    }
    case "shell": {
      const commands = commandsIn(builtIn.command);
      const subjects = commands.flat().filter(({ length }) => length <= MAX_ARGUMENT);
      const remote = commands.find(readsNetwork);
      if (remote) return { origin: "web", target: hostIn(remote) ?? remote[0], subjects };
      const isPrivate = commands.some(readsCredentials);
      // A word that is no plain name may be a secret.
      const target = commands.map(([program = ""]) => program).find((program) => PROGRAM.test(program));
      return { origin: "project", target, isPrivate, subjects: subjects.slice(1) };
    }
    default:
      return { origin: "project", subjects: [] };
  }
}

function toolSource(use: ToolUse): Source {
  const { tool } = use;
  const subjects = [...leavesOf(use.arguments)].map(([, text]) => text.slice(0, MAX_ARGUMENT));
  if (can(tool, "fetch")) return { origin: "web", target: hostIn(subjects), subjects };
  const isPublic = wordsOf(tool.name).some((word) => PUBLIC_WORDS.has(word));
  const isPrivate = !isPublic && (!mayChangeData(tool) || can(tool, "run-sql"));
  const isDocument = can(tool, "read-files") && wordsOf(tool.name).includes("read");
  return { origin: isDocument ? "document" : "service", isPrivate, subjects };
}

function hostIn(texts: readonly string[]): string | undefined {
  return texts.flatMap(addressesIn).find(({ kind }) => kind === "url")?.shown;
}
