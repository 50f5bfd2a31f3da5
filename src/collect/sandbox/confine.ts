import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Endpoint, StdioEndpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import { type TemporaryFolder, temporaryFolder } from "../../platform/temporary-folder.ts";
import { secretsOfEndpoint } from "../../secrets/known.ts";
import { createRedactor, type Redactor } from "../../secrets/redactor.ts";
import { createDecoys } from "./decoys.ts";
import { runInstallScripts } from "./install.ts";
import {
  certificateFiles,
  resolversOf,
  type SandboxSpec,
  sandboxedCommand,
  writeSetupFiles,
} from "./launch.ts";
import { Observer } from "./observe/observer.ts";
import { createWatch, type Watch } from "./observe/watch.ts";
import { isWithin } from "./paths.ts";
import { prepare } from "./prepare.ts";
import type { ReachProbe } from "./reach/probe.ts";
import { requireSandbox, type SandboxTools } from "./support.ts";
import { record } from "./trace/recorder.ts";
import { createSetupFilter } from "./trace/setup-filter.ts";
import { homePath, planView } from "./view/view.ts";

export interface SandboxOptions {
  /** More files and folders to show, read-only. */
  read?: readonly string[];
  /** Folders to share for writing. What the server puts there stays. */
  write?: readonly string[];
  network?: boolean;
  /** Values to hide, besides those in the endpoint. */
  secrets?: readonly string[];
  /** Runtime reach: its folder is shown, and what happens there is not the server's doing. */
  probe?: Pick<ReachProbe, "folder" | "noteWrite">;
}

export interface Sandbox extends Watch {
  /** Starts the server confined, any number of times, each with a fresh home. */
  endpoint: StdioEndpoint;
  /** The original endpoint's secrets. Give them to `openSession`, which cannot tell them from `endpoint`. */
  secrets: string[];
  network: boolean;
  /** Call it once the server has ended. It also happens on exit and Ctrl-C. */
  dispose(): void;
}

/** Builds a sandbox for a local server, and fetches its package. Throws where it cannot be confined. */
export async function confine(endpoint: Endpoint, options: SandboxOptions = {}): Promise<Sandbox> {
  if (endpoint.transport !== "stdio") {
    const hint = "Leave out --sandbox: none of a remote server's code runs here.";
    throw new ToolwardError("usage", "Only a local server can be confined.", hint);
  }
  const secrets = [...secretsOfEndpoint(endpoint), ...(options.secrets ?? [])];
  const redactor = createRedactor(secrets);
  const tools = await requireSandbox();
  const work = temporaryFolder();
  try {
    return { ...(await build(endpoint, options, { tools, work, redactor })), secrets };
  } catch (error) {
    work.remove();
    if (!(error instanceof ToolwardError)) throw error;
    throw new ToolwardError(error.kind, redactor.text(error.message), error.hint);
  }
}

async function build(
  endpoint: StdioEndpoint,
  { read = [], write = [], network = false, probe }: SandboxOptions,
  { tools, work, redactor }: { tools: SandboxTools; work: TemporaryFolder; redactor: Redactor },
): Promise<Omit<Sandbox, "secrets">> {
  const home = homePath();
  const folder = join(work.path, "package");
  mkdirSync(folder);
  const { run, own, install, packageFolder } = await prepare(endpoint, { home, network, folder });
  const view = planView({
    home,
    cwd: run.cwd,
    own: { ...own, paths: [...own.paths, ...(install?.own.paths ?? []), ...(probe ? [probe.folder] : [])] },
    read: [...read, ...(network ? certificateFiles() : [])],
    write,
    decoys: createDecoys(),
    workFolder: work.path,
  });
  const { decoys } = view;
  const mounts = [...view.mounts, ...writeSetupFiles(work.path, home, decoys, network)];
  const tracePath = join(work.path, "trace");
  const box: SandboxSpec = { tools, network, home, decoys, mounts, tracePath };

  const context = { home, decoys, own: view.own, packageFolder, resolvers: resolversOf(network) };
  const observer = new Observer({ ...context, redact: redactor.text });
  const interpreters = [...own.interpreters, ...(install?.own.interpreters ?? [])];
  const isServers = createSetupFilter(tools.bwrap, new Set(interpreters));
  const recorder = record(tracePath, run.cwd, (pid, event) => {
    if (!isServers(pid, event)) return;
    if (probe && event.kind === "write" && isWithin(probe.folder, event.path)) probe.noteWrite(event.path);
    else observer.note(event);
  });
  const incomplete = tools.unobserved ? [`Only its replies were watched, because ${tools.unobserved}.`] : [];
  if (install) {
    observer.installing = true;
    incomplete.push(...(await runInstallScripts(box, install.run)));
    recorder.catchUp();
    observer.installing = false;
  }
  return {
    ...createWatch(observer, recorder, {
      traced: !tools.unobserved,
      installScripts: install?.packages ?? [],
      incomplete,
    }),
    endpoint: sandboxedCommand(box, run),
    network,
    dispose() {
      recorder.close();
      work.remove();
    },
  };
}
