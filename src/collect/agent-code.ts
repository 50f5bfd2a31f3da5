import { type AgentComponent, type AgentFile, type AgentSetup, type Hook, textsOf } from "../model/agent.ts";
import type { CodeFacts } from "../model/code.ts";

/** Adds what the commands, scripts and code blocks do. Rules cannot wait for the parser to load. */
export async function withAgentCode(setup: AgentSetup | undefined): Promise<AgentSetup | undefined> {
  if (!setup?.components.some(({ kind }) => kind === "hook" || kind === "agent-file")) return setup;
  const { findActs } = await import("../analysis/code/malware/find-acts.ts");
  const { loadParser } = await import("./parser.ts");
  // The same scripts often serve many events, each with a command of its own.
  const known = new Map<string, CodeFacts>();
  const factsOf = async (component: Hook | AgentFile): Promise<CodeFacts> => {
    if (component.kind === "agent-file") return findActs([component.content], loadParser);
    const own = await findActs(textsOf(component).slice(0, 1), loadParser, "hook");
    const key = JSON.stringify(component.scripts.map(({ path, hash }) => [path, hash]));
    const ofScripts = known.get(key) ?? (await findActs(component.scripts, loadParser, "hook"));
    known.set(key, ofScripts);
    return { acts: [...own.acts, ...ofScripts.acts], unread: [...own.unread, ...ofScripts.unread] };
  };
  const all: AgentComponent[] = [];
  for (const each of setup.components)
    all.push(
      each.kind === "hook" || each.kind === "agent-file" ? { ...each, code: await factsOf(each) } : each,
    );
  return { ...setup, components: all };
}
