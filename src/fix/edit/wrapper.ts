import { basename } from "node:path";
import { followCommand } from "../../analysis/launch/analyse.ts";
import {
  missingWrapperPath,
  readWrapArguments,
  startsInstalledWrapper,
  valuesAfter,
} from "../../analysis/launch/toolward-wrap.ts";
import { describeEndpoint } from "../../collect/discover/declare.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { packageFile } from "../../platform/package.ts";
import { statePath } from "../../platform/paths.ts";
import { namesVersion, stablePath } from "../../platform/stable-path.ts";
import { commandEdits, commandOf } from "./command.ts";
import type { EditableConfig } from "./editable.ts";
import type { Edit } from "./text.ts";

/** A flag of `wrap`, with its value if it takes one. */
export type WrapFlag = readonly [flag: string, value?: string];

/**
 * The edits that put a server behind `wrap` with these flags. An entry that is behind it already gains the
 * flags that it lacks, and loses none. Undefined when the entry has no command, as for a remote server,
 * or one that must stay as it is.
 */
export function wrapEdits(
  config: EditableConfig,
  server: DeclaredServer,
  flags: readonly WrapFlag[],
  words: string[] = commandOf(config, server.origin?.path ?? []),
): Edit[] | undefined {
  if (server.fixedLaunch) return undefined;
  const path = server.origin?.path ?? [];
  // Only discovery sees through a wrapper that is named by variables, and only the file shows the latest one.
  const known = server.wrapped && words.includes("wrap") ? words : undefined;
  const wrapped = withCurrentWrapper(words) ?? known ?? [...wrapperFor(server), "--", ...words];
  const start = wrapped.indexOf("wrap");
  if (words.length === 0 || start < 0) return undefined;
  const dashes = wrapped.indexOf("--", start);
  const own = wrapped.slice(start, dashes < 0 ? undefined : dashes);
  const missing = flags.filter(
    ([flag, value]) =>
      !own.some((word, at) => word === flag && (value === undefined || own[at + 1] === value)),
  );
  return commandEdits(
    config,
    path,
    wrapped.toSpliced(start + own.length, 0, ...(missing.flat() as string[])),
  );
}

/** Clients start servers with a short PATH and few variables, so a new entry relies on neither. */
export function wrapperFor({ name }: DeclaredServer): string[] {
  const state = process.env.TOOLWARD_HOME ? ["--state-dir", statePath()] : [];
  return [...wrapperPaths(), "wrap", "--name", name, ...state];
}

/** Node and Toolward, as a new entry names them. */
export function wrapperPaths(): string[] {
  return [
    stablePath(process.execPath, basename(process.execPath)),
    stablePath(packageFile("dist/cli.cjs"), "toolward"),
  ];
}

/** Undefined when the words hold no wrapper. One that is gone, of another installation or bound to a version is renewed. */
export function withCurrentWrapper(words: string[]): string[] | undefined {
  const [command = "", ...args] = words;
  const isOwn = describeEndpoint({ transport: "stdio", command, args, env: {} }).wrapped !== undefined;
  if (!startsInstalledWrapper(words)) return isOwn ? words : undefined;
  const isLasting = isOwn && !missingWrapperPath(words) && !words.slice(0, 2).some(namesVersion);
  return isLasting ? words : [...wrapperPaths(), ...words.slice(2)];
}

/** The edits that put a server behind `wrap --guard --deny-tool …`. */
export function denyToolEdits(
  config: EditableConfig,
  server: DeclaredServer,
  tools: readonly string[],
): Edit[] | undefined {
  return wrapEdits(config, server, [["--guard"], ...tools.map((tool): WrapFlag => ["--deny-tool", tool])]);
}

/**
 * Undefined when there is no command to go back to, as when `wrap` bridges to a URL. With `keepsSecrets`,
 * an entry keeps as much of the wrapper as hands it its stored secrets.
 */
export function unwrapEdits(
  config: EditableConfig,
  server: DeclaredServer,
  keepsSecrets = true,
): Edit[] | undefined {
  const path = server.origin?.path ?? [];
  const words = commandOf(config, path);
  const [command = "", ...args] = withCurrentWrapper(words) ?? words;
  const { words: inner, flags = [] } = readWrapArguments(followCommand({ command, args })) ?? {};
  if (!inner || !keepsSecrets || !flags.includes("--secret"))
    return inner && commandEdits(config, path, inner);
  const kept = ["--name", "--state-dir", "--secret"].flatMap((flag) =>
    valuesAfter(flag, flags).flatMap((value) => [flag, value]),
  );
  const start = args.includes("wrap") ? [command, ...args.slice(0, args.indexOf("wrap"))] : wrapperPaths();
  return commandEdits(config, path, [...start, "wrap", ...kept, "--", ...inner]);
}
