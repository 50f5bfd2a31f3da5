import { evaluate } from "../../../engine/evaluate.ts";
import type { Finding } from "../../../model/finding.ts";
import { formatPath, type JsonPath, objectOf } from "../../../model/json.ts";
import type { LintHit, ScreenCheck } from "../../../model/screen.ts";
import type { Tool } from "../../../model/surface.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { counted } from "../../../platform/text/phrases.ts";
import { contentRules } from "../../../rules/content-rules.ts";
import { blankServer } from "../../discover/declare.ts";
import { evidenceOf } from "../../evidence.ts";
import { check, fieldOf } from "./check.ts";

const MAX_HITS = 1_000;

/** Runs the poisoning rules over the tools, and keeps only where each fired. */
export function lintTools(tools: Tool[]): { hits: LintHit[]; check: ScreenCheck } {
  const surface = { tools, prompts: [], resources: [], resourceTemplates: [] };
  const server = { declared: blankServer("server", "server"), status: "examined" as const, surface };
  const { findings, gaps } = evaluate(
    evidenceOf({ servers: [server] }),
    contentRules.filter(({ category }) => category === "poisoning"),
  );
  const byName = groupBy(tools, ({ name }) => name);
  const hits = findings
    .slice(0, MAX_HITS)
    .map((finding) => hitOf(finding, byName.get(finding.subject.name) ?? []));
  if (hits.length > 0) {
    const notes = hits.map(({ rule, tool, field, position }) => ({
      tool,
      field,
      problem: `${rule} at position ${position}`,
    }));
    const detail = `Poisoning rules fired ${counted(findings.length, "time")}; "toolward inspect" shows the words.`;
    return { hits, check: check("description-lint", "info", detail, notes) };
  }
  if (gaps.length > 0)
    return { hits, check: check("description-lint", "not-checked", "A rule failed on these tools.") };
  return { hits, check: check("description-lint", "pass", "No poisoning rule fired.") };
}

function hitOf({ rule, subject, field = "description", position = 0 }: Finding, tools: Tool[]): LintHit {
  const places = tools.flatMap((tool) => [...placesOf(field, tool, [])]);
  return { rule, tool: subject.name, field: fieldOf(places[0] ?? field.split(".")), position };
}

/** The places that a formatted path names. Keys may hold dots, so it is matched against the real ones. */
function* placesOf(field: string, value: unknown, path: JsonPath): Generator<JsonPath> {
  const here = formatPath(path);
  if (here === field) yield path;
  if (here === field || !field.startsWith(here)) return;
  const members = Array.isArray(value) ? value.entries() : Object.entries(objectOf(value));
  for (const [step, inner] of members) yield* placesOf(field, inner, [...path, step]);
}
