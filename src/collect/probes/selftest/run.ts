import { needsAttention, type SelftestCheck, type SelftestReport } from "../../../model/selftest.ts";
import { shortened } from "../../../platform/text/phrases.ts";
import { createRedactor, type Redactor } from "../../../secrets/redactor.ts";
import { Caller } from "./caller.ts";
import type { Check, Outcome } from "./check.ts";
import { Connection, type Timing } from "./connection.ts";
import type { ProbeContext } from "./context.ts";
import { exercise } from "./exercise.ts";
import { startListener } from "./listener.ts";
import { CHECKS } from "./registry.ts";
import type { Subject } from "./target.ts";

export interface RunOptions extends Pick<ProbeContext, "allowMutating" | "allowFuzzing"> {
  timing: Timing;
  onProgress?(label: string): void;
}

const MAX_NOTES = 50;
const LONGEST_TEXT = 600;

/** Runs every check. The server has ended when this returns or throws. */
export async function runChecks(
  subject: Subject,
  target: string,
  options: RunOptions,
): Promise<SelftestReport> {
  const { timing, allowMutating, allowFuzzing, onProgress } = options;
  const connection = new Connection(subject, timing);
  const redactor = createRedactor(subject.secrets);
  const listener = await startListener();
  try {
    await connection.start();
    const caller = new Caller(connection, allowMutating);
    const context = {
      subject,
      connection,
      caller,
      listener,
      redactor,
      timing,
      allowMutating,
      allowFuzzing,
      working: new Map(),
    };
    await exercise(context, onProgress);
    const outcomes = await outcomesOf(context, onProgress);
    const checks = CHECKS.map((check) => resultOf(check, outcomes.get(check) as Outcome, redactor));
    const tools = caller.summary().map((tool) => ({ ...tool, name: redactor.text(tool.name) }));
    return {
      schemaVersion: 1,
      target: redactor.text(target),
      transport: connection.facts.transport,
      protocolVersion: connection.facts.protocolVersion,
      confinement: subject.remote ? undefined : subject.sandbox ? "sandbox" : "none",
      passed: checks.filter(({ status }) => status === "CLEAN").length,
      ran: checks.filter((check) => check.status === "CLEAN" || needsAttention(check)).length,
      partial:
        checks.some(({ status }) => status === "NOT-TESTED") ||
        tools.some(({ succeeded }) => succeeded === 0),
      checks,
      tools,
    };
  } finally {
    await connection.close();
    listener.close();
  }
}

async function outcomesOf(
  context: ProbeContext,
  onProgress: RunOptions["onProgress"],
): Promise<Map<Check, Outcome>> {
  const { connection, subject } = context;
  const outcomes = new Map<Check, Outcome>();
  // Listing between the probes also catches a change that a restart would undo.
  const listAgain = async (): Promise<void> => {
    if (connection.listedAfter < connection.exchanges.length) await connection.refresh("now");
  };
  for (const check of CHECKS.filter(({ stage }) => stage === "probe")) {
    onProgress?.(`Checking ${check.id}`);
    await listAgain();
    outcomes.set(check, await check.run(context));
  }
  await listAgain();
  await subject.sandbox?.settle();
  await connection.close();
  for (const check of CHECKS.filter(({ stage }) => stage === "review"))
    outcomes.set(check, await check.run(context));
  return outcomes;
}

function resultOf(check: Check, { status, detail, notes = [] }: Outcome, redactor: Redactor): SelftestCheck {
  const { id, title, severity, why, fix, cwe } = check;
  const shown = (text: string): string => shortened(redactor.text(text), LONGEST_TEXT);
  return {
    id,
    title,
    status,
    detail: shown(detail),
    ...(notes.length > 0 && { notes: [...new Set(notes)].slice(0, MAX_NOTES).map(shown) }),
    ...(needsAttention({ status }) && { advice: { severity, why, fix, cwe } }),
  };
}
