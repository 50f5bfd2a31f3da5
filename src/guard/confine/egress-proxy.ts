import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { codeOf } from "../../model/errors.ts";
import type { HostPattern } from "../../platform/hosts.ts";
import {
  bare,
  type Destination,
  decide,
  formatHost,
  isAddress,
  plainHostOf,
  type Resolver,
} from "./hosts.ts";

export interface EgressOptions {
  grants: readonly HostPattern[];
  /** The names that addresses of the sandbox's own stand for. */
  aliases?: ReadonlyMap<string, string>;
  resolve?: Resolver;
  /** `asked` is the server's own text. `lacks` differs from it when a name led to a private address. */
  onRefusal(asked: string, lacks: Destination): void;
}

/** Names the source port of a held connection, which is to be the tunnel in place of the request's own. */
export const HELD_HEADER = "toolward-held";

class Refused extends Error {}

/** A confined server's only way out. It runs outside the sandbox, and connects to the very address that it checked. */
export class EgressProxy {
  readonly #options: EgressOptions;
  readonly #held = new Map<number | undefined, Socket>();
  readonly #sockets = new Set<Socket>();
  #http: Server | undefined;

  constructor(options: EgressOptions) {
    this.#options = options;
  }

  /** Takes a connection that speaks to an HTTP proxy. */
  serve(socket: Socket): void {
    // HTTP and TLS are loaded with the first connection, so that the server starts sooner.
    const { createServer } = process.getBuiltinModule("node:http");
    this.#http ??= createServer({ requestTimeout: 0 }, (asked, reply) => void this.#request(asked, reply)).on(
      "connect",
      (asked, client: Socket, head) => void this.#tunnel(asked, client, head),
    );
    this.#http.emit("connection", this.#track(socket));
  }

  /** Takes a connection whose destination a CONNECT request will name. */
  hold(socket: Socket): void {
    const port = socket.remotePort;
    this.#held.set(port, this.#track(socket));
    socket.once("close", () => this.#held.get(port) === socket && this.#held.delete(port));
  }

  /** Takes a connection to a forwarded port. */
  forward(socket: Socket, to: Destination): void {
    this.#track(socket);
    this.#dial(formatHost(to)).then(
      (remote) => splice(socket, remote),
      () => socket.destroy(),
    );
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  #track(socket: Socket): Socket {
    this.#sockets.add(socket);
    socket.allowHalfOpen = true;
    return socket
      .setNoDelay()
      .on("error", () => {})
      .once("close", () => this.#sockets.delete(socket));
  }

  async #dial(asked: string): Promise<Socket> {
    const { grants, aliases, resolve, onRefusal } = this.#options;
    const { name: written, port } = plainHostOf(asked) ?? {};
    if (!written || !port) throw new Refused("That is no host and port");
    const name = aliases?.get(written) ?? written;
    const decision = await decide(grants, { name, port }, resolve);
    if ("lacks" in decision) {
      const what = formatHost({ name, port });
      onRefusal(name === written ? asked : what, decision.lacks);
      throw new Refused(
        `Toolward's sandbox has no grant for ${what}. The user can see why with: toolward report`,
      );
    }
    const checked = decision.addresses.map((address) => ({ address, family: isIP(address) }));
    const lookup: LookupFunction = (_name, _options, done) => done(null, checked);
    const remote = this.#track(connect({ host: bare(name), port, lookup, autoSelectFamily: true }));
    await once(remote, "connect");
    return remote;
  }

  async #tunnel({ url = "", headers }: IncomingMessage, client: Socket, head: Buffer): Promise<void> {
    try {
      const remote = await this.#dial(url);
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      if (headers[HELD_HEADER] === undefined) {
        remote.write(head);
        return splice(client, remote);
      }
      // The request ends once the server has been told that it is connected; no data may come before.
      await once(client.end().resume(), "close").catch(() => {});
      const held = this.#held.get(Number(headers[HELD_HEADER]));
      if (held) splice(held, remote);
      else remote.destroy();
    } catch (error) {
      client.end(`HTTP/1.1 ${statusOf(error).join(" ")}\r\n\r\n`).resume();
    }
  }

  async #request(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const fail = (error: unknown): void => {
      const [status, reason] = statusOf(error);
      if (reply.headersSent) reply.destroy();
      else reply.writeHead(status, reason).end(`${reason}\n`);
    };
    try {
      const [, secure, written, path] =
        /^http(s?):\/\/(?:[^/?@]*@)?([^/?]+)(.*)$/i.exec(asked.url ?? "") ?? [];
      const { name = "", port } = plainHostOf(written ?? "") ?? {};
      const plain = await this.#dial(port ? `${written}` : `${written ?? ""}:${secure ? 443 : 80}`);
      const [{ request }, { connect: connectTls }] = [
        process.getBuiltinModule("node:http"),
        process.getBuiltinModule("node:tls"),
      ];
      // Some clients, such as axios, leave TLS to the proxy.
      const servername = isAddress(name) ? undefined : name;
      const socket = secure ? connectTls({ socket: plain, host: bare(name), servername }) : plain;
      const passed = Object.entries(asked.headers).filter(([key]) => !key.startsWith("proxy-"));
      const headers = { ...Object.fromEntries(passed), connection: "close" };
      const sent = request({
        method: asked.method,
        path: path || "/",
        headers,
        createConnection: () => socket,
      });
      sent.on("error", fail).on("response", (answer) => {
        try {
          reply.writeHead(answer.statusCode ?? 502, answer.rawHeaders).flushHeaders();
          answer.on("error", fail).pipe(reply);
        } catch (error) {
          fail(error);
        }
      });
      reply.once("close", () => socket.destroy());
      asked.pipe(sent);
    } catch (error) {
      fail(error);
    }
  }
}

function statusOf(error: unknown): [status: number, reason: string] {
  return error instanceof Refused ? [403, error.message] : [502, codeOf(error) ?? "ECONNREFUSED"];
}

function splice(one: Socket, other: Socket): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    if (from.destroyed) to.destroy();
    from.once("close", () => to.destroySoon()).pipe(to);
  }
}
