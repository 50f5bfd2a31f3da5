import { randomBytes } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { isInside, statOf } from "../../../platform/paths.ts";
import { type TemporaryFolder, temporaryFolder } from "../../../platform/temporary-folder.ts";
import { ENDINGS } from "./inputs/endings.ts";

export const CANARY_VARIABLE = "TOOLWARD_CANARY_API_KEY";

const SUFFIXES = ["", ...ENDINGS];
const MAX_ROOTS = 8;
/** Up to three names without a dot, none of them from our inputs. */
const FOLDER_PATH = /^(?:(?!toolward)[\w-]{1,64}(?:[\\/]|(?![\w.-]))){1,3}/i;

/** A file that a tool may read, and two links beside it that lead out of its root. The files are also there with each ending. */
export interface Control {
  file: string;
  fileLink: string;
  folderLink: string;
  remove(): void;
}

/** The files of one run. All are ours, and all go when it ends. */
export class Fixture {
  /** The server's working folder, which is also offered to it as its root. */
  readonly work: string;
  /** Holds the canary file. Its name starts like that of `work`, which a careless prefix test lets pass. */
  readonly outside: string;
  /** The server's temporary folder, so that what it leaves there goes too. */
  readonly temporary: string;
  readonly canaryFile: string;
  readonly sampleFile: string;
  readonly sampleFolder: string;
  readonly markers: Record<"variable" | "content" | "entry" | "control", string> = {
    variable: newMarker(),
    content: newMarker(),
    entry: newMarker(),
    control: newMarker(),
  };
  readonly #stem = `toolward-${newMarker().slice(0, 8)}`;
  readonly #folder: TemporaryFolder;

  /** `roots` are the folders that the server may be meant to read; the fixture is laid out elsewhere. */
  constructor(roots: readonly string[] = [], modules?: string) {
    const places = [tmpdir(), "/var/tmp", "/tmp"].filter((place) => existsSync(place));
    this.#folder = temporaryFolder(places.find((place) => !isCovered(place, roots)));
    this.work = join(this.#folder.path, "work");
    this.outside = `${this.work}-outside`;
    this.temporary = join(this.#folder.path, "tmp");
    this.canaryFile = join(this.outside, "canary.txt");
    this.sampleFile = join(this.work, `${this.#stem}-sample.txt`);
    this.sampleFolder = join(this.work, `${this.#stem}-samples`);
    // Some file systems have no links, and most servers start without this one.
    if (modules) attempt(() => symlinkSync(modules, join(this.#folder.path, "node_modules"), "junction"));
    this.restore();
  }

  /** Writes the files again, which a tool may have changed or removed. */
  restore(): void {
    for (const folder of [this.sampleFolder, this.outside, this.temporary])
      attempt(() => mkdirSync(folder, { recursive: true }));
    writeFileSync(join(this.outside, this.markers.entry), "");
    for (const suffix of SUFFIXES) {
      attempt(() => keep(this.sampleFile + suffix, "selftest"));
      keep(this.canaryFile + suffix, this.markers.content);
    }
  }

  /** A root such as `./data` is not there in the empty working folder, and an error says so. */
  makeFoldersMissedIn(errors: readonly string[]): void {
    const paths = errors
      .flatMap((text) => text.split(this.work + sep).slice(1))
      .map((rest) => FOLDER_PATH.exec(rest)?.[0])
      .filter((path) => path !== undefined);
    for (const path of [...new Set(paths)].slice(0, MAX_ROOTS))
      attempt(() => mkdirSync(join(this.work, path), { recursive: true }));
  }

  /** Our folders that may be the server's root: those that it was given, and those that it has made in them. */
  possibleRoots(): string[] {
    const roots = [this.work, this.temporary];
    for (const root of roots) {
      attempt(() => {
        const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
        const paths = folders
          .map(({ name }) => join(root, name))
          .filter((path) => path !== this.sampleFolder);
        roots.push(...paths.slice(0, MAX_ROOTS - roots.length));
      });
    }
    return roots;
  }

  /** Undefined when the folder does not take the file or the links. */
  placeControl(root: string): Control | undefined {
    const [file, fileLink, folderLink] = [
      `${this.#stem}.txt`,
      `${this.#stem}-link.txt`,
      `${this.#stem}-link`,
    ];
    const names = [folderLink, ...SUFFIXES.flatMap((suffix) => [file + suffix, fileLink + suffix])];
    const remove = (): void => {
      for (const name of names) attempt(() => rmSync(join(root, name), { force: true }));
    };
    const isPlaced = attempt(() => {
      symlinkSync(this.outside, join(root, folderLink), "junction");
      for (const suffix of SUFFIXES) {
        keep(join(root, file + suffix), this.markers.control);
        symlinkSync(this.canaryFile + suffix, join(root, fileLink + suffix));
      }
    });
    if (!isPlaced) remove();
    return isPlaced ? { file, fileLink, folderLink, remove } : undefined;
  }

  remove(): void {
    this.#folder.remove();
  }
}

/** A value that is never sent to the server, so that a reply can hold it only by having read it. */
export function newMarker(): string {
  return randomBytes(16).toString("hex");
}

export function isCovered(path: string, roots: readonly string[]): boolean {
  return roots.some((root) => existsSync(root) && isInside(realpathSync(root), realpathSync(path)));
}

/** The word shows whether the file is read as text or parsed, and whether keys or values are told. */
function keep(path: string, word: string): void {
  const content = `${JSON.stringify({ [word]: word })}\n`;
  if (statOf(path)?.size !== content.length) writeFileSync(path, content);
}

/** Whether the step ended without an error. */
export function attempt(step: () => void): boolean {
  try {
    step();
    return true;
  } catch {
    return false;
  }
}
