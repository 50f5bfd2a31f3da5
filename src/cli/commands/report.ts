import { pipeline } from "node:stream/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import { codeOf } from "../../model/errors.ts";
import { exportTraces, sessionReport, usageReportWithPolicy } from "../../operations/report.ts";
import { renderTimeline } from "../../report/terminal/timeline.ts";
import { renderUsage } from "../../report/terminal/usage.ts";
import { seconds } from "../options.ts";
import { addOutputOptions, emit, formatOf, notify, type OutputFlags, writeOutput } from "../output.ts";
import { standardOutput } from "../standard-streams.ts";

interface Flags extends OutputFlags {
  since?: Date;
  server?: string;
  session?: string;
  tools?: boolean;
  price?: number;
  idleGap?: number;
  payloads?: boolean;
}

const WRITE_LENGTH = 65_536;
const UNIT_MS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };

const htmlPages = () => import("../../report/html/usage/page.ts");

export const EXAMPLES = {
  "toolward report --since 7d --price 3": "Last week's calls, at $3 a million tokens",
  "toolward report last": "The latest session, call by call",
  "toolward report --open": "Timelines in your browser",
  "toolward report --format otlp --out spans.json": "Export to OpenTelemetry",
};

export function define(command: Command): void {
  command
    .argument("[session]", "Show one session as a timeline: its id, a server's name, or last")
    .option("--since <when>", "Only from then on: 30m, 12h, 7d or a date", moment)
    .option("--server <name>", "Only this server, with every tool")
    .option("--session <id>", "The same as the argument")
    .option("--price <dollars>", "What a million tokens cost", price)
    .option("--idle-gap <seconds>", "The pause that ends a task (default: 60)", seconds);
  addOutputOptions(command, ["html", "otlp"])
    .option("--tools", "Show every tool and more sessions")
    .addOption(new Option("--verbose", "The same as --tools").implies({ tools: true }))
    .option("--payloads", "Include arguments and results in --format otlp")
    .action((session: string | undefined, flags: Flags) =>
      run({ ...flags, session: session ?? flags.session }),
    );
}

async function run(flags: Flags): Promise<void> {
  const options = { ...flags, idleGapMs: flags.idleGap };
  if (formatOf(flags) === "otlp") {
    const { pieces, gaps } = exportTraces(options);
    await emitPieces(flags, pieces);
    for (const { reason } of gaps) notify(reason);
  } else if (flags.session) {
    const report = sessionReport(flags.session, options);
    await emit(flags, report, {
      terminal: (paint) => renderTimeline(report, paint),
      html: async () => (await htmlPages()).sessionHtml(report, new Date()),
    });
  } else {
    const report = await usageReportWithPolicy(options);
    const isDetailed = flags.tools ?? flags.server !== undefined;
    await emit(flags, report, {
      terminal: (paint) => renderUsage(report, paint, isDetailed),
      html: async () => (await htmlPages()).usageHtml(report, new Date()),
    });
  }
}

function moment(text: string): Date {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)([smhdw])$/.exec(text) ?? [];
  const date = new Date(/^\d{4}-\d\d/.test(text) ? text : Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0));
  if (Number.isNaN(date.getTime()))
    throw new InvalidArgumentError("Give 30m, 12h, 7d or a date like 2026-12-01.");
  return date;
}

function price(text: string): number {
  if (!/^\$?(?:\d+\.?\d*|\.\d+)$/.test(text))
    throw new InvalidArgumentError("Give an amount such as 3 or 0.25.");
  return Number(text.replace("$", ""));
}

/** Prints a result that is too large to hold as one string. */
async function emitPieces({ out }: OutputFlags, pieces: Iterable<string>): Promise<void> {
  if (out) return writeOutput(out, joined(pieces));
  try {
    await pipeline(joined(pieces), standardOutput());
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw error;
  }
}

function* joined(pieces: Iterable<string>): Generator<string> {
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_LENGTH) continue;
    yield text;
    text = "";
  }
  yield text;
}
