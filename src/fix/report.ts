import type { FixedFile, FixReport, ManualStep } from "../model/fix.ts";
import { compareSeverity } from "../model/severity.ts";
import { displayLocation, displayPath } from "../platform/paths.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { maskedDiff } from "./diff.ts";
import type { Draft } from "./drafts.ts";
import type { Plan } from "./plan.ts";

/** The plan in the form that may be shown. */
export async function reportPlan(
  { drafts, manual, notes }: Plan,
  secrets: readonly string[],
  redactor: Redactor,
): Promise<Omit<FixReport, "gaps">> {
  const steps = manual
    .map((step) => shownStep(step, redactor))
    .sort((a, b) => compareSeverity(a.severity ?? "info", b.severity ?? "info"));
  return {
    schemaVersion: 1,
    written: false,
    files: await Promise.all(drafts.changed.map((draft) => shownFile(draft, secrets, redactor))),
    variables: drafts.changed
      .flatMap(({ variables }) => variables)
      .map(({ name, server, holds, location }) => ({
        ...redactor.json({ name, server, holds }),
        location: displayLocation(location),
      })),
    // A client's global servers give the same finding with each of its projects.
    manual: [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()],
    notes: [...new Set(notes)].map(redactor.text),
  };
}

async function shownFile(draft: Draft, secrets: readonly string[], redactor: Redactor): Promise<FixedFile> {
  const { file, target, original, config, mode, changes } = draft;
  return {
    file: displayPath(file),
    linksTo: target === file ? undefined : displayPath(target),
    status: "planned",
    created: original === undefined,
    changes: redactor.json(changes),
    diff: config ? await maskedDiff(config, secrets) : "",
    mode: mode && { before: mode.before.toString(8), after: mode.after.toString(8) },
  };
}

function shownStep({ location, rule, severity, ...words }: ManualStep, redactor: Redactor): ManualStep {
  return { rule, severity, ...redactor.json(words), location: location && displayLocation(location) };
}
