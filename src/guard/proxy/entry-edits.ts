import { followCommand } from "../../analysis/launch/analyse.ts";
import { readWrapArguments } from "../../analysis/launch/toolward-wrap.ts";
import { commandEdits, commandOf } from "../../fix/edit/command.ts";
import type { EditableConfig } from "../../fix/edit/editable.ts";
import type { Edit } from "../../fix/edit/text.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { packageFile } from "../../platform/package.ts";
import { statePath } from "../../platform/paths.ts";

/** A flag of `wrap`, with its value if it takes one. */
export type WrapFlag = readonly [flag: string, value?: string];

/**
 * The edits that put a server behind `wrap` with these flags. An entry that is behind it already gains the
 * flags that it lacks, and loses none. Undefined when the entry has no command, as for a remote server.
 */
export function wrapEdits(
  config: EditableConfig,
  server: DeclaredServer,
  flags: readonly WrapFlag[],
): Edit[] | undefined {
  const path = server.origin?.path ?? [];
  const words = commandOf(config, path);
  // Clients start servers with a short PATH and few variables, so the entry relies on neither.
  const state = process.env.TOOLWARD_HOME ? ["--state-dir", statePath()] : [];
  const wrapper = [
    process.execPath,
    packageFile("dist/cli.cjs"),
    "wrap",
    "--name",
    server.name,
    ...state,
    "--",
  ];
  const wrapped = server.wrapped ? words : [...wrapper, ...words];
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

/** The edits that put a server behind `wrap --guard --deny-tool …`. */
export function denyToolEdits(
  config: EditableConfig,
  server: DeclaredServer,
  tools: readonly string[],
): Edit[] | undefined {
  return wrapEdits(config, server, [["--guard"], ...tools.map((tool): WrapFlag => ["--deny-tool", tool])]);
}

/** Undefined when there is no command to go back to, as when `wrap` bridges to a URL. */
export function unwrapEdits(config: EditableConfig, server: DeclaredServer): Edit[] | undefined {
  const path = server.origin?.path ?? [];
  const [command = "", ...args] = commandOf(config, path);
  const inner = readWrapArguments(followCommand({ command, args }))?.words;
  return inner && commandEdits(config, path, inner);
}
