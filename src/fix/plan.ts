import type { DeclaredServer, Origin } from "../model/declared.ts";
import type { Finding } from "../model/finding.ts";
import type { ManualStep } from "../model/fix.ts";
import { sha256 } from "../model/hash.ts";
import type { Drafts } from "./drafts.ts";
import { editErrorIn } from "./edit-error.ts";

const ID_LENGTH = 6;

export type Configured = DeclaredServer & { origin: Origin };

/** A finding about one config entry. */
export interface Task {
  finding: Finding;
  server: Configured;
}

/** What the remedies fill in. It holds secrets and absolute paths: reports are built from it, never of it. */
export interface Plan {
  drafts: Drafts;
  /** Whether the user wants the change with this id. */
  isChosen(id: string): boolean;
  manual: ManualStep[];
  notes: string[];
  /** Entries whose launch is changed, so that an approval no longer fits. */
  relaunched: Set<Configured>;
  /** Entries that are put behind `wrap`. */
  guarded: Set<Configured>;
}

export function isConfigured(server: DeclaredServer | undefined): server is Configured {
  return server?.origin !== undefined;
}

export function manualStepOf({ rule, severity, server, message, fix, location }: Finding): ManualStep {
  return { rule, severity, server, message, step: fix, location };
}

/** Makes an edit, or else lists `manual` with the reason. One edit error costs no other fix. */
export async function attempt(plan: Plan, manual: ManualStep, edit: () => unknown): Promise<void> {
  const { rule, server, message, location } = manual;
  const id = sha256(JSON.stringify([rule, server, message, location?.file])).slice(0, ID_LENGTH);
  if (!plan.isChosen(id))
    return void plan.manual.push({ ...manual, reason: `You left out the change ${id}.` });
  const failure = await editErrorIn(edit);
  if (failure) plan.manual.push({ ...manual, reason: failure.message, step: failure.step ?? manual.step });
  for (const change of plan.drafts.changed.flatMap(({ changes }) => changes)) change.id ??= id;
}
