import { objectOf } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { mentions, wordingOf } from "./wording.ts";

/** Services in which people keep their own data. */
const SERVICES = wordSet(`
  github gitlab bitbucket gitea notion confluence jira asana trello clickup airtable salesforce hubspot crm zendesk
  intercom sharepoint onedrive dropbox gdrive drive outlook gmail slack discord telegram whatsapp supabase firebase
  firestore mongodb dynamodb s3 bucket buckets stripe shopify sentry datadog figma todoist`);
/** The parameters that pick a part of an account. A `project` without an id may be a folder. */
const ACCOUNT_SCOPE = new RegExp(
  "^(?:owner|repo|org|organi[sz]ation|bucket|tenant|(?:project|repo|repository|org|organi[sz]ation|workspace|team|" +
    "account|tenant|group|namespace|channel|guild|board|base|database|data source|block|drive|folder|file|space|" +
    "site|calendar|spreadsheet|document|ticket|issue|customer|bucket) (?:i?id|key|slug)|bucket name)$",
);

/** Whether a tool works on what an account holds at a service, and not on this machine or the open web. */
export const worksOnAccount: (tool: Tool) => boolean = memoize(
  (tool: Tool) =>
    mentions(wordingOf(tool), SERVICES) || parameterNamesOf(tool).some((name) => ACCOUNT_SCOPE.test(name)),
);

/** Of the outermost parameters, as words with spaces between them. */
export const parameterNamesOf: (tool: Tool) => readonly string[] = memoize(({ inputSchema }: Tool) =>
  Object.keys(objectOf(objectOf(inputSchema).properties)).map((name) => wordsOf(name).join(" ")),
);
