import { dirname, resolve } from "node:path";
import { type Mount, mountOver } from "../../collect/sandbox/view/mounts.ts";
import { flagOf, type Grant, type Refusal } from "../../model/confinement.ts";
import { foldersUpFrom, isFolder, statOf } from "../../platform/paths.ts";
import { realOf } from "../../platform/project.ts";
import { commandLine, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { type Destination, formatHost, plainHostOf } from "./hosts.ts";
import { isProposable } from "./named-grants.ts";

export interface RefusalOptions {
  redactor: Redactor;
  /** The command that gives the server these flags too. */
  commandWith(flags: string[]): string;
  record(refusal: Refusal): void;
  warn(message: string): void;
}

const MAX_REFUSALS = 100;
/** Longer output is data, and no error message. */
const MAX_SEARCHED_BYTES = 8_192;
/** How Node and Python say that a file failed them. */
const FILE_ERROR =
  /(?:(EROFS|Read-only file system|EBUSY|Device or resource busy)|ENOENT|EPERM|No such file or directory|Operation not permitted|Cannot find module)[^'\n]{0,60}'([^'\n\\]{1,500})'/g;
const VERBS: Record<Grant["kind"], string> = { read: "read", write: "write to", hosts: "connect to" };

/** Tells the user, once for each, what a confined server wanted and how to grant it. */
export class Refusals {
  readonly #options: RefusalOptions;
  readonly #seen = new Map<string, Refusal>();

  constructor(options: RefusalOptions) {
    this.#options = options;
  }

  noteHost(asked: string, lacks: Destination): void {
    // A secret is no longer recognised once the name is in lower case.
    const shown = this.#options.redactor.text(asked);
    const target = formatHost(lacks);
    if (plainHostOf(asked)?.name !== lacks.name) {
      const why = `it resolves to the private address ${lacks.name}, which needs a grant of its own`;
      this.#add({ kind: "hosts", target }, `The sandbox refused a connection to ${shown}: ${why}.`);
    } else if (shown === asked) {
      this.#add({ kind: "hosts", target }, `The sandbox refused a connection to ${target}.`);
    } else {
      this.#add({ kind: "hosts", target: shown }, `The sandbox refused a connection to ${shown}.`, false);
    }
  }

  noteUnapproved(grant: Grant): void {
    const what = `${VERBS[grant.kind]} ${grant.target}`;
    this.#add(grant, `A project's config would let the server ${what}, which you have not approved.`);
  }

  /** A folder that the command names looks empty without a grant, and most servers would not complain. */
  noteNamed(named: readonly Grant[], mounts: readonly Mount[]): void {
    for (const grant of named) {
      if (grant.kind === "hosts" || accessTo(grant.target, mounts)) continue;
      this.#add(grant, `The server is pointed at ${grant.target}, which the sandbox hides.`);
    }
  }

  /** The kernel refuses files without telling us, so the server's own error messages are all there is to go by. */
  noteOutput(chunk: Buffer, mounts: readonly Mount[], cwd: string): void {
    if (chunk.length > MAX_SEARCHED_BYTES) return;
    for (const [, isWrite, text = ""] of chunk.toString().matchAll(FILE_ERROR)) {
      const path = resolve(cwd, text);
      const access = accessTo(path, mounts);
      // A file that is granted by itself can be written, but not replaced.
      const isWritable = /busy/i.test(isWrite ?? "")
        ? accessTo(dirname(path), mounts) === "write"
        : access === "write";
      if (isWrite && !isWritable) {
        const target = foldersUpFrom(dirname(path)).find(isFolder) ?? path;
        this.#add({ kind: "write", target }, `The server reports that it cannot write ${path}.`);
      } else if (!access && statOf(path)) {
        this.#add({ kind: "read", target: path }, `The server misses ${path}, which the sandbox hides.`);
      }
    }
  }

  explainFailure(): string {
    const wanted = [...this.#seen.values()].map(({ kind, target }) => `${VERBS[kind]} ${target}`);
    return wanted.length > 0
      ? printable(
          `It is confined, and has no grant to ${listed(wanted, 5)}. "toolward report" has the commands.`,
        )
      : "It is confined, and may lack a grant: --sandbox-read, --sandbox-write, --allow-host, or --env for a variable.";
  }

  #add(grant: Grant, message: string, isGrantable: boolean = isProposable(grant)): void {
    const { redactor, commandWith, record, warn } = this.#options;
    const key = commandLine(flagOf(grant));
    if (this.#seen.has(key) || this.#seen.size >= MAX_REFUSALS) return;
    const command = isGrantable ? commandWith(flagOf(grant)) : undefined;
    const refusal = redactor.json<Refusal>({ kind: grant.kind, target: grant.target, message, command });
    this.#seen.set(key, refusal);
    record(refusal);
    warn(printable(refusal.command ? `${refusal.message} To grant it: ${refusal.command}` : refusal.message));
  }
}

function accessTo(path: string, mounts: readonly Mount[]): "read" | "write" | undefined {
  const kind = mountOver(mounts, realOf(path))?.kind;
  return kind === "read" || kind === "write" ? kind : undefined;
}
