import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Grants } from "../../../model/confinement.ts";
import type { StdioEndpoint } from "../../../model/endpoint.ts";
import { ToolwardError } from "../../../model/errors.ts";
import { statePath } from "../../../platform/paths.ts";
import { leavesProject, realOf } from "../../../platform/project.ts";
import { cannotWrite } from "../../../platform/write-file.ts";
import { certificateFiles } from "../launch.ts";
import { isWithin } from "../paths.ts";
import type { Mount } from "../view/mounts.ts";
import { installationOf } from "../view/runtime.ts";
import { homePath, linksAlong, planView } from "../view/view.ts";
import { type KeptPackage, prepareKept } from "./kept-package.ts";

export interface LastingRequest {
  /** The name of the server's folder in the state folder. */
  id: string;
  grants: Grants;
  /** The project whose config declares the server. */
  project?: string;
}

/** What a server sees for as long as its client runs, on any system. */
export interface LastingPlan extends KeptPackage {
  home: string;
  /** Takes the place of `home`, and is kept between sessions. */
  privateHome: string;
  mounts: Mount[];
}

export async function planLasting(
  endpoint: StdioEndpoint,
  { id, grants, project }: LastingRequest,
): Promise<LastingPlan> {
  refuseRedirected(grants);
  const home = homePath();
  const folder = realOf(statePath("confined", id));
  const privateHome = join(folder, "home");
  try {
    mkdirSync(privateHome, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw cannotWrite(privateHome, error);
  }
  const kept = await prepareKept(endpoint, home, folder);
  const { own, install, run } = kept;
  // Otherwise a project could read any file by naming it as an argument.
  const foreign = own.dataFiles.filter((path) => project && leavesProject(path, project));
  // Our own Node opens the proxy's ports inside.
  const node = [process.execPath, ...installationOf(process.execPath, new Set([home, join(home, ".local")]))];
  const paths = [
    ...own.paths.filter((path) => !foreign.includes(path)),
    ...(install?.own.paths ?? []),
    ...node,
  ];
  const { mounts } = planView({
    home,
    cwd: run.cwd,
    own: { ...own, paths },
    read: [...grants.read, ...certificateFiles()],
    write: grants.write,
    decoys: [],
    workFolder: statePath(),
  });
  return { ...kept, home, privateHome, mounts };
}

/** A server could replace a granted path by a link to anything, wherever it may write. */
function refuseRedirected({ read, write }: Grants): void {
  const writable = write.map(realOf);
  for (const path of [...read, ...write]) {
    const [link] = linksAlong(path).find(([each]) => writable.some((folder) => isWithin(folder, each))) ?? [];
    if (!link) continue;
    const message = `The grant of ${path} follows the link ${link}, which the server could have made.`;
    throw new ToolwardError("input", message, "Check where it leads, and grant that path itself.");
  }
}
