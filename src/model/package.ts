import type { Act } from "./code.ts";
import type { TraceStep } from "./finding.ts";

/** Code that runs while a package is installed. */
export interface InstallScript {
  /** `postinstall`, `setup.py` */
  name: string;
  /** The line of `package.json`, where there is one. */
  command?: string;
}

/** An act of a package's code, with the lines that show it. */
export interface PackageAct extends Omit<Act, "trace"> {
  trace: TraceStep[];
  /** `install`: an install script does it. `setup`: it is in a command that a user runs to set the server up. */
  occasion?: "install" | "setup";
}

/** What was read of the package, folder or script that a server runs. */
export interface PackageEvidence {
  /** A path, or `npm:NAME@VERSION`. The path of each of its files begins with it. */
  root: string;
  version?: string;
  /** The account that published the release, where a registry says so. */
  publisher?: string;
  /** How many source files were read. */
  files: number;
  /** Whether all code that was selected could be read and followed, and tools were found in it. */
  isWhole: boolean;
  /** The files that could not be fully read, with their hashes where those could be had. */
  unread: { path: string; hash?: string }[];
  installScripts: InstallScript[];
  /** By name, or as `NAME from ADDRESS` for one that no registry serves. */
  dependencies: string[];
  acts: PackageAct[];
}
