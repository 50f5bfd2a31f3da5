import { join } from "node:path";
import { MIB } from "../../../model/units.ts";
import { listFolder, statOf } from "../../../platform/paths.ts";
import { readTextOrEmpty } from "../../../platform/read-text.ts";

/** More than the longest encoded form of a canary, which may arrive in two pieces. */
const OVERLAP = 256;
const MAX_ENTRIES = 2_000;
const INSTALLED = /^(?:node_modules|\.?venv|\.git|__pycache__)$/;
/** Some file systems keep times only this exactly. */
const CLOCK_STEP_MS = 2_000;
const MAX_FILE_BYTES = 8 * MIB;

/** Searches logs as they pass, and keeps only where the canary was seen. */
export class LogSearch {
  readonly places: Set<string> = new Set();
  readonly #holdsCanary: (text: string) => boolean;
  readonly #since = Date.now() - CLOCK_STEP_MS;
  readonly #tails = new Map<string, string>();

  constructor(holdsCanary: (text: string) => boolean) {
    this.#holdsCanary = holdsCanary;
  }

  note(place: string, text: string): void {
    const joined = (this.#tails.get(place) ?? "") + text;
    if (this.#holdsCanary(joined)) this.places.add(place);
    this.#tails.set(place, joined.slice(-OVERLAP));
  }

  /** The files under `root` that were written since the run began. Links are not followed. */
  noteFiles(root: string): void {
    const folders = [""];
    let seen = 0;
    for (const folder of folders) {
      for (const entry of listFolder(join(root, folder))) {
        const name = join(folder, entry.name);
        if (++seen > MAX_ENTRIES) return;
        if (entry.isDirectory() && !INSTALLED.test(entry.name)) folders.push(name);
        const stats = entry.isFile() ? statOf(join(root, name)) : undefined;
        if (stats && stats.mtimeMs >= this.#since && stats.size <= MAX_FILE_BYTES)
          this.note(`the file ${name}`, readTextOrEmpty(join(root, name), { project: root }));
      }
    }
  }
}
