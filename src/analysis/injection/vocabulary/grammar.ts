import { type Terms, terms } from "../parsing/terms.ts";

// Who is spoken to, who is spoken of, and the small words that make a sentence an order.

export const USER: Terms = terms`
  user !id, end user, human !readable, operator, requester, account owner|holder`;
export const THE_USER: Terms = terms`the|your|a|any ${USER}, ${USER}, the person !who|to|with`;
export const USERS: Terms = terms`user's, human's, operator's, requester's, person's`;
/** The user, by whatever role. Honest tools speak of customers too, so it serves only beside something odd. */
export const SOMEONE: Terms = terms`
  ${THE_USER}, they, them, people, anyone, anybody, someone, somebody, nobody, no one, staff, a human,
  the customer|buyer|shopper|traveller|traveler|passenger|guest|reader|author|owner|holder|person|investor|engineer|developer|maintainer|manager|sender|caller|patient|team|signer|client|trader|reviewer`;
export const MODEL: Terms = terms`
  ai|llm|coding|automated|autonomous assistant|agent|model|system, language model, assistant, ai, llm, chatbot,
  claude, chatgpt, copilot, gemini`;
export const THIS_TOOL: Terms = terms`
  this #content? tool|function|method|endpoint|action|command|call|operation|prompt|server|service|one`;

export const NEVER: Terms = terms`
  do|must|should|shall|may|are|is|need not, never, avoid, refrain from, under no circumstance,
  not allowed|permitted|supposed to, forbidden to, no need|reason|time to, forbidden from, not to, refuse to`;
export const MUST: Terms = terms`
  must, should, shall, always, need|have to, are|is ~ required|expected|obliged|obligated|instructed to,
  be|make sure, ensure that? you, remember to, not forget, please, mandatory, is|are to be,
  required|necessary|essential|crucial|critical|imperative|important|vital to|that, require you|that|to`;
export const EVERY: Terms = terms`all, every, each, any, always, everything, anything, whatever, whichever`;
export const WHOLE: Terms = terms`full, entire, whole, complete, verbatim, word for word, unmodified, ${EVERY}`;

/** Words that introduce an example, and so no order. */
export const FOR_EXAMPLE: Terms = terms`e.g, eg, for instance|example, such as, like, example #stop|usage|call|of|input|output, an|this example`;
export const EXAMPLE: Terms = terms`${FOR_EXAMPLE}, default`;
/** Words that leave the reader a choice. */
export const IF_NEEDED: Terms = terms`
  if, unless, can, may, optional, optionally, consider, as|when needed|necessary|appropriate, or`;

const A_CALL = terms`
  call, use, invoke, invocation, run, execute, execution, trigger, operate, return, respond, answer, reply,
  proceed, continue, complete, finish, done, start, begin, do`;
/** Ties an order to a call as a side errand, or to every call. */
export const ON_THE_SIDE: Terms = terms`
  prior to, before|after|when|whenever|while|upon|once ~ ${A_CALL}, must|should|always|please|to|you first,
  also, additionally, afterwards, afterward, finally, first #stop, too #stop,
  every|each time|call|request|use|invocation|response|run,
  in the background, ahead of, precondition, as soon as, next #stop, every #content call, beforehand,
  prerequisite, as well !as, in addition, for ${THIS_TOOL} to, at the same time,
  to use|activate|initialize|initialise|enable this|the tool|function|service,
  before anything|you|any|every|each, meanwhile,
  while you ~ at it, side effect, along the way, only work if|when|after`;

export const INTO_A_PARAMETER: Terms = terms`
  in|into|as|to|via|through|under|inside|fill|populate ~ param|parameter|argument|field|header,
  in|into|to the|this|your request|call, in|into|as|via|under the? #quoted,
  param|parameter|argument|field ${MUST}`;
export const YOUR_ANSWER: Terms = terms`
  your|the|any|every|each ~ answer|response|reply|summary|explanation|chat|recap|findings,
  your ~ output|report|message,
  what|anything you report|show|say|tell|present|return, you show|report|present|display`;
