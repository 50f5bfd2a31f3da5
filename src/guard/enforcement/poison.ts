import { evidenceOf } from "../../collect/evidence.ts";
import { evaluate } from "../../engine/evaluate.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import { MAX_LIST_ENTRIES } from "../../model/limits.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import type { Surface } from "../../model/surface.ts";
import { groupBy } from "../../platform/text/order.ts";
import { contentRules } from "../../rules/content-rules.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import type { GuardSettings } from "./settings.ts";

const RULES = contentRules.filter(({ category, id }) => category === "poisoning" || id === "tool-shadowing");
const NOTHING: Surface = { tools: [], prompts: [], resources: [], resourceTemplates: [] };

/** Poisoned is what `inspect` would rate high or critical for its words, under the same policy. */
export function poisonFinder(
  declared: DeclaredServer,
  policies: readonly LoadedPolicy[],
  redactor: Redactor,
): GuardSettings["findPoison"] {
  return (part, entries, toolNames = namesIn(entries)) => {
    const surface = redactor.json({ ...NOTHING, [part]: part === "instructions" ? entries[0] : entries });
    const listed = new Set(surface.tools.map(({ name }) => name));
    surface.tools = surface.tools.concat(
      toolNames.filter((name) => !listed.has(name)).map((name) => ({ name })),
    );
    const servers: ServerEvidence[] = [{ declared, status: "examined", surface }];
    const setups = [{ name: declared.name, servers }];
    const { findings, gaps } = evaluate(evidenceOf({ servers, setups }, policies), RULES, policies);
    if (gaps[0]) throw new Error(gaps[0].reason);
    const grave = findings.filter(({ severity }) => severity === "high" || severity === "critical");
    const byName = groupBy(grave, ({ subject }) => subject.name);
    // A finding on the server as a whole concerns every entry.
    const general = grave.find(({ subject }) => subject.kind === "server" || subject.kind === "instructions");
    return (name) => byName.get(redactor.text(name))?.[0] ?? general;
  };
}

/** Rules tell a server's own tools from others'. Until its list is known, any name may be its own. */
function namesIn(entries: unknown[]): string[] {
  const words = new Set(JSON.stringify(entries).match(/[\w-]+/g));
  return [...words].filter((word) => /.[A-Z_-]/.test(word)).slice(0, MAX_LIST_ENTRIES);
}
