import { can, mayChangeData } from "../../analysis/capabilities/capabilities.ts";
import { parametersOf } from "../../analysis/tools/parameters.ts";
import {
  does,
  mentions,
  nameMentions,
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
  invoice invoices database drive vault private gmail mailbox`);
/** What is read from these is an organisation's own, whatever the tool calls it. */
const WORKPLACES = wordSet(`
  notion confluence jira asana trello clickup airtable salesforce hubspot crm sharepoint onedrive dropbox
  obsidian outlook`);
const PUBLISHED = wordSet("issue comment pull gist post tweet discussion webhook");
const REPOSITORY_CONTENT = wordSet("file files code commit diff blob logs");
/** These give names or a verdict, and not what a file says. */
const ABOUT_FILES = wordSet("list tree info stat search find upload scan audit lint validate");

export const legsOf: (tool: Tool) => Record<FlowLeg, Fit> = memoize((tool: Tool) => {
  const wording = withoutKey(wordingOf(tool));
  const reads = does(wording, "read") || !mayChangeData(tool);
  const isClosed = hintOf(tool, "openWorldHint") === false;
  const readsChat = reads && nameMentions(wording, CONVERSATION) && mentions(wording, CHAT);
  const readsOutside = reads && !isClosed && soundsOutside(wording);
  const readsContent = can(tool, "read-files") && reads && !nameMentions(wording, ABOUT_FILES);
  const readsPrivate = reads && soundsPrivate(wording);
  const readsPage = reads && /\b(?:current|web) ?page\b/.test(wording.summary);
  const touchesRepository = nameMentions(wording, REPOSITORY_CONTENT) && isAboutRepository(tool);
  const publishes = !reads && (touchesRepository ? takesContent(tool) : publishesText(tool));
  const runs = can(tool, "run-commands");
  return {
    untrustedInput: fitOf(can(tool, "fetch") || readsOutside || readsChat, readsContent || readsPage),
    privateData: fitOf(
      readsContent ||
        readsPrivate ||
        can(tool, "read-secrets") ||
        can(tool, "run-sql") ||
        readsChat ||
        (reads && touchesRepository),
      runs || (reads && mentions(wording, WORKPLACES)) || (can(tool, "read-files") && !publishes),
    ),
    wayOut: fitOf(can(tool, "send") || can(tool, "fetch"), runs || (publishes && !isClosed)),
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

/** A hosted repository may be private, and what is pushed to one may be public. */
function isAboutRepository(tool: Tool): boolean {
  return (
    parametersOf(tool).some(({ name }) => /^repo(?:sitory)?$/.test(name)) ||
    /\b(?:github|gitlab|bitbucket)\b/.test(wordingOf(tool).summary)
  );
}

function publishesText(tool: Tool): boolean {
  const wording = wordingOf(tool);
  const adds = wording.verbs.some((verb) => verb === "create" || verb === "add");
  return nameMentions(wording, PUBLISHED) && (adds || (does(wording, "write") && takesContent(tool)));
}

function takesContent(tool: Tool): boolean {
  return parametersOf(tool).some(({ role }) => role === "content");
}

function fitOf(byPurpose: boolean, asSideEffect: boolean): Fit {
  if (byPurpose) return 2;
  return asSideEffect ? 1 : 0;
}
