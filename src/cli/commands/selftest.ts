import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { OutOfTime, SelftestRefusal } from "../../collect/probes/selftest/errors.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { contradiction, ToolwardError } from "../../model/errors.ts";
import type { Redacted } from "../../model/redacted.ts";
import type { ProofRequest, SelftestReport } from "../../model/selftest.ts";
import { SELFTEST_LIMITS, selftest } from "../../operations/selftest.ts";
import { displayPath } from "../../platform/paths.ts";
import { renderSelftestSarif } from "../../report/sarif/selftest.ts";
import type { Paint } from "../../report/terminal/paint.ts";
import { renderProofRequest, renderSelftest } from "../../report/terminal/selftest.ts";
import { EXIT } from "../exit-codes.ts";
import { withProgress } from "../interaction.ts";
import { connectTimeoutOption, ENV, repeatable, secondsOption } from "../options.ts";
import { addOutputOptions, emit, formatOf, notify, type OutputFlags, writeOutput } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";
import { sarifAnchorOf } from "../sarif-anchor.ts";
import { offerExamples, requireNewFile, writeExamples } from "../selftest-examples.ts";
import { withCommandLast } from "../stdio-words.ts";
import { endpointFrom, ownVariable, type TargetFlags } from "../target.ts";

interface Flags extends OutputFlags, SandboxFlags, TargetFlags {
  iOwnThisServer?: boolean;
  stdio?: boolean;
  url?: string;
  bearerEnv?: string;
  allowMutating?: boolean;
  allowFuzzing?: boolean;
  examples?: string;
  writeExamples?: string;
  failOnFinding?: boolean;
  config?: string;
  sarif?: string;
  sarifAnchor?: string;
  connectTimeout: number;
  callTimeout: number;
  maxTime: number;
}

export const EXAMPLES = {
  "toolward selftest --i-own-this-server --stdio node server.js": "Call the tools that only read",
  "toolward selftest --i-own-this-server --allow-fuzzing --stdio uvx my-server": "Also send bad input",
  "toolward selftest --i-own-this-server --url https://mcp.example.com/mcp":
    "Get the proof line, then run it again",
};

export function define(command: Command): void {
  command
    .usage("--i-own-this-server (--stdio CMD... | --url URL)")
    .argument("[command...]")
    .option("--i-own-this-server", "Required: the server's tools will be called")
    .option(
      "--stdio",
      "Start the command that follows. Put -- before it if it ends in a flag that Toolward has too",
    )
    .option("--url <url>", "Test a running server, after a proof that it is yours")
    .option(...ENV)
    .option("--bearer-env <VAR>", "Send the bearer token that is in this variable")
    .option("--header-env <name=VAR>", "Send a header whose value is in a variable (repeatable)", repeatable)
    .option("--allow-mutating", "Also call tools that may change data")
    .option("--allow-fuzzing", "Also send malformed input, and harmless shell syntax, options and SQL")
    .option("--examples <file>", "Call tools with the arguments in this file")
    .option("--write-examples <file>", "Write such a file, with placeholders to fill in")
    .option("--fail-on-finding", "Exit with 5 when a check needs attention")
    .option("--config <file>", "Apply the ignore entries and severities of this policy")
    .option("--sarif <file>", "Also write the checks that need attention as SARIF")
    .option("--sarif-anchor <file>", "The file that they point at (default: the first file in the command)")
    .addOption(connectTimeoutOption(SELFTEST_LIMITS.connectTimeoutMs))
    .addOption(secondsOption("--call-timeout", "How long one call may take", SELFTEST_LIMITS.callTimeoutMs))
    .addOption(secondsOption("--max-time", "How long the whole run may take", SELFTEST_LIMITS.maxTimeMs));
  addOutputOptions(addSandboxOptions(command), ["sarif"]).action(run);
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args) => parseOptions(withCommandLast(args, command.options));
}

