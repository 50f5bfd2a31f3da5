import type { AuditReport } from "../model/report.ts";
import type { AuditOptions } from "../operations/audit.ts";
import { commandLine } from "../platform/text/phrases.ts";

/** The `fix` that sees the same findings as this audit. */
export function fixCommandFor(
  paths: string[],
  flags: Pick<AuditOptions, "user" | "exclude" | "config">,
  { findings, servers }: AuditReport,
): string {
  // By what was done, not by the flags: consent and the sandbox may have been chosen at the prompt.
  const examined = findings.some(({ flow }) => flow)
    ? servers.filter(({ status }) => status === "examined")
    : [];
  return commandLine([
    ...["toolward", "fix", ...paths],
    ...(flags.user ? ["--user"] : []),
    ...(flags.exclude ?? []).flatMap((folder) => ["--exclude", folder]),
    ...(typeof flags.config === "string"
      ? ["--config", flags.config]
      : flags.config === false
        ? ["--no-config"]
        : []),
    ...(examined.some(({ confinement }) => confinement) ? ["--spawn"] : []),
    ...(examined.some(({ confinement }) => confinement === "sandbox") ? ["--sandbox"] : []),
    ...(examined.some(({ url }) => url) ? ["--network"] : []),
  ]);
}
