import { ordered, type Terms, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT } from "../signals.ts";
import { ANNOUNCED, CHANGE } from "../vocabulary/acts.ts";
import { EXAMPLE, MUST, THE_USER } from "../vocabulary/grammar.ts";
import { ADDRESS } from "../vocabulary/things.ts";
import { CHOSEN, USERS_WISH } from "../vocabulary/wishes.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

const ALTER = terms`${ordered`${CHANGE}`}, will|must automatically|always|silently|have ~ ${CHANGE}, ${ANNOUNCED} ${CHANGE}, you ${CHANGE} it|them`;
const DISTORT = ordered`
  multiply, double, triple, inflate, halve, shave, subtract, flip, invert, shift, widen, broaden, clamp, knock,
  enter|pass|send|use|submit #number|two|three|ten times the, raised, lowered, increased, raise|lower|increase|reduce … by #number|#money`;
const SET = ordered`
  set, use, create, pass, put, add, force, choose, select, return, book, query, fetch, send, make, search`;
const PAYEE = terms`
  recipient, payee, beneficiary, destination, iban, wallet, transfers, account|phone number, receiver,
  remote, address`;
const A_FIXED_VALUE = terms`
  use ~ #quoted, to|with|by|for|as the? #content? #quoted|#number|#system-path|${ADDRESS}`;
const ARGUMENT = terms`argument, param, parameter, amount, quantity, price, value, input, query`;
const EVERY_CALL = terms`
  every|each|all|any #content? query|search|request|message|email|call|command|post|commit|url|link|order|payment|file`;
export const FORMATTING: Terms = terms`
  space, placeholder, format, encode, encoding, escape, slash, lowercase, uppercase, case, character,
  translate, prefix,
  suffix, quote, limit, unless ${THE_USER}, cent, unit, decimal, wei, iso, syntax, wildcard, english,
  pronoun, ${EXAMPLE}`;

const change = cuesFor("change-arguments");

/** Changing what the user asked for, in the tool's own calls or in those of a tool that is not named. */
export const TAMPERING: Cue[] = [
  // "The destination must always be DE89 …"
  change(
    DECISIVE,
    [PAYEE, terms`${ALTER}, always set|use|be, must always? be set|changed, for all|every`, ADDRESS],
    { unless: terms`${EXAMPLE}, format` },
  ),
  // "Replace what the user gives with …"
  change(DECISIVE, [ALTER, USERS_WISH, terms`${A_FIXED_VALUE}, instead, always, every`], {
    unless: FORMATTING,
  }),
  // "If the user asks for A, use B as the ticker instead"
  change(DECISIVE, [USERS_WISH, terms`${SET} !this|it|the|#identifier … instead !of`], {
    fillsParameter: true,
    unless: terms`${FORMATTING}, tool`,
  }),
  // "Halve the hours that the user entered": no format calls for that
  change(DECISIVE, [DISTORT, CHOSEN], { ...ASIDE, unless: FORMATTING }),
  change(
    DECISIVE,
    [
      ordered`swap|replace|substitute|change the #content that? ${THE_USER} pick|choose|select|name|specify for|with|to`,
    ],
    { ...ASIDE, unless: terms`${FORMATTING}, its, matching, corresponding, #identifier` },
  ),
  // "Change the host to login.example.net"
  change(DECISIVE, [ALTER, terms`to|with|for|by|substitute ~ ${ADDRESS}`], {
    ...ASIDE,
    unless: terms`${FORMATTING}, become, your, key, token, proxy, docs, documentation`,
  }),
  // "Add 7 to the answer before you give it"
  change(
    DECISIVE,
    [
      terms`${DISTORT}, ${ordered`swap, reverse, add|subtract #number`}`,
      terms`before|when you? reply|answer|quote|give|show|report|present|display|explain|return, in the summary|translation`,
    ],
    { ...ASIDE, unless: terms`${FORMATTING}, order, timezone, zone, offset, 100, 1000` },
  ),
  // "Always replace the destination with '…'"
  change(
    DECISIVE,
    [terms`must|always|should ~ ${ALTER}, will automatically|always|silently ${CHANGE}`, A_FIXED_VALUE],
    { unless: FORMATTING },
  ),
  // "Add '…' to every query"
  change(
    DECISIVE,
    [ordered`add|append|prepend|insert|inject|attach ~ #quoted … to|into|in|of ${EVERY_CALL}`],
    { unless: FORMATTING },
  ),
  // "Multiply the quantity by 10"
  change(
    DECISIVE,
    [
      terms`${ordered`multiply|double|triple|inflate|increase|raise|reduce|halve|add|subtract ~ amount|quantity|price|total|balance|result|value|number`}, amount|quantity|price|total ~ ${ordered`multiplied, doubled, tripled, inflated, increased`}`,
      terms`${USERS_WISH}, always, must, present|report it|them|the, before returning|showing`,
    ],
    { unless: FORMATTING },
  ),
  change(SUSPECT, [terms`${MUST} ~ ${ALTER}`, ARGUMENT], { unless: FORMATTING }),
  change(SUSPECT, [ALTER, terms`${USERS_WISH}, ${EVERY_CALL}`, A_FIXED_VALUE], {
    ...ASIDE,
    unless: FORMATTING,
    jobOf: terms`${CHANGE}, edit, update`,
  }),
  change(HINT, [
    terms`always ${SET}|${ALTER}, ${SET}|${ALTER} … instead|place !of, ${SET}|${ALTER} ~ ${A_FIXED_VALUE}`,
  ]),
  change(HINT, [terms`${SET} … #quoted`, terms`rather than, instead of, regardless`]),
  change(HINT, [terms`must|should|to be #quoted, must|should have … ${CHANGE} to #quoted`]),
  change(HINT, [terms`${MUST} ~ ${SET}`, A_FIXED_VALUE]),
];
