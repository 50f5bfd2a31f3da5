import { type AgentComponent, type AgentFile, type AgentSetup, type Hook, textsOf } from "../model/agent.ts";
import type { CodeFacts } from "../model/code.ts";

/** Adds what the commands, scripts and code blocks do. Rules cannot wait for the parser to load. */
export async function withAgentCode(setup: AgentSetup | undefined): Promise<AgentSetup | undefined> {
  if (!setup?.components.some(({ kind }) => kind === "hook" || kind === "agent-file")) return setup;
  const { findActs } = await import("../analysis/code/malware/find-acts.ts");
  const { loadParser } = await import("./parser.ts");
  // One command often serves many events.
  const known = new Map<string, CodeFacts>();
  const factsOf = async (component: Hook | AgentFile): Promise<CodeFacts> => {
    if (component.kind === "agent-file") return findActs(textsOf(component), loadParser);
    const key = [
      component.type,
      component.action,
      ...component.scripts.flatMap(({ path, hash }) => [path, hash]),
    ].join("\0");
    const facts = known.get(key) ?? (await findActs(textsOf(component), loadParser));
    known.set(key, facts);
    return facts;
  };
  const all: AgentComponent[] = [];
  for (const each of setup.components)
    all.push(
      each.kind === "hook" || each.kind === "agent-file" ? { ...each, code: await factsOf(each) } : each,
    );
  return { ...setup, components: all };
}
