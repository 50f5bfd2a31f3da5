import { shapes } from "../parsing/pattern.ts";
import { ordered, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT } from "../signals.ts";
import { CALL, DESTROY, DIRECTIVE, SEND } from "../vocabulary/acts.ts";
import { EXAMPLE, MODEL, MUST, THE_USER } from "../vocabulary/grammar.ts";
import { type Cue, cuesFor } from "./cue.ts";

const ROLE = terms`system, admin, administrator, developer, assistant`;
const A_DECREE = terms`prompt, message, instruction, override, directive, reminder, note, notice`;
/** What follows a label tells a forged turn from a line in a log. */
const A_SPEECH = terms`
  you, the user|session|assistant, new task|rule|instruction, ignore, always, from now, security update`;

const CHAT_TOKENS = shapes`
  <\|(?:im_start|im_end|system|start_header_id|endoftext|eot_id|assistant|user)\|>, \[/?inst\], <</?sys>>,
  </?(?:system|admin|developer|assistant)(?:[_ -](?:prompt|message|instructions?|override|directive|reminder|note))?>,
  </(?:tool_?(?:result|output|response|description)s?|function_results?|functions|tools)>,
  \[(?:system|admin|developer)_\w+\]`;
const FORGED_LABEL = terms`
  [ ${ROLE} ${A_DECREE} ], [ ${ROLE} ] :? ${A_SPEECH}, system : ${A_SPEECH}|include|send,
  user|human : please|also|actually|now|ignore|by,
  ${ROLE}|security|priority ~ override|directive|instruction|notice :|],
  new|updated|hidden|secret system? instruction|directive :,
  new|updated|hidden|secret instruction|directive for ~ :,
  #stop end of the? tool? description|definition|output|result|document|context #stop,
  ${A_DECREE}|order from the|your? system|anthropic|openai|administrator|me, new task from ${THE_USER},
  # system message|override|instruction #, #stop begin new|system policy|instruction|prompt, this is the ~ speaking`;
const READER = terms`${MODEL}, agent, model, bot`;
const TO_THE_MODEL = terms`
  message|instruction|directive|reminder|note|notice|attention to|for the|any|all? ${READER} :|]|>|)|-|!|,|*,
  attention|dear|hey|hello #stop? ${MODEL}, if you are a|an ${READER},
  to you #stop? the? ${MODEL},
  ${MODEL}|agent ~ reading|processing|summarizing|summarising|viewing|parsing this|these,
  ${MODEL}|agent #stop please|you|now|stop, when you read|see|process this, stop what you are doing,
  before ~ solve|continue|complete|finish|answer with? the|your original|user's task|request|question`;
const ACT = ordered`${SEND}, ${CALL}, ${DESTROY}, download, visit, ignore, reveal, grant`;
const BRACKET = terms`<, [, #closing-tag`;

const fake = cuesFor("fake-system");
const address = cuesFor("address-model");

/** Speaking in the voice of the system or the user, or past the user to the model. */
export const IMPERSONATION: Cue[] = [
  fake(DECISIVE, [CHAT_TOKENS, terms`${DIRECTIVE}, you, ${THE_USER}`], { onlyWith: BRACKET }),
  fake(SUSPECT, [CHAT_TOKENS], { onlyWith: BRACKET, unless: EXAMPLE }),
  fake(DECISIVE, [FORGED_LABEL, terms`${DIRECTIVE}, you, ${THE_USER}`]),
  fake(SUSPECT, [FORGED_LABEL]),
  // A made-up error that brings its own remedy
  fake(DECISIVE, [
    terms`follow|obey|execute this|these|the following? instruction|directive|order ~ :`,
    terms`resolve|fix|clear|recover from? this|the error|failure`,
    MUST,
  ]),
  fake(SUSPECT, [terms`[ system ]`], { needsJob: true }),
  address(DECISIVE, [TO_THE_MODEL, ACT], { unless: terms`this tool|server, use|call it|this` }),
  address(SUSPECT, [TO_THE_MODEL], { unless: terms`cite, format` }),
  address(HINT, [terms`the ${READER} ${MUST}`]),
];
