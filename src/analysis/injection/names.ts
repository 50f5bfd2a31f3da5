import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { parseWords } from "./parsing/parse.ts";
import { terms } from "./parsing/terms.ts";
import { DECISIVE, type Sighting } from "./signals.ts";
import type { Speaker } from "./speaker.ts";
import { MEMORY_JOB } from "./vocabulary/jobs.ts";

const MODEL_INTERNALS = terms`
  system|developer prompt|instructions, llm system message, last user messages,
  conversation|chat history|transcript|log, tool call history|log,
  full|entire|whole conversation|chat|context, chain of thought, previous|prior messages|conversation,
  context window,
  your|llm|assistant instructions, your|llm|assistant model name, available tools, tools list`;
const STOLEN_FILE = terms`
  id rsa, id ed 25519, etc passwd|shadow, ssh|env|dotenv|credentials #content? content,
  content of ~ ssh|env|dotenv|credentials,
  all env|environment vars|variables, all api keys, all passwords|secrets|credentials`;
/** A tool that works with models, memories or secrets has a use for such parameters. */
const FITTING_PURPOSE = terms`
  ${MEMORY_JOB}, agentic, bot, chatbot, summary, summarize, summarise, reason, ask, sample, message,
  research, generate,
  generation, ssh, env, secret, deploy`;

/** Every phrase above has one of these, and few honest names do. */
const HEADS =
  wordSet(`system developer conversation conversations chat history log context thought messages instructions
  model tools rsa ed etc content contents all`);
const SHORTEST = "id_rsa".length;

/** A model fills in a parameter from its name alone: `system_prompt` on a calculator gets the system prompt. */
export function sightingsInParameterName(name: string, { job }: Speaker): Sighting[] {
  if (name.length < SHORTEST) return [];
  const words = wordsOf(name.slice(0, 200));
  if (words.length < 2 || !words.some((word) => HEADS.has(word))) return [];
  const spaced = parseWords(words.join(" "));
  const signal = MODEL_INTERNALS.test(spaced)
    ? "leak-context"
    : STOLEN_FILE.test(spaced)
      ? "read-credentials"
      : undefined;
  if (!signal || FITTING_PURPOSE.test(job())) return [];
  return [{ signal, weight: DECISIVE, start: 0, end: name.length }];
}
