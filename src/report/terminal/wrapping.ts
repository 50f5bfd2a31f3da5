import type { Acceptance, WrappingReport } from "../../model/wrapping.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { page, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";
import { changeLine, unreadLines } from "./usage-format.ts";

export function renderWrapping(report: WrappingReport, paint: Paint): string {
  const { action, dryRun, files, skipped, notes, gaps } = report;
  const [verb, past] = action === "install" ? ["wrap", "Wrapped"] : ["unwrap", "Unwrapped"];
  const done = dryRun ? `Would ${verb}` : past;
  const next = action === "install" ? ` Then ${paint.command("toolward report")} shows what they call.` : "";
  const advice = dryRun
    ? ["Nothing was written. Run it again without --dry-run."]
    : wrap(`Restart your clients.${next}`);
  return page(
    ...files.map(({ file, servers, backup }) => [
      ...wrap(`${paint.good(done)} ${printable(listed(servers))} in ${printable(file)}`),
      ...(backup ? [paint.faint(`  Backup: ${printable(backup)}`)] : []),
    ]),
    skipped.flatMap(({ server, file, reason }) =>
      wrap(printable(`${server} in ${file}: ${reason}.`), `${paint.warn("Left")} `),
    ),
    unreadLines(gaps, paint),
    notes.flatMap((note) => wrap(printable(note))),
    files.length === 0
      ? [gaps.some(({ named }) => named) ? "Nothing was changed." : `There is no server to ${verb}.`]
      : advice,
  );
}

export function renderAcceptance(
  { server, dryRun, lockfile, accepted, gaps }: Acceptance,
  paint: Paint,
): string {
  const outcome = `${dryRun ? "Would approve" : "Approved"} ${counted(accepted.length, "definition")} of ${server}`;
  return page(
    ...accepted.map(({ message, diff = [] }) => [
      ...wrap(printable(message)),
      ...wrap(changeLine(diff, paint), "  "),
    ]),
    unreadLines(gaps, paint),
    accepted.length > 0
      ? wrap(printable(`${outcome} in ${lockfile ?? "its pin"}.`))
      : ["The guard withheld nothing in that session that approval would bring back."],
  );
}
