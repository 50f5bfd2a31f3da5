import { type FinalCommand, isPath, readOptions, type StepReader, splitOnce, valuesOf } from "./step.ts";

const GO_OPTIONS =
  "-C -p -asmflags -buildmode -compiler -exec -gcflags -ldflags -mod -modfile -overlay -tags -toolexec";
const GO_RELEASE = /^(?:v\d+\.\d+\.\d+(?:[-+][\w.+-]+)?|[\da-f]{12,40})$/;
const DNX_OPTIONS = "--version --source --add-source --configfile -v --verbosity";
const NUGET_RELEASE = /^\d+(?:\.\d+){1,3}(?:[-+][\w.+-]+)?$/;

/** Without `@`, `go run` builds what the current module holds or pins. */
const go: StepReader = (args) => {
  const [subcommand, ...words] = readOptions(args, "-C").rest;
  const [spec = "", ...rest] = afterGoOptions(words);
  const [name, version] = splitOnce(spec, "@");
  if (subcommand !== "run" || version === undefined || isPath(spec)) return undefined;
  const pinned = GO_RELEASE.test(version);
  return { runs: { kind: "package", package: { ecosystem: "go", name, version, pinned }, spec }, args: rest };
};

/** Go's long options have one dash, so they are never joined short ones. */
function afterGoOptions(words: string[]): string[] {
  const valued = GO_OPTIONS.split(" ");
  let at = 0;
  while (words[at]?.startsWith("-")) at += valued.includes(words[at] ?? "") ? 2 : 1;
  return words.slice(at);
}

/** Its own options may stand on either side of the package. */
function dnx(args: string[]): FinalCommand | undefined {
  const before = readOptions(args, DNX_OPTIONS);
  const [spec, ...words] = before.rest;
  if (spec === undefined) return undefined;
  const after = readOptions(words, DNX_OPTIONS);
  const [name, attached] = splitOnce(spec, "@");
  const version = attached ?? [before, after].flatMap((options) => valuesOf(options, "--version"))[0];
  const pinned = NUGET_RELEASE.test(version ?? "");
  return {
    runs: { kind: "package", package: { ecosystem: "nuget", name, version, pinned }, spec },
    args: words.includes("--") ? words.slice(words.indexOf("--") + 1) : words,
  };
}

const dotnet: StepReader = ([first, ...rest]) => {
  if (first === "dnx") return dnx(rest);
  return first === "tool" && /^exec(?:ute)?$/.test(rest[0] ?? "") ? dnx(rest.slice(1)) : undefined;
};

export const compiledRunners: Record<string, StepReader> = { go, dnx, dotnet };