async function run(words: string[], flags: Flags): Promise<void> {
  const endpoint = endpointNamed(words, flags);
  const anchor = anchorOf(endpoint, flags);
  if (flags.writeExamples !== undefined) requireNewFile(flags.writeExamples);
  const options = {
    iOwnThisServer: flags.iOwnThisServer === true,
    allowMutating: flags.allowMutating,
    allowFuzzing: flags.allowFuzzing,
    examples: flags.examples,
    config: flags.config,
    sandbox: sandboxFrom(flags),
    connectTimeoutMs: flags.connectTimeout,
    callTimeoutMs: flags.callTimeout,
    maxTimeMs: flags.maxTime,
  };
  const result = await withProgress("Starting", (onProgress) =>
    selftest(endpoint, { ...options, onProgress }),
  ).catch(reportStop);
  if (result) await ("proof" in result ? askForProof(result, flags) : emitResult(result, flags, anchor));
}

function endpointNamed(words: string[], flags: Flags): Endpoint {
  const { stdio, url, bearerEnv } = flags;
  // As for inspect and screen, the words alone name a server too.
  if (url === undefined ? words.length === 0 : stdio || words.length > 0) {
    const hint =
      "Give --stdio CMD… or --url URL. If the command has a --url of its own, write --stdio -- CMD….";
    throw new ToolwardError("usage", "Name exactly one server.", hint);
  }
  const endpoint = endpointFrom(url === undefined ? words : [url], flags);
  if (endpoint.transport !== "stdio") {
    if (stdio) throw new ToolwardError("usage", "--stdio takes a command.", "Use --url for an address.");
    return bearerEnv === undefined
      ? endpoint
      : { ...endpoint, headers: withBearer(endpoint.headers, bearerEnv) };
  }
  if (url !== undefined)
    throw new ToolwardError("usage", "--url takes an http or https URL.", "Use --stdio for a command.");
  if (bearerEnv !== undefined)
    throw new ToolwardError("usage", "--bearer-env is for a URL.", "Use --env for a command.");
  return endpoint;
}

function withBearer(headers: Record<string, string>, variable: string): Record<string, string> {
  if (Object.keys(headers).some((name) => name.toLowerCase() === "authorization"))
    throw contradiction("--bearer-env and --header-env both set Authorization.");
  const token = ownVariable(variable, "--bearer-env")
    .trim()
    .replace(/^bearer +/i, "");
  return { ...headers, Authorization: `Bearer ${token}` };
}

function anchorOf(endpoint: Endpoint, { sarifAnchor }: Flags): string {
  if (sarifAnchor !== undefined && !existsSync(sarifAnchor)) {
    throw new ToolwardError(
      "input",
      `The SARIF anchor ${sarifAnchor} does not exist.`,
      "Name a file of the server's code.",
    );
  }
  if (sarifAnchor !== undefined) return displayPath(resolve(sarifAnchor));
  return sarifAnchorOf(endpoint.transport === "stdio" ? endpoint : {});
}

function reportStop(error: unknown): undefined {
  if (!(error instanceof SelftestRefusal || error instanceof OutOfTime)) throw error;
  notify(`toolward: ${error.message}\n${error.hint}`);
  // A package may still be on its way into the sandbox; leaving ends that too.
  if (error instanceof OutOfTime) process.exit(EXIT.unavailable);
  process.exitCode = EXIT.refused;
}

async function askForProof(request: Redacted<ProofRequest>, flags: Flags): Promise<void> {
  const json = formatOf(flags) === "json";
  await emit({ json }, request, { terminal: (paint) => renderProofRequest(request, paint) });
  if (json) notify(`Add this line to the server's instructions, and run again:\n${request.proof}`);
  process.exitCode = EXIT.proofNeeded;
}

/** `--out` keeps JSON unless `--format` says otherwise, and the result is still printed. */
async function emitResult(report: Redacted<SelftestReport>, flags: Flags, anchor: string): Promise<void> {
  const { json, format, out, sarif, failOnFinding } = flags;
  const renderers = {
    terminal: (paint: Paint) => renderSelftest(report, paint),
    sarif: () => renderSelftestSarif(report, anchor),
  };
  await emit(out ? { json } : { json, format }, report, renderers);
  if (out) await emit({ out, format: format ?? "json" }, report, renderers);
  if (sarif) writeOutput(sarif, renderers.sarif());
  if (failOnFinding && report.checks.some(({ advice }) => advice)) process.exitCode = EXIT.selftestFinding;
  if (flags.writeExamples !== undefined) writeExamples(flags.writeExamples, report);
  else if (flags.examples === undefined && formatOf(flags) === "terminal") await offerExamples(report);
}
