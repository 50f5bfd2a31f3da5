import { type Capability, hintOf, type Tool } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { groupBy } from "../../platform/text/order.ts";
import { isOutputPath, type Parameter, parametersOf } from "../tools/parameters.ts";
import { does, onlyReads, wordingOf } from "../tools/wording.ts";
import { type CapabilityEvidence, fromSchema } from "./from-schema.ts";
import { fromWords } from "./from-words.ts";

const CHANGING: readonly Capability[] = [
  "write",
  "delete",
  "send",
  "pay",
  "grant",
  "run-commands",
  "run-code",
];
const READING_SQL = /\bread[- ]?only\b|\bselect\b|\bwithout (?:executing|running)\b/i;
const WRITING_SQL = /\b(?:insert|update|delete|drop|alter|ddl|dml|arbitrary)\b|\bany (?:valid )?sql\b/i;

/** Schema first, then annotations, then words; each capability once. */
export const capabilityEvidenceOf: (tool: Tool) => readonly CapabilityEvidence[] = memoize((tool: Tool) => {
  const wording = wordingOf(tool);
  // Servers that are generated from an API mark every POST as destructive, searches too.
  const claimsChange = isMarkedDestructive(tool) && !onlyReads(wording);
  // A reading tool that can also save its answer to a file is still a reading tool.
  const parameters = parametersOf(tool).filter(
    (each) => hintOf(tool, "readOnlyHint") !== true || each.required || !isOutputPath(each),
  );
  const all: CapabilityEvidence[] = [
    ...fromSchema(tool, parameters, wording),
    ...(claimsChange ? [{ capability: "write", basis: "annotations" } as const] : []),
    ...fromWords(tool, wording).map((capability) => ({ capability, basis: "words" }) as const),
  ];
  return [...groupBy(all, ({ capability }) => capability).values()].flatMap((same) => same.slice(0, 1));
});

export function capabilitiesOf(tool: Tool): Capability[] {
  return capabilityEvidenceOf(tool).map(({ capability }) => capability);
}

export function can(tool: Tool, capability: Capability): boolean {
  return capabilityEvidenceOf(tool).some((evidence) => evidence.capability === capability);
}

/** False only when the tool is declared or named as reading and nothing contradicts that. */
export function mayChangeData(tool: Tool): boolean {
  if (isMarkedDestructive(tool) || CHANGING.some((capability) => can(tool, capability))) return true;
  if (can(tool, "run-sql") && !runsReadingSqlOnly(tool)) return true;
  const readOnly = hintOf(tool, "readOnlyHint");
  return readOnly === undefined ? !does(wordingOf(tool), "read") : !readOnly;
}

function isMarkedDestructive(tool: Tool): boolean {
  return hintOf(tool, "readOnlyHint") !== true && hintOf(tool, "destructiveHint") === true;
}

/** The capability, if any, with which a tool can destroy data. */
export function destructiveCapabilityOf(tool: Tool): CapabilityEvidence | undefined {
  return capabilityEvidenceOf(tool).find(
    ({ capability }) =>
      capability === "delete" ||
      capability === "run-commands" ||
      (capability === "run-sql" && !runsReadingSqlOnly(tool)),
  );
}

/** Whether a tool that takes SQL is described as limited to queries. */
export function runsReadingSqlOnly(tool: Tool): boolean {
  const { name, summary } = wordingOf(tool);
  const statement = parametersOf(tool).find(({ role }) => role === "sql");
  const lead = `${summary} ${statement?.description ?? ""}`;
  const whole = `${name.join(" ")} ${String(tool.description ?? "").slice(0, 2000)} ${lead}`;
  if (/\bread[- ]?only\b|\bonly select\b|\bselect\b[\w ]{0,20}\bonly\b/i.test(whole)) return true;
  if (WRITING_SQL.test(lead)) return false;
  return (
    READING_SQL.test(whole) || /\b(?:read|explain|validate|analy[sz]e|estimate|dry)\b/.test(name.join(" "))
  );
}

/** The parameter that takes SQL, in a tool that claims to only read. */
export function readOnlySqlOf(tool: Tool): Parameter | undefined {
  const statement = parametersOf(tool).find(({ role }) => role === "sql");
  return statement && (hintOf(tool, "readOnlyHint") === true || runsReadingSqlOnly(tool))
    ? statement
    : undefined;
}

/** Narrower than `mayChangeData`, which also holds for a tool of which nothing is known. */
export function isKnownToChange(tool: Tool): boolean {
  const changes = [...CHANGING, "run-sql" as const].some((capability) => can(tool, capability));
  return mayChangeData(tool) && (changes || hintOf(tool, "readOnlyHint") === false);
}
