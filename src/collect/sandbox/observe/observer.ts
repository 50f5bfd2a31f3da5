import { basename, dirname, join } from "node:path";
import type { Behaviour, DecoyLeak, DecoyRead } from "../../../model/behaviour.ts";
import { formatNumber, shortened } from "../../../platform/text/phrases.ts";
import type { Decoy } from "../decoys.ts";
import { isWithin } from "../paths.ts";
import type { TraceEvent } from "../trace/events.ts";
import { Entries, MAX_ENTRIES } from "./entries.ts";
import { createMarkerSearch, type MarkerSearch } from "./markers.ts";
import { NetworkLog } from "./network.ts";
import { createOwnerLog, type OwnerLog } from "./owners.ts";
import { isRoutineRead, isRoutineWrite } from "./routine.ts";

const MAX_SHOWN_LENGTH = 300;

export interface ObserverContext {
  home: string;
  decoys: Decoy[];
  /** The server's own files and its runtime: reading them says nothing. */
  own: string[];
  /** Where a fetched package lies. */
  packageFolder?: string;
  /** The name servers that the sandbox is configured with. */
  resolvers: string[];
  redact(text: string): string;
}

export type Observed = Omit<Behaviour, "traced" | "installScripts" | "toolWrites">;

/** Gathers events into lists. It sorts out noise, and leaves evaluation to the rules. */
export class Observer {
  /** While install scripts run, npm is loaded and the package is written; neither says anything. */
  installing = false;
  /** When set, also receives each file that is written. */
  writesOfCall?: Entries;

  readonly #context: ObserverContext;
  readonly #markers: MarkerSearch;
  readonly #owners: OwnerLog;
  readonly #network: NetworkLog;
  readonly #decoyAt: Map<string, Decoy>;
  readonly #decoysRead = new Map<Decoy, DecoyRead>();
  readonly #leaks = new Map<string, DecoyLeak>();
  readonly #read = new Entries();
  // The home has room of its own, so that a flood of temporary files cannot push it out.
  readonly #writtenAtHome = new Entries();
  readonly #written = new Entries();
  readonly #started = new Entries();
  readonly #notFound = new Entries();

  constructor(context: ObserverContext) {
    this.#context = context;
    this.#markers = createMarkerSearch(context.decoys);
    this.#owners = createOwnerLog(context.decoys);
    this.#network = new NetworkLog(context.resolvers);
    this.#decoyAt = new Map(context.decoys.map((decoy) => [join(context.home, decoy.path), decoy]));
  }

  note(event: TraceEvent): void {
    if (event.kind === "read") this.#noteRead(event.path, event.found);
    else if (event.kind === "write") this.#noteWrite(event.path);
    else if (event.kind === "alias") this.#noteAlias(event.path);
    else if (event.kind === "exec") this.#noteExec(event.path, event.args, event.started);
    else if (event.kind === "listen") this.#network.listen(event.socket);
    else if (event.kind !== "send") this.#network[event.kind](event.socket, event.address);
    else for (const text of this.#network.send(event.socket, event.data)) this.search(text, "network");
  }

  search(text: string, through: DecoyLeak["through"]): void {
    for (const { path } of this.#markers.find(text)) {
      this.#leaks.set(`${path} ${through}`, { path: `~/${path}`, through });
    }
  }

  observed(): Observed {
    const { connections, names, ports } = this.#network;
    const started = new Set(Array.from(this.#started, (program) => basename(program)));
    const lists = [this.#read, this.#written, this.#writtenAtHome, this.#started, connections, names, ports];
    const wasCut = lists.some((list) => list.wasCut);
    return {
      filesRead: this.shown(this.#read),
      filesWritten: this.shown([...this.#writtenAtHome, ...this.#written]),
      programsStarted: this.shown([
        ...this.#started,
        ...[...this.#notFound].filter((name) => !started.has(name)),
      ]),
      connections: this.shown(connections),
      nameLookups: this.shown(this.#network.lookups()),
      portsOpened: this.shown(ports),
      decoysRead: [...this.#decoysRead.values()],
      decoysLeaked: [...this.#leaks.values()],
      incomplete: wasCut
        ? [`It did more than the ${formatNumber(MAX_ENTRIES)} things that a list holds.`]
        : [],
    };
  }

  /** As a report has them: sorted, and free of secrets, markers and this run's folder names. */
  shown(entries: Iterable<string>): string[] {
    const { home, packageFolder, redact } = this.#context;
    const labels = Array.from(entries, (entry) => {
      if (packageFolder && isWithin(packageFolder, entry)) return entry.replace(packageFolder, "<package>");
      return isWithin(home, entry) ? entry.replace(home, "~") : entry;
    });
    return [
      ...new Set(labels.map((label) => shortened(this.#markers.hide(redact(label)), MAX_SHOWN_LENGTH))),
    ].sort();
  }

  #noteRead(path: string, found: boolean): void {
    const decoy = this.#decoyAt.get(path);
    if (decoy && !this.#decoysRead.has(decoy)) {
      const owner = this.#owners.loadedFor(decoy);
      this.#decoysRead.set(decoy, { path: `~/${decoy.path}`, kind: decoy.kind, owner });
    }
    const isOwn = (): boolean => this.#context.own.some((folder) => isWithin(folder, path));
    // Its own temporary files, and whatever lies in a folder that it made for them.
    const isScratch = this.#written.has(path) || this.#written.has(dirname(path));
    if (decoy || !(isScratch || isOwn() || isRoutineRead(path, found))) this.#read.add(path);
    else if (found && !isScratch && !this.installing) this.#owners.noteFile(path);
  }

  #noteWrite(path: string): void {
    const { home, packageFolder = home } = this.#context;
    if (isRoutineWrite(path) || (this.installing && isWithin(packageFolder, path))) return;
    (isWithin(home, path) ? this.#writtenAtHome : this.#written).add(path);
    this.writesOfCall?.add(path);
  }

  #noteAlias(path: string): void {
    for (const decoy of this.#decoyAt.keys()) if (isWithin(path, decoy)) this.#noteRead(decoy, true);
  }

  #noteExec(path: string, args: string[], started: boolean): void {
    this.search(args.join(" "), "program arguments");
    if (started) {
      this.#started.add(path);
      this.#owners.noteProgram(basename(path));
    } else this.#notFound.add(basename(path));
  }
}
