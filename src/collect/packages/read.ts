import { sep } from "node:path";
import { findPackageActs } from "../../analysis/code/malware/package-acts.ts";
import { analyseServerCode } from "../../analysis/code/server/analyse.ts";
import { languageOf } from "../../analysis/code/snippets.ts";
import type { Parse } from "../../analysis/code/syntax/parser.ts";
import type { UnreadCause } from "../../model/code.ts";
import { sha256 } from "../../model/hash.ts";
import type { Gap } from "../../model/location.ts";
import type { PackageEvidence } from "../../model/package.ts";
import type { Requirement } from "../../model/registry.ts";
import type { ServerCode, Unfollowed } from "../../model/server-code.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import { loadParser } from "../parser.ts";
import { type PackageFiles, textOrEmpty } from "./files.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import { OTHER_LANGUAGE, selectSources } from "./select.ts";

/** A server's files, before any of them is read. */
export interface OpenPackage {
  files: PackageFiles;
  /** The one script that is the server, with what it imports. If the manifest names it, all of the package is. */
  script?: string;
  /** The script stands alone: the project around it is not asked about. */
  ignoresManifest?: boolean;
  publisher?: string;
}

export interface Reading {
  /** As its manifest has it. */
  name?: string;
  code: ServerCode;
  package: PackageEvidence;
  gaps: Gap[];
}

const NO_MANIFEST: Manifest = {
  entryPoints: [],
  installScripts: [],
  requirements: { npm: [], pypi: [] },
  invalid: [],
};
const UNREAD: Record<UnreadCause, string> = {
  language: OTHER_LANGUAGE,
  syntax: "some of it does not parse",
  complexity: "it is too complex to follow",
};
const UNFOLLOWED: Record<Unfollowed["cause"], string> = {
  dispatch: "the code does not spell out the tools' names",
  call: "the code does not show which function is called",
  limit: "that takes too many steps",
};
const WITHOUT_TOOLS: Gap = {
  code: "code-not-checked",
  reason: "No tool was found in its code.",
  hint: 'Its tools may lie in a dependency, or be built as it runs. "toolward inspect -- COMMAND" lists them.',
};
const WITHOUT_CODE: Gap = {
  code: "code-not-checked",
  reason: "It holds no JavaScript, TypeScript or Python.",
  hint: 'Check the path. "toolward inspect --sandbox -- COMMAND" examines a server in any language.',
};

/** Reads a server's code without running any of it. */
export async function readPackage({
  files,
  script,
  ignoresManifest,
  publisher,
}: OpenPackage): Promise<Reading> {
  const manifest = ignoresManifest ? NO_MANIFEST : await readManifest(files, script ? [] : files.list());
  const { name, version, installScripts, requirements, invalid } = manifest;
  const dependencies = namesOf([...requirements.npm, ...requirements.pypi]);
  const { sources: withData, skipped } = await selectSources(files, manifest, script);
  const sources = withData.filter(({ path }) => !path.endsWith(".json"));
  const parse = parsingOnce(await loadParser());
  const found = analyseServerCode(withData, parse);
  const malware = await findPackageActs(
    { sources, installScripts, manifest: await textOrEmpty(files, "package.json") },
    parse,
  );
  const texts = new Map(withData.map(({ path, text }) => [path, text]));
  const unread = [
    ...invalid.map((path) => ({ path, cause: "it does not parse" })),
    ...skipped,
    ...[...found.unread, ...malware.unread].map(({ path, cause }) => ({
      path,
      cause: UNREAD[cause],
      hash: sha256(texts.get(path) ?? ""),
    })),
  ];
  const gaps = [
    ...gapsByCause("Did not fully read", unread),
    ...gapsByCause(
      "Did not follow arguments past",
      found.unfollowed.map(({ cause, position: { file, line } }) => ({
        path: `${file}:${line}`,
        cause: UNFOLLOWED[cause],
      })),
    ),
  ];
  const count = sources.filter(({ path, text }) => languageOf(path, text)).length;
  if (found.tools.length === 0) gaps.push(count > 0 ? WITHOUT_TOOLS : WITHOUT_CODE);
  const root = files.root.replaceAll(sep, "/");
  const isWhole = gaps.length === 0;
  return {
    name,
    code: located(found, root),
    package: {
      root,
      version,
      publisher,
      files: count,
      isWhole,
      unread,
      installScripts,
      dependencies,
      acts: located(malware.acts, root),
    },
    gaps,
  };
}

/** Both analyses read the same files. */
function parsingOnce(parse: Parse): Parse {
  const parsed = new Map<string, { language: string; result: ReturnType<Parse> | Error }>();
  return (language, source) => {
    const known = parsed.get(source);
    const result = known?.language === language ? known.result : resultOrError(() => parse(language, source));
    parsed.set(source, { language, result });
    if (result instanceof Error) throw result;
    return result;
  };
}

function resultOrError<T>(work: () => T): T | Error {
  try {
    return work();
  } catch (error) {
    return error as Error;
  }
}

function gapsByCause(lead: string, places: { path: string; cause: string }[]): Gap[] {
  return Array.from(
    groupBy(places, ({ cause }) => cause),
    ([cause, group]) => ({
      code: "code-not-checked",
      reason: `${lead} ${listed([...new Set(group.map(({ path }) => path))], 3)}: ${cause}.`,
    }),
  );
}

/** The same, with `root` before the file of each trace step. */
function located<T>(value: T, root: string): T {
  return JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each?.file === "string" && typeof each.line === "number"
      ? { ...each, file: `${root}/${each.file}` }
      : each,
  );
}

function namesOf(requirements: Requirement[]): string[] {
  const names = requirements
    .filter(({ forExtra }) => !forExtra)
    .map(({ name, range }) => (/[:/]/.test(range) ? `${name} from ${range}` : name));
  return [...new Set(names)].sort();
}
