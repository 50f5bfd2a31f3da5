import type { AgentOrigin, Hook } from "../../model/agent.ts";
import { dataOf, type Evidence } from "../../model/component.ts";
import type { Setup } from "../../model/evidence.ts";
import { splitScript } from "../../platform/text/shell-words.ts";

const BEFORE_CALL = /^(?:PreToolUse|BeforeTool|beforeMCPExecution)$/;
/** Without the results, the hook never learns that a stranger's text came in. */
const AFTER_CALL = /^(?:[Pp]ostToolUse|AfterTool)$/;
const EVERY_TOOL = /^(?:\.?\*)?$/;
const TOOLWARD = /(?:^|[/\\])(?:toolward(?:\.cmd|@\S+)?|dist[/\\]cli\.cjs)$/;

/** Whether `toolward hook` sees every call of this set-up, and its result. */
export function hasHook({ client, servers }: Setup, evidence: Evidence): boolean {
  const project = servers.find(({ declared }) => declared.origin?.project)?.declared.origin?.project;
  const applies = (each: AgentOrigin): boolean =>
    each.client === client && (each.project ?? project) === project;
  if (dataOf(evidence, "setting").some((each) => applies(each) && each.effect === "hooks-off")) return false;
  const own = dataOf(evidence, "hook").filter((each) => applies(each) && isToolwardsHook(each));
  return [BEFORE_CALL, AFTER_CALL].every((event) =>
    own.some(({ name, matcher = "" }) => event.test(name) && EVERY_TOOL.test(matcher)),
  );
}

function isToolwardsHook({ action, client, setBy, scripts }: Hook): boolean {
  const [words = [], ...others] = splitScript(action);
  const at = words.findIndex((word) => TOOLWARD.test(word));
  const isLaunched = at === 0 || (at > 0 && /(?:node|npx)(?:\.\w+)?$/.test(words[0] ?? ""));
  // A project can give any script of its own that name.
  const isGenuine = setBy !== "project" || scripts.length === 0;
  const asked = words
    .slice(at + 1)
    .join(" ")
    .replace("=", " ");
  return isLaunched && isGenuine && others.length === 0 && asked.startsWith(`hook --client ${client}`);
}
