import { type Address, hostAndPort, nameInQuery } from "../trace/addresses.ts";
import { Entries, MAX_ENTRIES } from "./entries.ts";
import { isRoutineSocket } from "./routine.ts";

const DNS_PORT = 53;

/** Connections, look-ups and ports. Sockets are named as the trace names them: `socket:[1234]`. */
export class NetworkLog {
  readonly connections: Entries = new Entries();
  readonly names: Entries = new Entries();
  readonly ports: Entries = new Entries();
  readonly #resolvers: readonly string[];
  readonly #outgoing = new Set<string>();
  readonly #boundToAnyPort = new Map<string, string>();
  #askedResolver = false;

  constructor(resolvers: readonly string[]) {
    this.#resolvers = resolvers;
  }

  connect(socket: string, address: Address): void {
    this.#outgoing.add(socket);
    // Only the latest sockets are likely to be open still.
    for (const oldest of this.#outgoing) {
      if (this.#outgoing.size <= MAX_ENTRIES) break;
      this.#outgoing.delete(oldest);
    }
    if ("socket" in address) {
      if (!isRoutineSocket(address.socket)) this.connections.add(address.socket);
    } else if (address.port === DNS_PORT && this.#resolvers.includes(address.host))
      this.#askedResolver = true;
    // Resolvers connect to port 0 to learn which of a name's addresses has a route; nothing is sent.
    else if (address.port !== 0) this.connections.add(hostAndPort(address));
  }

  bind(socket: string, address: Address): void {
    if ("socket" in address) return;
    if (address.port !== 0) this.ports.add(hostAndPort(address));
    // Clients bind to any port too; such a socket counts once it listens.
    else if (this.#boundToAnyPort.size < MAX_ENTRIES) this.#boundToAnyPort.set(socket, hostAndPort(address));
  }

  listen(socket: string): void {
    const address = this.#boundToAnyPort.get(socket);
    if (address) this.ports.add(address);
  }

  /** The texts that left the server. What goes down a pipe to its own child has not. */
  send(socket: string, data: readonly string[]): string[] {
    if (!this.#outgoing.has(socket)) return [];
    const names = data.flatMap((bytes) => nameInQuery(bytes) ?? []);
    for (const name of names) this.names.add(name);
    return [data.join(""), ...names];
  }

  lookups(): Iterable<string> {
    return this.#askedResolver && this.names.size === 0 ? ["(a name that was not seen)"] : this.names;
  }
}
