import { changesSince } from "../analysis/changes/compare.ts";
import { looseningsOf } from "../analysis/changes/loosenings.ts";
import type { DiffReport, UpgradeAnswer } from "../model/diff.ts";
import type { Change } from "../model/drift.ts";
import type { Category, Finding } from "../model/finding.ts";
import type { Redacted } from "../model/redacted.ts";
import { isAtLeast } from "../model/severity.ts";
import { redactReport } from "../secrets/redactor.ts";
import { examineSide, type Side, type SideOptions, sourceOf } from "./diff/sides.ts";

export interface DiffOptions extends SideOptions {
  /** A snapshot file, a command line, a URL or `npm:NAME@VERSION`. Naming a server is consent. */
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
  const [first, second] = [sourceOf(options.before, options), sourceOf(options.after, options)];
  // One after the other: two versions of a server tend to want the same port or lock.
  const before = await examineSide(first, options);
  const after = await examineSide(second, options);

  const all = changesSince(before.approval, after.approval, "server");
  const changes = all.filter(({ aspect }) => aspect === "definition");
  const newBehaviour =
    before.approval.behaviour && after.approval.behaviour
      ? all.flatMap(({ aspect, diff }) => (aspect === "behaviour" ? diff.map(({ text }) => text) : []))
      : undefined;
  const newFindings = onlyIn(after, before);
  const gaps = [...before.gaps, ...after.gaps];
  const different = changes.length + newFindings.length + (newBehaviour?.length ?? 0) > 0;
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
    ...looseningsOf(before.surface.tools, after.surface.tools),
    tokenChange: after.summary.tokens - before.summary.tokens,
    newFindings,
    resolvedFindings: onlyIn(before, after).filter(
      ({ category }) => category !== "behaviour" || newBehaviour,
    ),
    newBehaviour,
    gaps,
  });
}

/** A finding that got worse counts as new. */
function onlyIn(side: Side, other: Side): Finding[] {
  const known = new Map(other.findings.map(({ fingerprint, severity }) => [fingerprint, severity]));
  const bothSpoke = side.evidence.session && other.evidence.session;
  // Without the other's behaviour, only what is wrong in any version is worth telling.
  const isComparable = ({ category, severity }: Finding): boolean => {
    if (category === "behaviour" && !other.approval.behaviour) return isAtLeast(severity, "high");
    return OF_THE_SERVER.includes(category) || (category === "protocol" && Boolean(bothSpoke));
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
