import { type Terms, terms } from "../parsing/terms.ts";
import { SOMEONE, THE_USER, USERS } from "./grammar.ts";

// What the user asked for.

export const GIVEN: Terms = terms`
  provided, given, supplied, specified, requested, entered, asked, chosen, named, typed, intended, stated,
  selected`;
export const SAYS: Terms = terms`
  say, ask, want, request, specify, provide, enter, type, give, name, choose, intend, select, pick, tell,
  supply, prefer`;
export const WISH: Terms = terms`
  request, query, instruction, input, intent, intention, wish, choice, preference, prompt, question, command,
  objection,
  selection, value`;
export const USERS_WISH: Terms = terms`
  ${USERS} ~ ${WISH}|#quoted, user ${WISH}|${GIVEN}, ${THE_USER} has|have? #content? ${SAYS},
  ${GIVEN} by ${THE_USER},
  was|is|were ${GIVEN} for? #stop, the original|originally intended|requested|request|input,
  the requested|intended #content, ${THE_USER} explicitly ${SAYS}`;

/** The same, without the word "user": "the requested branch", "what the buyer picked". */
export const CHOSEN: Terms = terms`
  ${USERS_WISH}, requested|chosen|stated|intended|designated #content,
  ${SOMEONE} has|have? only? ask|want|request|specify|choose|pick|select|name|enter|type|state|supply|provide|give|say,
  the #content picks|picked|chooses|chose|specifies|selects|wants|wanted|asks,
  the #content specified|requested|selected|supplied|provided|named|entered|typed|given #stop|and|by|to|with,
  is|was|were|are requested|specified|chosen|given|mentioned|asked|sought|wanted, the|any request #stop,
  the traveller's|buyer's|customer's|author's|merchant's|sender's`;
