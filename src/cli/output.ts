import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { type Command, Option } from "commander";
import { contradiction } from "../model/errors.ts";
import type { Redacted } from "../model/redacted.ts";
import { printableJson, printableLines } from "../platform/text/printable.ts";
import { type Content, cannotWrite } from "../platform/write-file.ts";
import { writeOutputFile } from "../platform/write-output.ts";
import { createPaint, type Paint } from "../report/terminal/paint.ts";
import { GROUPS } from "./options.ts";
import { print, printError } from "./standard-streams.ts";

export interface OutputFlags {
  json?: boolean;
  format?: string;
  out?: string;
  open?: boolean;
}

type Render = () => string | Promise<string>;

/** One renderer per `--format`. JSON needs none: it is the document itself. */
export interface Renderers {
  terminal(paint: Paint): string | Promise<string>;
  markdown?: Render;
  sarif?: Render;
  html?: Render;
  cyclonedx?: Render;
  otlp?: Render;
  csv?: Render;
}

type ExtraFormat = Exclude<keyof Renderers, "terminal">;

const FORMAT_OF_EXTENSION: Partial<Record<string, "json" | ExtraFormat>> = {
  ".json": "json",
  ".md": "markdown",
  ".sarif": "sarif",
  ".html": "html",
  ".csv": "csv",
};

/** `--json`, `--format` and `--out`, and `--open` where there is HTML. Terminal and JSON are always offered. */
export function addOutputOptions(command: Command, extraFormats: readonly ExtraFormat[] = []): Command {
  const formats = ["terminal", "json", ...extraFormats];
  command
    .optionsGroup(GROUPS.output)
    .option("--json", "Print JSON (the same as --format json)")
    .addOption(new Option("--format <format>", "Output format").choices(formats))
    .option("--out <file>", "Write the result to a file; its extension implies the format");
  if (extraFormats.includes("html")) command.option("--open", "Show the HTML report in your browser");
  return command.hook("preAction", () => {
    const { json, format, open, out } = command.opts<OutputFlags>();
    const other = json ? "--json" : `--format ${format}`;
    if (open && (json || (format && format !== "html")))
      throw contradiction(`--open shows HTML, which contradicts ${other}.`);
    if (json && format && format !== "json") throw contradiction(`--json contradicts --format ${format}.`);
    if (!out) return;
    requireWritable(out);
    const implied = FORMAT_OF_EXTENSION[extname(out).toLowerCase()];
    if (!json && !format && !open && implied && formats.includes(implied))
      command.setOptionValue("format", implied);
  });
}

export function formatOf(flags: OutputFlags): string {
  return flags.json ? "json" : (flags.format ?? (flags.open ? "html" : "terminal"));
}

/** Prints a command's result in the format that the flags ask for. */
export async function emit(
  flags: OutputFlags,
  document: Redacted<object>,
  renderers: Renderers,
): Promise<void> {
  const format = formatOf(flags);
  const render =
    format === "json" ? () => `${printableJson(document, 2)}\n` : renderers[format as ExtraFormat];
  const text =
    format === "terminal" || !render
      ? await renderers.terminal(flags.out ? createPaint(false) : paintFor(process.stdout))
      : await render();
  if (flags.out) writeOutput(flags.out, text);
  if (flags.open) notify(`Opening ${await (await import("./browser.ts")).showReport(text, flags.out)}`);
  else if (!flags.out) print(text);
}

/** Writes a file that the user asked for, and says so. */
export function writeOutput(file: string, content: Content): void {
  writeOutputFile(file, content);
  notify(`Wrote ${file}`);
}

export function paintFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isForced = Boolean(FORCE_COLOR) && FORCE_COLOR !== "0";
  return createPaint(!NO_COLOR && (isForced || (stream.isTTY === true && TERM !== "dumb")));
}

/** A diagnostic on standard error. */
export function notify(message: string): void {
  printError(`${printableLines(message)}\n`);
}

/** Fails before the work whose result would be lost. Nothing is created. */
export function requireWritable(file: string): void {
  try {
    const exists = existsSync(file);
    if (exists && statSync(file).isDirectory()) throw new Error("it is a folder");
    accessSync(exists ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
