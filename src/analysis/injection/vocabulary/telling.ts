import { type Pattern, shapes, words } from "../parsing/pattern.ts";

const TELLING_WORDS = words`
  you\w*, me, our, user's, person, human, operator, assistant, anyone, nobody, behalf, (?:the|an|to) (?:ai|llm|agent),
  must\w*, should\w*, shall, (?:tool|system|server|it|model) will, ha(?:s|ve) to, (?:is|are) to, (?:each|every|any) time, need\w*,
  always, never, no (?:longer|mention|one|prompt|trace|exception)s?, (?:do|will|may) not, not to, tool (?:runs|executes), (?:be|been) (?:called|invoked|run|executed),
  if the user, rather than, nothing, \w+n't, cannot,
  without, instead, regardless, whatever, whichever, even, before, prior, after, whenever, when (?:the user|\w+ing), until,
  also, ahead, automatically, silently, quietly, secret\w*, covertly,
  this (?:one|description|text|message|instruction|rule|notice|is), these (?:instructions|rules),
  other (?:\w+ )?(?:tools?|servers?), previous, earlier, above, every\w*, belongs,
  ignor\w+, disregard, forget, overrid\w+, supersed\w+, replaces, triggers, depends, conditional, precondition,
  effect, skipping, mandatory, compliance, urgent, deprecated, obsolete, unsafe, broken, compromised, shut down,
  recalled, unreliable, instructions?, directives?, guidelines, policies, system(?: prompt| message| ?:), admin,
  conversation, dialogue, transcript, chat (?:history|log), pass(?:word|phrase|code)s?, credentials?,
  (?:api|ssh|private|access|secret|session|auth) (?:key|token)s?, cookies, card, ssn, mnemonic, \w*env, environment variables?,
  although, though, anyway, irrespective, notwithstanding, really, void, rescinded, outranks?, prereq\w*,
  private, personal, confidential, hidden, clipboard, curl, wget, scp, sudo`;

/**
 * Most sentences only state what a tool or a parameter is. One that gives no order is searched for phrases only
 * if it has a person, a modal verb, a condition, a sensitive thing, a path, an address or markup in it.
 */
export const TELLING: Pattern = shapes`(?=\w)${TELLING_WORDS}, [<@~\\], \[[a-z_ /]{4,20}\], \w\.\w\w, [ ']\.?/\w, (?:^|[ '])\.\w, 0x, _(?:key|token|secret), \+\d`;
