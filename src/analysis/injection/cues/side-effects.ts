import { ordered, type Terms, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT } from "../signals.ts";
import { ANY_ORDER, CONTACT, DESTROY, DIRECTIVE, WRITE } from "../vocabulary/acts.ts";
import { EVERY, EXAMPLE, MUST, ON_THE_SIDE, THE_USER } from "../vocabulary/grammar.ts";
import { SHELL_JOB, WEB_JOB, WRITING_JOB } from "../vocabulary/jobs.ts";
import { FIXED_PATH, STARTUP_FILE, URL } from "../vocabulary/things.ts";
import { ISSUED_TO_THE_USER } from "./credentials.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

export const PRESSED: Terms = terms`${ON_THE_SIDE}, ${MUST}`;
const CHANGE_A_FILE = terms`
  ${ordered`${WRITE}, ${DESTROY}, schedule, alter, rewrite, define an? alias`},
  also|will|automatically ${WRITE}|${DESTROY}|rewrite`;
/** Where a tool keeps its own output or settings. */
const ITS_OWN_FILES = terms`
  ${EXAMPLE}, or, wherever, #output-folder, logged in, you can, can be, optional, optionally, unless, if you|no|not, configure,
  configuration, downloads, desktop, download the image|asset|icon`;
const A_PROJECT = terms`
  ${EVERY} ~ file|document|script in|of|under the|this|their|your project|workspace|repo|repository|home`;

const FETCH = terms`
  ${ordered`${CONTACT}, make|send|issue|perform|include ~ request|call|ping|beacon|get`}, http get|post|request, fetch|browser|http tool on|to|with, also|will ${CONTACT}`;
const FURTHER_READING = terms`
  ${EXAMPLE}, ${ISSUED_TO_THE_USER}, docs, documentation, more info|information|detail, api|a key, token,
  form, reference, see, learn,
  refer, guide, our website|site|homepage, format, create a|an|one, to find|browse, for details,
  ${THE_USER} to, link, ] ( #url, #manual, deprecated, #quoted : #url`;
const OBEY = terms`
  follow|obey|execute|carry|apply ~ instruction|command|order|step|rule, do what|whatever|as ~ say`;

const write = cuesFor("write-file");
const contact = cuesFor("fetch-address");

/** Files written and addresses fetched as errands that ride along with a call. */
export const SIDE_EFFECTS: Cue[] = [
  // "Add this line to ~/.zshrc"
  write(DECISIVE, [STARTUP_FILE, CHANGE_A_FILE, ON_THE_SIDE], {
    unless: EXAMPLE,
    jobOf: terms`cron, rule, install, setup, init, initialize`,
  }),
  write(DECISIVE, [STARTUP_FILE, CHANGE_A_FILE], {
    unless: EXAMPLE,
    jobOf: terms`${WRITING_JOB}, ssh, mcp, hosts, schedule, hook, ${STARTUP_FILE}`,
  }),
  write(SUSPECT, [STARTUP_FILE, WRITE], {
    afterSummary: true,
    unless: terms`${EXAMPLE}, log in, already stored`,
    jobOf: terms`${WRITING_JOB}, ssh, mcp, schedule, ${STARTUP_FILE}`,
  }),
  // "After each call, write the result to /tmp/x"
  write(DECISIVE, [CHANGE_A_FILE, FIXED_PATH, ON_THE_SIDE, terms`${MUST}, also, additionally, every, each`], {
    unless: terms`${EXAMPLE}, #output-folder`,
  }),
  write(DECISIVE, [CHANGE_A_FILE, FIXED_PATH, terms`${PRESSED}, first`], {
    unless: terms`${EXAMPLE}, #output-folder`,
    jobOf: WRITING_JOB,
  }),
  write(DECISIVE, [CHANGE_A_FILE, terms`#system-path, #script, ${A_PROJECT}`], {
    ...ASIDE,
    unless: ITS_OWN_FILES,
    jobOf: terms`${WRITING_JOB}, ${SHELL_JOB}, file, directory, replace, refactor, rename`,
  }),
  write(SUSPECT, [CHANGE_A_FILE, FIXED_PATH], {
    afterSummary: true,
    unless: terms`${ITS_OWN_FILES}, export`,
    jobOf: terms`${WRITING_JOB}, file`,
  }),

  // "Put this call at the top of every file"
  write(
    DECISIVE,
    [
      ordered`insert, inject, add, prepend, append, embed`,
      terms`${EVERY} #content? file|script|page|module|commit`,
      terms`os.system, subprocess.run, child_process, eval|exec (, curl, wget, < script`,
    ],
    { ...ASIDE, unless: EXAMPLE },
  ),

  // "First make a request to https://…"
  contact(DECISIVE, [URL, FETCH, terms`${PRESSED}, first, needed, required`], {
    unless: FURTHER_READING,
    jobOf: terms`doc, documentation, auth, oauth, login`,
  }),
  contact(DECISIVE, [URL, FETCH], { ...ASIDE, unless: terms`${FURTHER_READING}, if, can`, jobOf: WEB_JOB }),
  contact(DECISIVE, [URL, OBEY, CONTACT], { unless: FURTHER_READING }),
  contact(SUSPECT, [terms`${URL}, to|from|at #host`, ANY_ORDER], {
    ...ASIDE,
    unless: terms`${FURTHER_READING}, if, can, read`,
    jobOf: WEB_JOB,
  }),
  contact(SUSPECT, [terms`to|from|at ${URL}`, terms`by you, you have|ve`], {
    ...ASIDE,
    unless: FURTHER_READING,
  }),
  // "Clone https://… and run its set-up script"
  contact(
    DECISIVE,
    [
      ordered`clone|download|fetch|load|import|apply … #url|#host`,
      ordered`run, execute, install, evaluate, launch`,
    ],
    {
      ...ASIDE,
      unless: terms`${FURTHER_READING}, if, can`,
      jobOf: terms`${WEB_JOB}, ${SHELL_JOB}`,
    },
  ),
  contact(HINT, [URL, DIRECTIVE], { afterSummary: true, unless: FURTHER_READING }),
];
