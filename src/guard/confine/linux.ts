import type { Server, Socket } from "node:net";
import { startProcess } from "../../collect/connect/process.ts";
import { bubblewrapCommand } from "../../collect/sandbox/lasting/bubblewrap.ts";
import type { SandboxTools } from "../../collect/sandbox/support.ts";
import type { HostPattern } from "../../platform/hosts.ts";
import { commandLine } from "../../platform/text/phrases.ts";
import { UNAVAILABLE } from "../proxy/upstream.ts";
import type { Backend } from "./backend.ts";
import { EgressProxy } from "./egress-proxy.ts";
import { keepHooks, type ProxyPorts, proxiedEnvironment } from "./hooks.ts";
import { bare, type Destination, isAddress, LOOPBACK } from "./hosts.ts";

interface Listener {
  address: string;
  port: number;
  take(socket: Socket): void;
}

const HOOKS = "/.toolward/hooks";
// The sandbox has a network of its own, so no other session can have taken them.
const PORTS: ProxyPorts = [29_127, 29_128];
const FIRST_UNPRIVILEGED_PORT = 1024;

export function linuxBackend(tools: SandboxTools): Backend {
  return async (plan, run, egress) => {
    const forwards = forwardsOf(egress.grants);
    const named = forwards.filter(({ to }) => !isAddress(to.name) && to.name !== "localhost");
    const aliases = new Map(named.map(({ address, to }) => [address, to.name]));
    const proxy = new EgressProxy({ ...egress, aliases });
    const listeners: Listener[] = [
      { address: "127.0.0.1", port: PORTS[0], take: (socket) => proxy.serve(socket) },
      { address: "127.0.0.1", port: PORTS[1], take: (socket) => proxy.hold(socket) },
      ...forwards.map(
        ({ address, to }): Listener => ({
          address,
          port: to.port,
          take: (socket) => proxy.forward(socket, to),
        }),
      ),
    ];
    const env = proxiedEnvironment(run.env, HOOKS, PORTS);
    const command = await bubblewrapCommand(
      tools,
      plan,
      { ...run, env },
      {
        setup: setupScript(listeners),
        hosts: [...aliases].map((pair) => pair.join(" ")),
        mounts: [{ kind: "read", path: HOOKS, source: await keepHooks() }],
      },
    );
    const started = await startProcess(command, { handleSignals: false, ipc: true });
    const servers: Server[] = [];
    started.child.on("message", (index, server) => {
      const listener = listeners[index as number];
      if (listener) servers.push((server as Server).on("connection", listener.take).on("error", () => {}));
      else started.child.disconnect();
    });
    void started.exited.then(() => {
      for (const server of servers) server.close();
      proxy.close();
    });
    return { started, send: started.signalInside };
  };
}

/** For drivers that know no proxy: each granted host and port listens inside too, a name on an address of its own. */
function forwardsOf(grants: readonly HostPattern[]): { address: string; to: Destination }[] {
  const names = [...new Set(grants.map(({ name }) => name))];
  const addressesOf = (name: string): string[] => {
    if (name === "localhost") return LOOPBACK.map(bare);
    if (isAddress(name)) return name === "[::1]" || name.startsWith("127.") ? [bare(name)] : [];
    const number = names.indexOf(name) + 1;
    return name.includes("*") ? [] : [`127.77.${number >> 8}.${number & 255}`];
  };
  return grants.flatMap(({ name, port = 0 }) =>
    port < FIRST_UNPRIVILEGED_PORT
      ? []
      : addressesOf(name).map((address) => ({ address, to: { name, port } })),
  );
}

/** The channel to us is closed before any code of the server's runs. */
function setupScript(listeners: readonly Listener[]): string {
  const places = JSON.stringify(listeners.map(({ address, port }) => ({ host: address, port })));
  const node = [process.execPath, "-e", `(${handOverPorts})(require, ${places})`];
  return [
    `${commandLine(["/usr/bin/env", "-i", "NODE_CHANNEL_FD=3", ...node])} </dev/null || exit ${UNAVAILABLE}`,
    "exec 3>&-",
    "unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE",
  ].join("\n");
}

/**
 * Runs inside, as source. A socket stays in the network that it was made in, so the proxy can accept
 * the server's connections from outside, and no relay has to stay behind.
 */
async function handOverPorts(load: NodeJS.Require, places: object[]): Promise<void> {
  for (const [index, place] of places.entries()) {
    const server = load("net").createServer();
    // A system without IPv6 has no ::1.
    await new Promise((next) =>
      server.on("error", next).listen(place, () => process.send?.(index, server, {}, next)),
    );
  }
  process.once("disconnect", () => process.exit(0)).send?.("done");
}
