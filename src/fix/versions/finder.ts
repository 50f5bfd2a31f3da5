import { SCHEMES } from "../../analysis/health/versions.ts";
import { runsElsewhere } from "../../analysis/launch/launchers.ts";
import { type Copy, type Wanted, wantedBy } from "../../collect/packages/installed/copies.ts";
import { installedProgram, npmCopies } from "../../collect/packages/installed/npm.ts";
import { pypiCopies } from "../../collect/packages/installed/pypi.ts";
import { askRegistry } from "../../collect/registries/collect.ts";
import { Client } from "../../collect/registries/http/client.ts";
import { hasOwnRegistry } from "../../collect/registries/server-target.ts";
import { packageTarget } from "../../collect/registries/target.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { EditError } from "../edit-error.ts";

type Version = Pick<Copy, "version" | "source">;

/** Finds the version that an entry runs now. It starts nothing, and asks a registry only when it may. */
export class VersionFinder {
  readonly #client: Client | undefined;
  readonly #redactor: Redactor;
  readonly #answers = new Map<DeclaredServer, Promise<Version>>();

  constructor(mayAskRegistry: boolean, redactor: Redactor) {
    this.#client = mayAskRegistry ? new Client({}) : undefined;
    this.#redactor = redactor;
  }

  /** Lets the look-ups run side by side. Their failures surface in `of`. */
  askAhead(servers: readonly DeclaredServer[]): void {
    for (const server of servers) this.of(server).catch(() => {});
  }

  /** Rejects with an edit error when the version cannot be known. */
  of(server: DeclaredServer): Promise<Version> {
    const answer = this.#answers.get(server) ?? this.#find(server);
    this.#answers.set(server, answer);
    return answer;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#answers.values());
    await this.#client?.close();
  }

  async #find(server: DeclaredServer): Promise<Version> {
    const wanted = wantedBy(server);
    const runs = server.launch?.runs;
    if (runs?.kind !== "package" || !["npm", "pypi"].includes(runs.package.ecosystem))
      throw new EditError("Toolward looks up only npm and PyPI packages.");
    const target = wanted && packageTarget(wanted.ecosystem, wanted.name, wanted.version);
    // The name becomes a path and may go to a registry.
    if (!wanted || !target || this.#redactor.text(wanted.spec) !== wanted.spec)
      throw new EditError("Its package name or version cannot be read.");
    const copies = server.launch && runsElsewhere(server.launch) ? [] : copiesOf(wanted);
    const client = hasOwnRegistry(server) ? undefined : this.#client;
    const copy = copies.find(({ isRun }) => isRun) ?? (client ? undefined : copies[0]);
    if (copy) return copy;
    if (!client) throw withoutCopy(server);

    const answer = await askRegistry(client, { ...target, folder: wanted.folder });
    const facts = answer.status === "found" && !answer.value.seized ? answer.value : undefined;
    const version = SCHEMES[target.ecosystem].exact(facts?.release?.version ?? "");
    if (version) return { version, source: "the version that the registry serves now" };
    if (answer.status !== "failed") throw new EditError("The registry has no such release.");
    if (copies[0]) return copies[0];
    throw new EditError(`${answer.reason}.`);
  }
}

function copiesOf(wanted: Wanted): Copy[] {
  if (wanted.ecosystem === "pypi") return pypiCopies(wanted);
  if (!installedProgram(wanted)) return npmCopies(wanted);
  throw new EditError(
    `Here ${wanted.name} is a program that another package of the project installs.`,
    "Name that package and its version with --package.",
  );
}

function withoutCopy(server: DeclaredServer): EditError {
  const cause = "No copy of it was found on this machine";
  return hasOwnRegistry(server)
    ? new EditError(`${cause}, and its entry names a registry of its own.`)
    : new EditError(
        `${cause}, and the registry was not asked.`,
        "Run again with --health to ask the registry, or write an exact version yourself.",
      );
}
