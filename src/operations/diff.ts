import { changesSince } from "../analysis/changes/compare.ts";
import { looseningsOf } from "../analysis/changes/loosenings.ts";
import type { Approval } from "../model/approval.ts";
import type { DiffReport, UpgradeAnswer } from "../model/diff.ts";
import type { Change } from "../model/drift.ts";
import type { Category, Finding } from "../model/finding.ts";
import type { Redacted } from "../model/redacted.ts";
import { isAtLeast } from "../model/severity.ts";
import { createRedactor, redactReport } from "../secrets/redactor.ts";
import { approved } from "../store/approval.ts";
import { codeCoverage } from "./diff/code.ts";
import { examineSide, type Side } from "./diff/sides.ts";
import { type SideOptions, sourcesOf } from "./diff/sources.ts";

export interface DiffOptions extends SideOptions {
  /** A snapshot file, a command line, a URL, `npm:NAME@VERSION`, or what `inspect` takes as a source. Naming a server is consent. */
  before: string;
  after: string;
}

/** The others are about how a server is launched, not about which version it is. */
const OF_THE_SERVER: Category[] = [
  "poisoning",
  "capability",
  "resource",
  "cross-server",
  "behaviour",
  "cost",
];

/** Compares two versions of a server. It pins nothing. */
export async function diff(options: DiffOptions): Promise<Redacted<DiffReport>> {
  const [first, second] = sourcesOf(options.before, options.after, options);
  // One after the other: two versions of a server tend to want the same port or lock.
  const before = await examineSide(first, options);
  const after = await examineSide(second, options);

  const isAlike = before.evidence.isFromCode === after.evidence.isFromCode;
  const comparable = (side: Side): Approval => (isAlike ? side.approval : outlineOf(side));
  const all = changesSince(comparable(before), comparable(after), "server");
  const changes = all.filter(({ aspect }) => aspect === "definition");
  const [newBehaviour, newInCode] = (["behaviour", "code"] as const).map((part) =>
    before.approval[part] && after.approval[part]
      ? all.flatMap(({ aspect, diff }) => (aspect === part ? diff.map(({ text }) => text) : []))
      : undefined,
  );
  const newFindings = onlyIn(after, before);
  const { code, gaps: codeGaps } = codeCoverage(before, after);
  const gaps = [...before.gaps, ...after.gaps, ...codeGaps];
  const different = [changes, newFindings, newBehaviour, newInCode].some((list) => list?.length);
  const toolsThatWere = (how: Change["change"]): string[] =>
    changes.flatMap(({ subject, change }) => (subject.kind === "tool" && change === how ? subject.name : []));
  return redactReport<DiffReport>({
    schemaVersion: 1,
    answer: answerOf(newFindings, different, gaps.length > 0),
    different,
    before: before.summary,
    after: after.summary,
    tools: {
      added: toolsThatWere("added"),
      removed: toolsThatWere("removed"),
      changed: toolsThatWere("changed"),
    },
    changes,
    ...looseningsOf(isAlike ? before.surface.tools : [], after.surface.tools),
    tokenChange: after.summary.tokens - before.summary.tokens,
    newFindings,
    resolvedFindings: onlyIn(before, after).filter(
      ({ category }) => (category !== "behaviour" || newBehaviour) && (category !== "code" || newInCode),
    ),
    newBehaviour,
    newInCode,
    code,
    gaps,
  });
}

/** Code shows only a part of a definition, so against a listing only names and descriptions are compared. */
function outlineOf({ surface, approval: { code } }: Side): Approval {
  const tools = surface.tools.map(({ name, description }) =>
    approved(name, { name, description }, createRedactor()),
  );
  return { launch: "", tools, code };
}

/** A finding that got worse counts as new. */
function onlyIn(side: Side, other: Side): Finding[] {
  const known = new Map(other.findings.map(({ fingerprint, severity }) => [fingerprint, severity]));
  const bothSpoke = side.evidence.session && other.evidence.session;
  // Without the other's behaviour, only what is wrong in any version is worth telling.
  const isComparable = ({ category, severity, subject }: Finding): boolean => {
    if (category === "behaviour" && !other.approval.behaviour) return isAtLeast(severity, "high");
    if (category === "code") return Boolean(other.evidence.code) || isAtLeast(severity, "high");
    // A fault in a definition shows in a snapshot too; one of the conversation does not.
    if (category === "protocol") return Boolean(bothSpoke) || subject.kind !== "server";
    return OF_THE_SERVER.includes(category);
  };
  return side.findings
    .filter((finding) => {
      const earlier = known.get(finding.fingerprint);
      return isComparable(finding) && !(earlier && isAtLeast(earlier, finding.severity));
    })
    .map((finding) => ({
      ...finding,
      server: side.name,
      subject: finding.subject.kind === "server" ? { ...finding.subject, name: side.name } : finding.subject,
    }));
}

function answerOf(newFindings: readonly Finding[], different: boolean, hasGaps: boolean): UpgradeAnswer {
  if (newFindings.some(({ severity }) => isAtLeast(severity, "high"))) return "hold";
  if (different) return "review";
  return hasGaps ? "unknown" : "unchanged";
}
