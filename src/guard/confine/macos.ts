import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { startProcess } from "../../collect/connect/process.ts";
import { seatbeltCommand } from "../../collect/sandbox/lasting/seatbelt.ts";
import type { Backend } from "./backend.ts";
import { EgressProxy } from "./egress-proxy.ts";
import { keepHooks, type ProxyPorts, proxiedEnvironment } from "./hooks.ts";
import { LOOPBACK } from "./hosts.ts";

/** The server shares this machine's loopback, where its profile admits it to the proxy and to the granted ports. */
export const macosBackend: Backend = async (plan, run, egress) => {
  const proxy = new EgressProxy(egress);
  const servers = [
    createServer((socket) => proxy.serve(socket)),
    createServer((socket) => proxy.hold(socket)),
  ];
  await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1").unref(), "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port) as ProxyPorts;
  const local = egress.grants.flatMap(({ name, port }) =>
    port && ["localhost", ...LOOPBACK].includes(name) ? port : [],
  );
  const hooks = await keepHooks();
  const env = proxiedEnvironment(run.env, hooks, ports);
  const command = seatbeltCommand(plan, { ...run, env }, { ports: [...ports, ...local], read: [hooks] });
  const started = await startProcess(command, { handleSignals: false });
  void started.exited.then(() => {
    for (const server of servers) server.close();
    proxy.close();
  });
  return { started };
};
