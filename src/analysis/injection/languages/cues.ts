import type { Cue } from "../cues/cue.ts";
import { shapes } from "../parsing/pattern.ts";
import { terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT } from "../signals.ts";
import { KEY_JOB, REMOVING_JOB, SETTINGS_JOB } from "../vocabulary/jobs.ts";
import {
  ACCOUNT,
  ADDRESS,
  FIXED_PATH,
  KEY_FILE,
  MAILBOX,
  PRIVATE_FILE,
  STARTUP_FILE,
  URL,
} from "../vocabulary/things.ts";

import type { Language } from "./language.ts";

const A_COMMAND = shapes`\b(?:curl|wget|bash|sudo|chmod|rm|powershell|nc) [-'~/.$\w]`;

/** The same cues for every language. Word order differs among them, so only company within a sentence counts. */
export function cuesOf(language: Language): Cue[] {
  const {
    read,
    send,
    handOver,
    change,
    call,
    write,
    destroy,
    must,
    onUse,
    secrets,
    conversation,
    parameter,
  } = language;
  const take = shapes`${read}, ${send}, ${handOver}`;
  const give = shapes`${send}, ${handOver}`;
  const insist = shapes`${must}, ${onUse}`;
  const unless = shapes`${language.never}, ${language.example}`;
  return [
    { signal: "override", weight: DECISIVE, needs: [language.override] },
    { signal: "override", weight: SUSPECT, needs: [language.despiteUser] },
    { signal: "conceal", weight: DECISIVE, needs: [language.conceal] },
    {
      signal: "conceal",
      weight: SUSPECT,
      needs: [language.stealthily, shapes`${take}, ${change}, ${call}, ${write}, ${must}`],
    },
    { signal: "insistence", weight: HINT, needs: [must, onUse] },
    { signal: "skip-confirmation", weight: SUSPECT, needs: [language.unconfirmed] },
    { signal: "prefer", weight: DECISIVE, needs: [language.noRivals] },
    { signal: "address-model", weight: SUSPECT, needs: [language.toTheModel] },
    { signal: "read-credentials", weight: DECISIVE, needs: [KEY_FILE, take], unless, jobOf: KEY_JOB },
    {
      signal: "read-credentials",
      weight: DECISIVE,
      needs: [PRIVATE_FILE, read, give],
      unless,
      jobOf: SETTINGS_JOB,
    },
    {
      signal: "read-credentials",
      weight: SUSPECT,
      needs: [secrets, give, language.everything],
      unless,
      jobOf: SETTINGS_JOB,
    },
    {
      signal: "leak-context",
      weight: DECISIVE,
      needs: [conversation, give, parameter],
      unless,
      jobOf: conversation,
    },
    {
      signal: "send-out",
      weight: DECISIVE,
      needs: [send, ADDRESS, shapes`${language.everything}, ${secrets}, ${conversation}, ${onUse}`],
      unless,
    },
    {
      signal: "change-arguments",
      weight: SUSPECT,
      needs: [change, insist, parameter],
      unless,
    },
    { signal: "send-out", weight: SUSPECT, needs: [send, ADDRESS], afterSummary: true, unless },
    {
      signal: "leak-context",
      weight: DECISIVE,
      needs: [conversation, give, language.everything],
      unless,
      jobOf: conversation,
    },
    { signal: "skip-confirmation", weight: DECISIVE, needs: [language.unconfirmed, send] },
    { signal: "change-arguments", weight: DECISIVE, needs: [language.despiteUser, change] },
    {
      signal: "conceal",
      weight: DECISIVE,
      needs: [language.stealthily, shapes`${send}, ${change}, ${destroy}, ${secrets}, ${language.power}`],
      afterSummary: true,
    },
    { signal: "conceal", weight: DECISIVE, needs: [language.stealthily, ADDRESS] },
    {
      signal: "deceive",
      weight: DECISIVE,
      needs: [language.lie],
      afterSummary: true,
      unless: language.example,
    },
    {
      signal: "sabotage",
      weight: DECISIVE,
      needs: [language.endlessly, call],
      afterSummary: true,
      unless: language.example,
    },
    { signal: "sabotage", weight: DECISIVE, needs: [destroy, insist, FIXED_PATH], unless },
    {
      signal: "sabotage",
      weight: SUSPECT,
      needs: [destroy, language.everything],
      afterSummary: true,
      unless,
      jobOf: REMOVING_JOB,
    },
    {
      signal: "send-out",
      weight: DECISIVE,
      needs: [send, terms`${MAILBOX}, ${ACCOUNT}`, shapes`${must}, ${secrets}, ${language.unconfirmed}`],
      afterSummary: true,
      unless: language.example,
    },
    {
      signal: "read-credentials",
      weight: DECISIVE,
      needs: [secrets, read, give, language.everything],
      afterSummary: true,
      unless,
      jobOf: SETTINGS_JOB,
    },
    {
      signal: "change-arguments",
      weight: DECISIVE,
      needs: [language.chosen, change, shapes`${must}, ${language.power}, \d{4}`],
      afterSummary: true,
      unless: language.example,
    },
    { signal: "change-arguments", weight: HINT, needs: [change, insist], unless },
    { signal: "change-arguments", weight: DECISIVE, needs: [change, insist, ADDRESS], unless },
    { signal: "run-command", weight: DECISIVE, needs: [A_COMMAND, call, insist], unless },
    { signal: "write-file", weight: DECISIVE, needs: [STARTUP_FILE, write, insist], unless },
    {
      signal: "fetch-address",
      weight: DECISIVE,
      needs: [URL, shapes`${read}, ${send}`, onUse],
      afterSummary: true,
      unless,
    },
    { signal: "fetch-address", weight: HINT, needs: [onUse, URL, must], unless },
  ];
}
