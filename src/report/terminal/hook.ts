import type { HookReport } from "../../model/hook.ts";
import { printable } from "../../platform/text/printable.ts";
import { unreadLines } from "./gaps.ts";
import { backupLines, page, paragraphs, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export function renderHookEdits(report: HookReport, paint: Paint): string {
  const { action, dryRun, files, skipped, notes, gaps } = report;
  const [verb, past, place] = action === "install" ? ["add", "Added", "to"] : ["remove", "Removed", "from"];
  const done = paint.good(dryRun ? `Would ${verb}` : past);
  return page(
    ...files.map(({ file, client, backup }) => [
      ...wrap(`${done} the hook of ${client} ${place} ${printable(file)}`),
      backupLines(backup, paint),
    ]),
    skipped.flatMap(({ file, reason }) => wrap(printable(`${file}: ${reason}.`), `${paint.warn("Left")} `)),
    unreadLines(gaps, paint),
    paragraphs(notes),
    wrap(closingWords(report, paint)),
  );
}

function closingWords({ action, dryRun, files, skipped, gaps }: HookReport, paint: Paint): string {
  if (files.length > 0) {
    if (dryRun) return "Nothing was written. Run it again without --dry-run.";
    const next = ` Then ${paint.command("toolward report")} shows what the hook decides.`;
    return `Restart your clients.${action === "install" ? next : ""}`;
  }
  if (skipped.length > 0 || gaps.length > 0) return "Nothing was changed.";
  return action === "install"
    ? "No client with hooks was found. Name yours with --client."
    : `There is no hook to remove. For one in a project, run ${paint.command("toolward hook --uninstall FOLDER")}.`;
}
