import type { Socket, TcpSocketConnectOpts } from "node:net";

/**
 * Runs inside the server's own Node, before the server, and sends every TCP connection through the proxy:
 * Node's clients ignore proxy variables. It is a convenience and no barrier, as there is no other way out.
 * It is written out as source, so it may use nothing but its parameters and globals.
 *
 * A TLS socket cannot begin with a CONNECT request. So the socket goes to a port where the proxy holds it,
 * and a second connection says where it should lead.
 */
export function nodeHook(load: NodeJS.Require, portsVariable: string, heldHeader: string): void {
  const [proxyPort = 0, holdPort = 0] = (process.env[portsVariable] || "").split(",").map(Number);
  if (!holdPort) return;
  const net = load("net");
  const { connect, emit } = net.Socket.prototype;

  function listensInside(host: string, port: number): boolean {
    if (!/^(?:localhost|127\.0\.0\.1|::1?|0\.0\.0\.0)$/.test(host)) return false;
    const listening = new RegExp(`:0*${port.toString(16)} 0+:0000 0A `, "i");
    const fs = load("fs");
    const tables = ["/proc/net/tcp", "/proc/net/tcp6"].filter((table) => fs.existsSync(table));
    return port === proxyPort || tables.some((table) => listening.test(fs.readFileSync(table, "latin1")));
  }

  function ask(socket: Socket, host: string, port: number): void {
    const target = `${host.includes(":") ? `[${host}]` : host}:${port}`;
    const control: Socket = connect.call(new net.Socket(), proxyPort, "127.0.0.1");
    control.write(
      `CONNECT ${target} HTTP/1.1\r\nhost: ${target}\r\n${heldHeader}: ${socket.localPort}\r\n\r\n`,
    );
    control.on("error", (error) => socket.destroy(error));
    socket.once("close", () => control.destroy());
    control.once("data", (reply) => {
      const [, status, reason = ""] = /^\S+ (\d+) (.*)/.exec(String(reply)) || [];
      control.end();
      if (status === "200") return void (socket.destroyed || socket.emit("connect"));
      const code = status === "502" ? reason : "ECONNREFUSED";
      const message = `connect ${code} ${target}${code === reason ? "" : `: ${reason}`}`;
      socket.destroy(Object.assign(new Error(message), { code, syscall: "connect", address: host, port }));
    });
  }

  net.Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
    const [options, listener]: [TcpSocketConnectOpts & { path?: string }, unknown] = Array.isArray(args[0])
      ? args[0]
      : net._normalizeArgs(args);
    const [host, port] = [options.host || "localhost", Number(options.port)];
    if (options.path || !port || listensInside(host, port)) return connect.apply(this, args);
    this.emit = (name: string, ...rest: unknown[]): boolean => {
      if (name !== "connect") return emit.call(this, name, ...rest);
      Reflect.deleteProperty(this, "emit");
      ask(this, host, port);
      return true;
    };
    const held = { ...options, host: "127.0.0.1", port: holdPort, localAddress: undefined };
    // TLS that is begun later checks the certificate against `_host`.
    return Object.assign(connect.call(this, held, listener), { _host: host });
  };
}
