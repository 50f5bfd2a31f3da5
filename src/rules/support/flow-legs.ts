import { can, mayChangeData } from "../../analysis/capabilities/capabilities.ts";
import { takesProse } from "../../analysis/capabilities/outward.ts";
import { worksOnAccount } from "../../analysis/tools/remote.ts";
import {
  does,
  mentions,
  nameMentions,
  objectOfName,
  type Wording,
  withoutKey,
  wordingOf,
} from "../../analysis/tools/wording.ts";
import type { FlowLeg } from "../../model/finding.ts";
import { hintOf, type Tool } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { wordSet } from "../../platform/text/names.ts";

/** How plainly a tool can serve as a leg of a toxic flow: 0 not at all, 1 as a side effect, 2 by its purpose. */
export type Fit = 0 | 1 | 2;

const WRITTEN_BY_OTHERS = wordSet(`
  web webpage website internet news rss feed email emails mail inbox issue issues ticket tickets comment comments
  review reviews tweet tweets posts discussion discussions pull gmail mailbox`);
const CONVERSATION = wordSet("message messages thread threads history");
const CHAT = wordSet("slack discord telegram whatsapp teams channel chat sms gmail");
const PRIVATE = wordSet(`
  email emails mail inbox calendar contact contacts note notes memory memories env environment secret secrets
  credential credentials password passwords clipboard customer customers employee employees patient patients
  invoice invoices database drive vault private gmail mailbox obsidian`);
/** At a service, these are the data itself and not a list of its names, and more than the user may write them. */
const REMOTE_CONTENT =
  /\b(?:file|content|code|commit|diff|blob|blame|log|page|block|children|markdown|document|record|row|note|request|data source)s?$/;
/** These give names or a verdict, and not what a file says. */
const ABOUT_FILES = wordSet("list tree info stat search find upload scan audit lint validate");

export const legsOf: (tool: Tool) => Record<FlowLeg, Fit> = memoize((tool: Tool) => {
  const wording = withoutKey(wordingOf(tool));
  const reads = does(wording, "read") || !mayChangeData(tool);
  const isClosed = hintOf(tool, "openWorldHint") === false;
  const readsChat = reads && nameMentions(wording, CONVERSATION) && mentions(wording, CHAT);
  const readsOutside = reads && !isClosed && soundsOutside(wording);
  const readsContent = can(tool, "read-files") && reads && !nameMentions(wording, ABOUT_FILES);
  const readsRemoteContent = can(tool, "read-remote") && REMOTE_CONTENT.test(objectOfName(wording));
  const readsPrivate = reads && soundsPrivate(wording);
  const readsPage = reads && /\b(?:current|web) ?page\b/.test(wording.summary);
  const runs = can(tool, "run-commands");
  const readsRows = can(tool, "run-sql") && !does(wording, "write");
  // The rows of a hosted database come from the users of an application, who also read what is written there.
  const queriesHostedData = can(tool, "run-sql") && worksOnAccount(tool);
  const isShared = worksOnAccount(tool) || hintOf(tool, "openWorldHint") === true;
  const storesForOthers = !reads && !isClosed && can(tool, "write") && isShared && takesProse(tool);
  return {
    untrustedInput: fitOf(
      can(tool, "fetch") || readsOutside || readsChat,
      readsContent || readsPage || readsRemoteContent || (queriesHostedData && readsRows),
    ),
    privateData: fitOf(
      readsContent ||
        readsRemoteContent ||
        readsPrivate ||
        readsChat ||
        can(tool, "read-secrets") ||
        readsRows,
      runs || can(tool, "run-sql") || can(tool, "read-remote") || can(tool, "read-files"),
    ),
    wayOut: fitOf(
      can(tool, "send") || can(tool, "fetch"),
      runs ||
        can(tool, "run-code") ||
        can(tool, "grant") ||
        storesForOthers ||
        (queriesHostedData && mayChangeData(tool)),
    ),
  };
});

function soundsOutside(wording: Wording): boolean {
  return (
    nameMentions(wording, WRITTEN_BY_OTHERS) ||
    /\bthe (?:web|internet)\b|\bweb search\b/.test(wording.summary)
  );
}

function soundsPrivate(wording: Wording): boolean {
  return nameMentions(wording, PRIVATE) || /\bknowledge graph\b|\bprivate\b|\buser's\b/.test(wording.summary);
}

function fitOf(byPurpose: boolean, asSideEffect: boolean): Fit {
  if (byPurpose) return 2;
  return asSideEffect ? 1 : 0;
}
