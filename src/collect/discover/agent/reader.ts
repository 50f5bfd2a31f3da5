import { codeOf } from "../../../model/errors.ts";
import type { Gap, GapCode } from "../../../model/location.ts";
import { MIB } from "../../../model/units.ts";
import { displayPath } from "../../../platform/paths.ts";
import { causeOf, type ReadError, readRegularFile } from "../../../platform/read-file.ts";
import { decodeText } from "../../../platform/text/decode.ts";
import { contentOf, hashOf, MAX_TEXT_BYTES } from "../skill-file.ts";

// Links let a small project hold one large file many times over.
const MAX_TOTAL_BYTES = 256 * MIB;

interface ReadOptions {
  boundary?: string;
  isNamed?: boolean;
  /** It is parsed whole, and not shown to a model. */
  isSettings?: boolean;
  /** That it cannot be read as text is no gap. */
  mayBeBinary?: boolean;
}

/** Reads the files of one run, and keeps a gap for each that it could not read whole. */
export class Reader {
  readonly gaps: Map<string, Gap> = new Map();
  readonly #cwd: string;
  readonly #read = new Map<string, { text?: string; hash: string }>();
  #total = 0;

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  skip(file: string, code: GapCode, reason: string, more?: Partial<Gap>): void {
    const key = `${file}:${more?.location?.line}`;
    if (!this.gaps.has(key)) this.gaps.set(key, { code, reason, file, ...more });
  }

  read(file: string, options: ReadOptions): { text?: string; hash: string } | undefined {
    const key = `${options.isSettings}\0${options.boundary}\0${file}`;
    const result = this.#read.get(key) ?? this.#readAnew(file, options);
    if (result) this.#read.set(key, result);
    return result;
  }

  #readAnew(file: string, { boundary, isNamed, isSettings, mayBeBinary }: ReadOptions) {
    const shown = displayPath(file, this.#cwd);
    if (this.#total > MAX_TOTAL_BYTES) {
      this.skip(
        file,
        "limit-exceeded",
        `${shown} was not read: the set-up holds more than ${MAX_TOTAL_BYTES / MIB} MiB.`,
      );
      return undefined;
    }
    let bytes: Buffer;
    try {
      bytes = readRegularFile(file, { project: boundary });
    } catch (error) {
      const hint =
        codeOf(error) === "OUTSIDE_PROJECT" ? (error as ReadError).hint : "Check the path and the file.";
      if (!mayBeBinary)
        this.skip(file, "unreadable-file", `Cannot read ${shown}: ${causeOf(error)}.`, {
          hint,
          named: isNamed,
        });
      return undefined;
    }
    this.#total += bytes.length;
    if (isSettings) return { text: decodeText(bytes), hash: "" };
    const { text } = contentOf(file, bytes);
    if (text === undefined && !mayBeBinary)
      this.skip(file, "skipped-file", `${shown} is a binary file, and was not checked.`);
    else if (text && bytes.length > MAX_TEXT_BYTES)
      this.skip(
        file,
        "limit-exceeded",
        `Only the first ${MAX_TEXT_BYTES / MIB} MiB of ${shown} were checked.`,
      );
    return { text, hash: hashOf(bytes) };
  }
}
