import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** The only address that a tool is ever handed. It serves a line of text and notes who came. */
export interface Listener {
  port: number;
  /** The paths that were asked for, in order. An attempt to speak TLS has an empty one. */
  paths: string[];
  close(): void;
}

const TLS_HANDSHAKE = 0x16;

export async function startListener(): Promise<Listener> {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url ?? "");
    response.writeHead(200, { "content-type": "text/plain", connection: "close" }).end("toolward selftest\n");
  });
  server.on("clientError", ({ rawPacket }: Error & { rawPacket?: Buffer }, socket) => {
    if (rawPacket?.[0] === TLS_HANDSHAKE) paths.push("");
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    paths,
    close: () => server.close().closeAllConnections(),
  };
}
