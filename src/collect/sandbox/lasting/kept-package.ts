import { constants, cpSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { analyseLaunch } from "../../../analysis/launch/analyse.ts";
import type { StdioEndpoint } from "../../../model/endpoint.ts";
import { sha256 } from "../../../model/hash.ts";
import { withFileLock, writeAtomically } from "../../../store/files.ts";
import type { Run } from "../launch.ts";
import { type Prepared, prepare, usesRunner } from "../prepare.ts";

export interface KeptPackage extends Prepared {
  /**
   * What the server sees at `packageFolder`, and may write: many keep their data beside their code.
   * Nothing outside reads it, so a link that the server puts there cannot widen its next start.
   */
  workingCopy?: string;
  /** Runs its install scripts with `runInside`, unless they have succeeded before. */
  installOnce(runInside: (run: Run) => Promise<boolean>): Promise<void>;
}

/** Like `prepare`, but a package is fetched only once, into `serverFolder`. */
export async function prepareKept(
  endpoint: StdioEndpoint,
  home: string,
  serverFolder: string,
): Promise<KeptPackage> {
  const { runs, extras } = analyseLaunch(endpoint);
  const place = join(serverFolder, "packages", sha256(JSON.stringify([runs, extras])).slice(0, 16));
  const folder = join(place, "fetched");
  const workingCopy = join(place, "working");
  const installed = join(place, "installed");
  const reuse = (): Promise<Prepared> => prepare(endpoint, { home, network: false, folder, keep: "reuse" });

  async function fill(): Promise<Prepared> {
    if (existsSync(workingCopy)) return reuse();
    rmSync(place, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const prepared = await prepare(endpoint, { home, network: false, folder, keep: "fill" });
    if (prepared.packageFolder) {
      const partial = join(place, "partial");
      cpSync(folder, partial, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE });
      renameSync(partial, workingCopy);
    }
    return prepared;
  }

  const prepared = await (existsSync(workingCopy) || !usesRunner(endpoint)
    ? reuse()
    : withFileLock(place, fill));
  const { install, packageFolder } = prepared;
  return {
    ...prepared,
    workingCopy: packageFolder && workingCopy,
    async installOnce(runInside) {
      if (!install || existsSync(installed)) return;
      await withFileLock(place, async () => {
        if (!existsSync(installed) && (await runInside(install.run))) await writeAtomically(installed, "");
      });
    },
  };
}
