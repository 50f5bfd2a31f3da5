import type {
  Acceptance,
  PolicyAcceptance,
  Restoration,
  ServerPreview,
  WrappingReport,
} from "../../model/wrapping.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { changeLine } from "./findings.ts";
import { unreadLines } from "./gaps.ts";
import { backupLines, page, paragraphs, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const SOURCES: Record<NonNullable<ServerPreview["source"]>, string> = {
  listing: "what it lists",
  trace: "its latest trace",
  lockfile: "the lockfile",
  pins: "its pin",
};

export function renderWrapping(report: WrappingReport, paint: Paint): string {
  const { action, dryRun, files, skipped, notes, gaps, preview = [] } = report;
  const [verb, past] = action === "install" ? ["wrap", "Wrapped"] : ["unwrap", "Unwrapped"];
  const done = dryRun ? `Would ${verb}` : past;
  const next = action === "install" ? ` Then ${paint.command("toolward report")} shows what they call.` : "";
  const advice = dryRun
    ? ["Nothing was written. Run it again without --dry-run."]
    : wrap(`Restart your clients.${next}`);
  const mayHaveApproved = !dryRun && report.profiles?.some(({ grants }) => grants.length > 0);
  const unchanged = mayHaveApproved
    ? "No config was changed. Approved grants count once you restart your clients."
    : "Nothing was changed.";
  return page(
    ...previewBlocks(preview, paint),
    ...files.map(({ file, servers, backup }) => [
      ...wrap(`${paint.good(done)} ${printable(listed(servers))} in ${printable(file)}`),
      backupLines(backup, paint),
    ]),
    skipped.flatMap(({ server, file, reason }) =>
      wrap(printable(`${server} in ${file}: ${reason}.`), `${paint.warn("Left")} `),
    ),
    unreadLines(gaps, paint),
    paragraphs(notes),
    files.length === 0
      ? [skipped.length > 0 || gaps.some(({ named }) => named) ? unchanged : `There is no server to ${verb}.`]
      : advice,
  );
}

function previewBlocks(previews: ServerPreview[], paint: Paint): string[][] {
  const unchecked = groupBy(previews, ({ notChecked }) => notChecked);
  return [
    ...previews.flatMap(({ server, source, withheld }) => {
      if (!source || withheld.length === 0) return [];
      const heading = `The guard would withhold ${counted(withheld.length, "definition")} of ${server}, going by ${SOURCES[source]}:`;
      const lines = withheld.flatMap(({ message, evidence, command }) => [
        ...wrap(printable(message), "  "),
        ...(evidence ? wrap(`"${printable(evidence)}"`, "  ") : []),
        ...(command ? [`    If it is honest: ${paint.command(printable(command))}`] : []),
      ]);
      return [[...wrap(paint.warn(printable(heading))), ...lines]];
    }),
    previews.flatMap(({ server, source, refusal, withheld }) => {
      if (refusal) return wrap(printable(`The guard would not start ${server}: ${refusal}.`));
      if (!source || withheld.length > 0) return [];
      return wrap(printable(`The guard would withhold nothing of ${server}, going by ${SOURCES[source]}.`));
    }),
    [...unchecked].flatMap(([reason, servers]) => {
      const names = listed(servers.map(({ server }) => server));
      return reason
        ? wrap(
            `${paint.warn("Not checked")} for what the guard would withhold: ${printable(`${names}. ${reason}`)}`,
          )
        : [];
    }),
  ];
}

export function renderRestoration(restoration: Restoration, paint: Paint): string {
  const { dryRun, server, subject, rule, evidence, reason } = restoration;
  const what = `the ${subject.kind} ${subject.name} of ${server}, despite ${rule}`;
  return page(
    [
      ...wrap(`${paint.good(dryRun ? "Would restore" : "Restored")} ${printable(what)}.`),
      ...(evidence ? wrap(`"${printable(evidence)}"`, "  ") : []),
      ...wrap(printable(`Reason: ${reason}`), "  "),
    ],
    ["This holds for that definition only. Any change to it is checked afresh."],
  );
}

export function renderPolicyAcceptance({ dryRun, file, loosenings, refused }: PolicyAcceptance): string {
  const effect = loosenings.length > 0 ? "Under the guard it:" : "It does not loosen the guard.";
  return page(
    [
      ...wrap(printable(`${dryRun ? "Would approve" : "Approved"} ${file}. ${effect}`)),
      ...loosenings.flatMap((each) => wrap(printable(each), "  ")),
    ],
    refused.flatMap((each) => wrap(printable(each))),
    dryRun ? [] : ["Restart your client. An edit to the file needs approval again."],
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
