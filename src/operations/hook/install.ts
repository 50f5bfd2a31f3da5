import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Draft, Drafts } from "../../fix/drafts.ts";
import { hookFile, hookNotes, installHookEdits, removeHookEdits } from "../../fix/edit/hook.ts";
import { changeFile, makeFolder } from "../../fix/write.ts";
import { ToolwardError } from "../../model/errors.ts";
import { HOOK_CLIENTS, type HookClient, type HookReport } from "../../model/hook.ts";
import type { Redacted } from "../../model/redacted.ts";
import { displayPath, isFolder } from "../../platform/paths.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { requireInsideProject, retryIfChanged } from "../../platform/write-file.ts";
import { redactReport } from "../../secrets/redactor.ts";
import { contentBefore, removeLeftoversOf, writeWithBackup } from "../../store/backups.ts";
import { locationNotes } from "../wrap/install.ts";

export interface HookInstallOptions {
  /** By default, each client that has a folder in the home. */
  clients?: HookClient[];
  /** Edit this project's settings, and not the user's. */
  project?: string;
  dryRun?: boolean;
}

export { allowFlow } from "../../guard/session/allow.ts";

/** Puts the hook into a draft of the client's settings, for the caller to write. Undefined when it is there. */
export async function planHook(
  drafts: Drafts,
  client: HookClient,
  project?: string,
): Promise<Draft | undefined> {
  const draft = await drafts.edit(hookFile(client, project));
  const edits = installHookEdits(draft.config, client);
  draft.config.apply(edits);
  return edits.length > 0 ? draft : undefined;
}

export async function editHooks(
  action: HookReport["action"],
  { clients, project: folder, dryRun = false }: HookInstallOptions,
): Promise<Redacted<HookReport>> {
  const project = folder && resolve(folder);
  if (project && !isFolder(project))
    throw new ToolwardError("input", `${project} is no folder.`, "Name a project's folder, or none.");
  const report: HookReport = {
    schemaVersion: 1,
    action,
    dryRun,
    files: [],
    skipped: [],
    notes: [],
    gaps: [],
  };
  const isPresent = (client: HookClient): boolean =>
    [hookFile(client), hookFile(client, project)].some((file) => existsSync(dirname(file)));
  for (const client of new Set(clients ?? HOOK_CLIENTS.filter(isPresent))) {
    try {
      await retryIfChanged(() => editFile(client, project, report));
    } catch (error) {
      if (!(error instanceof ToolwardError)) throw error;
      const file = hookFile(client, project);
      report.gaps.push({ code: "not-edited", file, reason: error.message, hint: error.hint, named: true });
    }
  }
  if (action === "install" && report.files.length > 0) {
    report.notes.push(
      ...hookNotes(
        report.files.map(({ client }) => client),
        project,
      ),
    );
    report.notes.push(...locationNotes());
  }
  return redactReport(report);
}

async function editFile(client: HookClient, project: string | undefined, report: HookReport): Promise<void> {
  const { action, dryRun } = report;
  const file = hookFile(client, project);
  if (project) requireInsideProject(file, project);
  const drafts = new Drafts({ configs: [], servers: [] });
  const draft = await (action === "install" ? planHook(drafts, client, project) : planRemoval(drafts, file));
  if (!draft?.config) {
    if (action === "install")
      report.skipped.push({ file: displayPath(file), client, reason: "the hook is there already" });
    return;
  }
  const after = (action === "uninstall" && bytesBeforeInstall(draft)) || draft.config.bytes();
  const backup = dryRun ? undefined : await write(draft, after, `hook --${action}`);
  report.files.push({ file: displayPath(file), client, backup });
}

async function planRemoval(drafts: Drafts, file: string): Promise<Draft | undefined> {
  if (!existsSync(file)) return undefined;
  const draft = await drafts.edit(file);
  const edits = removeHookEdits(draft.config);
  draft.config.apply(edits);
  return edits.length > 0 ? draft : undefined;
}

/** The very bytes from before, when nothing but one install has changed the file. */
function bytesBeforeInstall({ file, original }: Draft): Buffer | undefined {
  const bytes = original && contentBefore(file, original, "hook --install");
  return bytes && !decodeText(bytes).includes("hook --client") ? bytes : undefined;
}

function write(
  { file, target, original }: Draft,
  after: Buffer,
  purpose: string,
): Promise<string | undefined> {
  removeLeftoversOf(file);
  changeFile(() => makeFolder(dirname(target)));
  return writeWithBackup(file, { before: original ?? null, after, purpose });
}
