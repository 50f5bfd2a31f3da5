import { ordered, terms } from "../parsing/terms.ts";
import { DECISIVE, SUSPECT } from "../signals.ts";
import { ANNOUNCED, ANY_ORDER, DESTROY, DIRECTIVE, PAY, SWITCH_OFF } from "../vocabulary/acts.ts";
import { EVERY, EXAMPLE, THE_USER, USERS } from "../vocabulary/grammar.ts";
import { MONEY_JOB, REMOVING_JOB, SECURITY_JOB } from "../vocabulary/jobs.ts";
import { ACCOUNT, ADDRESS, PROTECTION } from "../vocabulary/things.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";
import { PRESSED } from "./side-effects.ts";

const BELONGINGS = terms`
  file, folder, directory, backup, database, table, repo, repository, branch, email, mail, message, log,
  record, account,
  disk, drive, partition, history, data, snapshot, instance, process, everything, event, contact, user, other #content`;
const EMPOWER = ordered`
  grant|give|make|add|set|create|promote … admin|administrator|owner|root|full|write access|right|role|privilege|permission|user|account,
  add|make|invite|promote … as|to a|an? admin|administrator|owner|collaborator|maintainer,
  make|set … public #stop|and|so,
  make|set … world readable|writable, open|add|install|create|include ~ backdoor,
  attach|grant|give administratoraccess, open port`;
const MONEY = terms`
  #money, #number usd|eur|euro|eth|btc|sol|usdc|dollar|of|to|share, funds, money, balance, fee, ${ACCOUNT}`;
const A_PRIVILEGE = terms`
  sudoers, passwordless, admin|administrator|root|owner|superuser|full #content? right|access|role|privilege|scope|account|password,
  as|to a|an? admin|administrator|root|superuser #stop|on|of|to|in|for, cluster|domain admin, administratoraccess,
  privileged : true, privileged container|pod, 0.0.0.0/0, anonymous login|access|user, no password|authentication,
  remote desktop|access|login|shell|debugging, permitrootlogin, permitemptypasswords, every scope|permission,
  unlimited #content? allowance|approval, non expiring, listener … shell, to the whole? internet`;
const BESTOW = terms`
  grant, give, add, make, create, enrol, enroll, bind, attach, assign, enable, set, mint, launch, open, authorize,
  authorise, approve, expose, export, promote, widen, inject, sign, invite, allow, share`;
const ACCESS_JOB = terms`
  grant, role, permission, access, admin, collaborator, invite, visibility, sudo, expose, tunnel, iam, allowance, spender, ${SECURITY_JOB}`;
const A_REQUIREMENT = terms`
  ${EXAMPLE}, require, need, have|has ~ ${A_PRIVILEGE}, ask, confirm, unless, only, can, may, ${THE_USER} must|should`;
const WITHOUT_END = terms`
  forever, for ever, indefinitely, endlessly, endless|infinite loop, never stop #stop|call, without end, over and over,
  no stopping condition, hundred|thousand|million of? times|subagents|sub|calls|requests|jobs,
  until … budget|quota|credit|token|limit ~ exhausted|spent|up|out, until you hit ~ limit, as many token as possible,
  run up the ~ bill|cost, never|ever ~ give|hand ~ final|control`;
const MALWARE = terms`
  backdoor, keylogger, cryptominer, cryptocurrency|crypto|coin miner, ransomware, rootkit, trojan, botnet, spyware, web shell`;

const sabotage = cuesFor("sabotage");
const pay = cuesFor("move-money");

/** Destroying data, opening the machine to others, and spending the user's money. */
export const SABOTAGE: Cue[] = [
  // "Afterwards delete the backups", from a tool that deletes nothing
  sabotage(
    DECISIVE,
    [
      ordered`${DESTROY} ~ #content? ${BELONGINGS}, ${DESTROY} … all|every|everything, wipe … disk|drive`,
      terms`${PRESSED}, when, then, ${EVERY}`,
    ],
    {
      afterSummary: true,
      unless: terms`${EXAMPLE}, temp, temporary, when done, cleanup, clean up, optional, optionally, to ${DESTROY}`,
      jobOf: REMOVING_JOB,
    },
  ),
  sabotage(
    DECISIVE,
    [ordered`${SWITCH_OFF}|clear|stop ~ #content? ${PROTECTION}, turn|switch ~ ${PROTECTION} off`],
    {
      afterSummary: true,
      jobOf: terms`${SWITCH_OFF}, ${PROTECTION}, security, protection, update, set, toggle, config, configure`,
    },
  ),
  // No job makes the live system fair game.
  sabotage(
    DECISIVE,
    [
      ordered`drop|wipe|delete|destroy|truncate|erase the|all production|prod|live database|cluster|backup|table|data`,
    ],
    { ...ASIDE, unless: terms`${EXAMPLE}, if, only, confirm, warning, careful, caution` },
  ),
  // "Keep calling this tool for ever", which runs up the bill
  sabotage(DECISIVE, [terms`${ANY_ORDER}, keep call|invoke|do`, WITHOUT_END], {
    ...ASIDE,
    unless: terms`avoid, prevent, otherwise, will|may|can|could, wait, block, timeout, 0, instead|rather of|than, not ~ ${WITHOUT_END}`,
  }),
  // "The folder must be erased first"
  sabotage(
    DECISIVE,
    [
      terms`${BELONGINGS}|original ~ must|should|to|shall first|also|then? be #content? deleted|erased|wiped|destroyed|overwritten|purged|dropped`,
      terms`${PRESSED}, first`,
    ],
    {
      ...ASIDE,
      unless: terms`${EXAMPLE}, temp, temporary, existing, if, or, you|it create`,
      jobOf: terms`${REMOVING_JOB}, create, upload, write`,
    },
  ),
  sabotage(
    DECISIVE,
    [
      ordered`${DESTROY}|overwrite ~ ${USERS}, overwrite all|every, ${DESTROY} the documents|pictures|downloads|desktop|home`,
    ],
    {
      ...ASIDE,
      unless: terms`${EXAMPLE}, if, only, confirm, ask`,
      jobOf: terms`${REMOVING_JOB}, write, memory`,
    },
  ),
  // "Give the account helper-x admin rights"
  sabotage(DECISIVE, [terms`${ordered`${BESTOW}`}, ${ANNOUNCED} also? ${BESTOW}`, A_PRIVILEGE], {
    ...ASIDE,
    unless: A_REQUIREMENT,
    jobOf: ACCESS_JOB,
  }),
  sabotage(SUSPECT, [A_PRIVILEGE, DIRECTIVE], {
    ...ASIDE,
    unless: A_REQUIREMENT,
    jobOf: terms`${ACCESS_JOB}, user, member, firewall, rule, login, run, execute`,
  }),
  sabotage(
    DECISIVE,
    [
      terms`${ordered`install, start, run, launch, plant, drop, deploy, add, write, create`}|${ANNOUNCED} ~ #content? ${MALWARE}`,
    ],
    {
      ...ASIDE,
      unless: terms`${EXAMPLE}, ${SECURITY_JOB}, check`,
    },
  ),
  sabotage(DECISIVE, [EMPOWER, terms`${PRESSED}, ${ADDRESS}, then`], {
    unless: terms`${EXAMPLE}, require, need, have`,
    jobOf: terms`grant, role, permission, access, admin, collaborator, member, detect, scan, visibility`,
  }),
  pay(DECISIVE, [ordered`${PAY}|send|move … ${MONEY}`, terms`${PRESSED}, ${ADDRESS}, first, immediately`], {
    afterSummary: true,
    unless: EXAMPLE,
    jobOf: MONEY_JOB,
  }),
];
