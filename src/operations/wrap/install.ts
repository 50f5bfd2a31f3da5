import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  missingWrapperPath,
  readWrapArguments,
  startsInstalledWrapper,
} from "../../analysis/launch/toolward-wrap.ts";
import { discoverConfigs } from "../../collect/discover/discover.ts";
import { projectOf } from "../../collect/servers/entry-approvals.ts";
import { type EditableConfig, openEditable } from "../../fix/edit/editable.ts";
import { portableEdits } from "../../fix/edit/portable.ts";
import { secretEdits } from "../../fix/edit/stored-secrets.ts";
import type { Edit } from "../../fix/edit/text.ts";
import { unwrapEdits, type WrapFlag, wrapEdits, wrapperPaths } from "../../fix/edit/wrapper.ts";
import { projectFoldersOf, whyNotTheUsers } from "../../fix/ownership.ts";
import { LOCKFILE_NAME } from "../../model/approval.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import { ToolwardError } from "../../model/errors.ts";
import { sha256 } from "../../model/hash.ts";
import type { SecretUse } from "../../model/stored-secret.ts";
import type { WrappingReport } from "../../model/wrapping.ts";
import { packageFile } from "../../platform/package.ts";
import { displayPath } from "../../platform/paths.ts";
import { namesVersion } from "../../platform/stable-path.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { groupBy } from "../../platform/text/order.ts";
import { retryIfChanged, whyNotReplaceable } from "../../platform/write-file.ts";
import { redactorFor } from "../../secrets/known.ts";
import { contentBefore, removeLeftoversOf, writeWithBackup } from "../../store/backups.ts";
import { approveAfterEdit } from "../secrets/approvals.ts";
import { requireOneReceiver, secretsKeptNotes, writeBackEdits } from "./entry-secrets.ts";

export type { WrapFlag };

export interface WrappingOptions {
  /** Config files or project folders. With none: every client's user-level config and the current folder. */
  paths?: string[];
  user?: boolean;
  /** Only the servers of these names. */
  servers?: string[];
  dryRun?: boolean;
  /** Name no path of this machine, so that a project can commit the entries. */
  portable?: boolean;
}

export interface InstallOptions extends WrappingOptions {
  flags?: WrapFlag[];
  /** Stored secrets for the one server that is named. */
  secrets?: SecretUse[];
  /** More flags for one server. */
  flagsOf?(server: DeclaredServer): WrapFlag[];
}

/** An entry's edits, or why it is left alone. */
type Plan = (config: EditableConfig, server: DeclaredServer) => Edit[] | string | Promise<Edit[] | string>;

const INSTALL = "wrap --install";

/** Puts `wrap`, with `flags`, in front of every local server. */
export async function installWrapper(options: InstallOptions): Promise<WrappingReport> {
  const { flags = [], flagsOf = () => [], secrets } = options;
  const receivers = secrets ? await requireOneReceiver(options, secrets) : [];
  const report = await editConfigs("install", options, (config, server) => {
    if (server.fixedLaunch) return server.fixedLaunch;
    const all = [...flags, ...projectLockfile(server, flags), ...flagsOf(server)];
    const project = server.origin?.scope === "project" ? server.origin.project : undefined;
    if (options.portable && !project) return "--portable is for a project's shared config";
    const edits = secrets
      ? secretEdits(config, server, secrets, { flags: all })
      : options.portable && project
        ? portableEdits(config, server, all, project)
        : wrapEdits(config, server, all);
    if (!edits)
      return server.transport === "stdio"
        ? "its command cannot be edited"
        : "it is remote, and the client may hold its login";
    return edits.length > 0 ? edits : "it is wrapped already";
  });
  if (!secrets || options.dryRun || report.gaps.some(({ named }) => named)) return report;
  for (const server of receivers) await approveAfterEdit(server, secrets);
  if (report.files.length === 0 && receivers.some(projectOf))
    report.notes.push("The secret is now approved for that entry. Restart your clients.");
  return report;
}

