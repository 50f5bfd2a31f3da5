import type { OutsideFile, WrittenValue } from "../../model/declared.ts";
import { codeOf } from "../../model/errors.ts";
import { leavesProject, realOf } from "../../platform/project.ts";
import { causeOf } from "../../platform/read-file.ts";
import { readSideFile } from "./side-files.ts";

interface FileAccess {
  /** Absent for the user's own config, which may refer to any file. */
  boundary?: string;
  home: string;
  readsOutside: boolean;
}

export type FileContent = { text: string; isOutside: boolean } | "withheld" | "unreadable";

/** Reads the files that one entry refers to, and notes those that it may not or cannot read. */
export class ReferencedFiles {
  readonly outside: OutsideFile[] = [];
  /** A missing file is not among them: it hides nothing. */
  readonly unreadable: { reference: string; cause: string }[] = [];
  readonly #access: FileAccess;

  constructor(access: FileAccess) {
    this.#access = access;
  }

  read(file: string, reference: string, field: WrittenValue["field"]): FileContent {
    const { boundary, home, readsOutside } = this.#access;
    const isOutside = boundary !== undefined && leavesProject(file, boundary, home);
    if (isOutside) this.outside.push({ reference, file: realOf(file), field });
    if (isOutside && !readsOutside) return "withheld";
    try {
      return { text: readSideFile(file), isOutside };
    } catch (error) {
      if (codeOf(error) !== "ENOENT") this.unreadable.push({ reference, cause: causeOf(error) });
      return "unreadable";
    }
  }
}
