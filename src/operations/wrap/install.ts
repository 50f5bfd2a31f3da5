import { existsSync } from "node:fs";
import { join } from "node:path";
import { readWrapArguments } from "../../analysis/launch/toolward-wrap.ts";
import { discoverConfigs } from "../../collect/discover/discover.ts";
import { type EditableConfig, openEditable } from "../../fix/edit/editable.ts";
import type { Edit } from "../../fix/edit/text.ts";
import { unwrapEdits, type WrapFlag, wrapEdits } from "../../guard/proxy/entry-edits.ts";
import { LOCKFILE_NAME } from "../../model/approval.ts";
import type { DeclaredServer, Scope } from "../../model/declared.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { WrappingReport } from "../../model/wrapping.ts";
import { packageFile } from "../../platform/package.ts";
import { displayPath } from "../../platform/paths.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { groupBy } from "../../platform/text/order.ts";
import { redactorFor } from "../../secrets/known.ts";
import { contentBefore, writeWithBackup } from "../../store/backups.ts";

export type { WrapFlag };

export interface WrappingOptions {
  /** Config files or project folders. With none: every client's user-level config and the current folder. */
  paths?: string[];
  user?: boolean;
  /** Only the servers of these names. */
  servers?: string[];
  dryRun?: boolean;
}

/** An entry's edits, or why it is left alone. */
type Plan = (config: EditableConfig, server: DeclaredServer) => Edit[] | string;

const OWNERS: Partial<Record<Scope, string>> = {
  managed: "an administrator",
  plugin: "a plugin",
  extension: "an extension",
};
const INSTALL = "wrap --install";

/** Puts `wrap`, with `flags`, in front of every local server. */
export function installWrapper(options: WrappingOptions & { flags?: WrapFlag[] }): Promise<WrappingReport> {
  const { flags = [] } = options;
  return editConfigs("install", options, (config, server) => {
    const owner = server.origin && OWNERS[server.origin.scope];
    if (owner) return `its config belongs to ${owner}`;
    const edits = wrapEdits(config, server, [...flags, ...projectLockfile(server, flags)]);
    if (!edits)
      return server.transport === "stdio"
        ? "its command cannot be edited"
        : "it is remote, and the client may hold its login";
    return edits.length > 0 ? edits : "it is wrapped already";
  });
}

export function uninstallWrapper(options: WrappingOptions): Promise<WrappingReport> {
  return editConfigs(
    "uninstall",
    options,
    (config, server) => unwrapEdits(config, server) ?? "it has no command to go back to",
  );
}

/** Not every client starts a project's servers in the project's folder, where the guard would find it. */
function projectLockfile({ origin }: DeclaredServer, flags: readonly WrapFlag[]): WrapFlag[] {
  const given = flags.map(([flag]) => flag);
  const file = origin?.project && join(origin.project, LOCKFILE_NAME);
  return file && given.includes("--guard") && !given.includes("--lockfile") && existsSync(file)
    ? [["--lockfile", file]]
    : [];
}

/** Also that of a Toolward installed elsewhere, which an audit does not see through. */
function hasWrapper({ wrapped, launch }: DeclaredServer): boolean {
  return Boolean(wrapped ?? (launch && readWrapArguments(launch)));
}

async function editConfigs(
  action: WrappingReport["action"],
  options: WrappingOptions,
  plan: Plan,
): Promise<WrappingReport> {
  const { paths, user, servers: names, dryRun = false } = options;
  const { servers, configs, gaps } = await discoverConfigs({ paths, user });
  const unknown = names?.find((name) => !servers.some((server) => server.name === name));
  if (unknown !== undefined) {
    throw new ToolwardError(
      "usage",
      `No server is named "${unknown}".`,
      'Run "toolward discover" for their names.',
    );
  }
  const report: WrappingReport = {
    schemaVersion: 1,
    action,
    dryRun,
    files: [],
    skipped: [],
    notes: [],
    gaps,
  };
  const chosen = servers.filter(
    (server) => (names?.includes(server.name) ?? true) && (action === "install" || hasWrapper(server)),
  );
  for (const [file, own] of groupBy(chosen, ({ origin }) => origin?.location.file ?? "")) {
    try {
      await editFile(file, own, plan, report);
    } catch (error) {
      if (!(error instanceof ToolwardError)) throw error;
      gaps.push({ code: "not-edited", file, reason: error.message, hint: error.hint, named: true });
    }
  }
  if (action === "install") {
    const tracked = configs.filter(({ trackedByGit }) => trackedByGit).map(({ file }) => displayPath(file));
    report.notes = installNotes(report, tracked);
  }
  return redactorFor(servers).json(report);
}

async function editFile(
  file: string,
  servers: DeclaredServer[],
  plan: Plan,
  report: WrappingReport,
): Promise<void> {
  const config = await openEditable(file);
  const edited: string[] = [];
  // Several clients may read the same entry.
  const entries = new Map(servers.map((server) => [JSON.stringify(server.origin?.path), server]));
  for (const server of entries.values()) {
    const edits = plan(config, server);
    if (typeof edits === "string") {
      report.skipped.push({ server: server.name, file: displayPath(file), reason: edits });
    } else {
      config.apply(edits);
      edited.push(server.name);
    }
  }
  if (edited.length === 0) return;
  const after = report.action === "install" ? config.bytes() : (bytesBeforeInstall(config) ?? config.bytes());
  const edit = { before: config.original, after, purpose: `wrap --${report.action}` };
  const backup = report.dryRun ? undefined : await writeWithBackup(file, edit);
  report.files.push({ file: displayPath(file), servers: edited, backup });
}

/** The very bytes from before, when only installs have changed the file since and all of them are being undone. */
function bytesBeforeInstall({ file, original, text }: EditableConfig): Buffer | undefined {
  const wrappersIn = (content: string): number => content.split(/\bwrap\b/).length;
  let oldest: Buffer | undefined;
  for (let bytes = contentBefore(file, original, INSTALL); bytes; bytes = contentBefore(file, bytes, INSTALL))
    oldest = bytes;
  return oldest && wrappersIn(decodeText(oldest)) === wrappersIn(text) ? oldest : undefined;
}

function installNotes({ files }: WrappingReport, tracked: string[]): string[] {
  const notes = files
    .filter(({ file }) => tracked.includes(file))
    .map(
      ({ file }) => `Git tracks ${file}, which now names paths on this machine. Do not commit that change.`,
    );
  if (files.length > 0 && /[\\/]_npx[\\/]/.test(packageFile("dist"))) {
    notes.push(
      "The entries run Toolward from the cache of npx, which may be emptied. Uninstall, install Toolward for good, and run this again.",
    );
  }
  return notes;
}