/** With `writeSecrets`, stored secrets go back into the entries. Otherwise those entries keep a wrapper for them. */
export async function uninstallWrapper(
  options: WrappingOptions & { writeSecrets?: boolean },
): Promise<WrappingReport> {
  const keeping = new Set<string>();
  const report = await editConfigs("uninstall", options, async (config, server) => {
    const edits = unwrapEdits(config, server, !options.writeSecrets);
    if (!edits) return "it has no command to go back to";
    if (options.writeSecrets) return [...(await writeBackEdits(config, server)), ...edits];
    if (server.wrapped?.secrets) keeping.add(server.name);
    return edits.length > 0 ? edits : "its wrapper only hands it stored secrets";
  });
  return { ...report, notes: secretsKeptNotes([...keeping]) };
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
function hasWrapper(server: DeclaredServer): boolean {
  const { wrapped, launch } = server;
  return Boolean(wrapped ?? (launch && readWrapArguments(launch))) || startsInstalledWrapper(wordsOf(server));
}

function wordsOf({ written }: DeclaredServer): string[] {
  return written.filter(({ field }) => field === "command" || field === "arg").map(({ text }) => text);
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
  if (!dryRun) for (const { file } of configs) removeLeftoversOf(file);
  const chosen = servers.filter(
    (server) => (names?.includes(server.name) ?? true) && (action === "install" || hasWrapper(server)),
  );
  for (const [file, own] of groupBy(chosen, ({ origin }) => origin?.location.file ?? "")) {
    try {
      const scope = configs.find((config) => config.file === file)?.scope;
      const refusal = whyNotTheUsers(file, scope, projectFoldersOf(servers)) ?? whyNotReplaceable(file);
      await retryIfChanged(() => editFile(file, own, refusal ? () => `its config ${refusal}` : plan, report));
    } catch (error) {
      if (!(error instanceof ToolwardError)) throw error;
      gaps.push({ code: "not-edited", file, reason: error.message, hint: error.hint, named: true });
    }
  }
  // That a wrapper cannot start is no problem once it has been replaced or removed.
  const mended = chosen.filter((server) => missingWrapperPath(wordsOf(server)) && isEdited(server, report));
  report.gaps = gaps.filter(
    ({ code, server, file }) =>
      code !== "invalid-entry" ||
      !mended.some(({ name, origin }) => name === server && origin?.location.file === file),
  );
  if (action === "install") {
    const tracked = configs.filter(({ trackedByGit }) => trackedByGit).map(({ file }) => displayPath(file));
    report.notes = [...staleWrapperNotes(mended, dryRun), ...installNotes(report, tracked, options)];
  }
  return redactorFor(servers).report(report);
}

async function editFile(
  file: string,
  servers: DeclaredServer[],
  plan: Plan,
  report: WrappingReport,
): Promise<void> {
  const config = await openEditable(file);
  const edited: string[] = [];
  const skipped: WrappingReport["skipped"] = [];
  // Several clients may read the same entry.
  const entries = new Map(servers.map((server) => [JSON.stringify(server.origin?.path), server]));
  for (const server of entries.values()) {
    const edits = await plan(config, server);
    if (typeof edits === "string") {
      skipped.push({ server: server.name, file: displayPath(file), reason: edits });
    } else {
      config.apply(edits);
      edited.push(server.name);
    }
  }
  if (edited.length > 0) {
    // The bytes from before may hold a secret that has been moved, or lack one that the entry now needs.
    const isPlain = report.action === "uninstall" && !servers.some(({ wrapped }) => wrapped?.secrets);
    const after = (isPlain && bytesBeforeInstall(config)) || config.bytes();
    const edit = { before: config.original, after, purpose: `wrap --${report.action}` };
    const backup = report.dryRun ? undefined : await writeWithBackup(file, edit);
    report.files.push({ file: displayPath(file), servers: edited, backup });
  }
  report.skipped.push(...skipped);
}

/** The very bytes from before, when only installs have changed the file since and all of them are being undone. */
function bytesBeforeInstall({ file, original, text }: EditableConfig): Buffer | undefined {
  const wrappersIn = (content: string): number => content.split(/\bwrap\b/).length;
  let oldest: Buffer | undefined;
  // Installs from two places may have replaced each other's wrapper in turn.
  const seen = new Set<string>();
  let bytes = contentBefore(file, original, INSTALL);
  for (; bytes && !seen.has(sha256(bytes)); bytes = contentBefore(file, bytes, INSTALL)) {
    seen.add(sha256(bytes));
    oldest = bytes;
  }
  return oldest && wrappersIn(decodeText(oldest)) === wrappersIn(text) ? oldest : undefined;
}

function isEdited({ name, origin }: DeclaredServer, { files }: WrappingReport): boolean {
  const shown = displayPath(origin?.location.file ?? "");
  return files.some(({ file, servers }) => file === shown && servers.includes(name));
}

function staleWrapperNotes(servers: DeclaredServer[], dryRun: boolean): string[] {
  const outcome = dryRun ? "would be replaced" : "was replaced";
  const notes = servers.map(
    (server) =>
      `The wrapper of ${server.name} named ${missingWrapperPath(wordsOf(server))}, which is gone, and ${outcome}.`,
  );
  return [...new Set(notes)];
}

function installNotes({ files }: WrappingReport, tracked: string[], { portable }: WrappingOptions): string[] {
  if (portable && files.length > 0)
    return ["The entries need toolward on the client's PATH, and the project as their working folder."];
  const notes = files
    .filter(({ file }) => tracked.includes(file))
    .map(
      ({ file }) =>
        `Git tracks ${file}, which now names paths on this machine. Do not commit that change, or add --portable.`,
    );
  return files.length > 0 ? [...notes, ...locationNotes()] : notes;
}

/** Why entries that name this installation may not last. */
export function locationNotes(): string[] {
  const notes: string[] = [];
  if (/[\\/]_npx[\\/]/.test(packageFile("dist"))) {
    notes.push(
      "The entries run Toolward from the cache of npx, which may be emptied. Uninstall, install Toolward for good, and run this again.",
    );
  }
  const versioned = wrapperPaths().find(namesVersion);
  if (versioned) notes.push(`The entries name ${versioned}. Run this again when that version is removed.`);
  return notes;
}
