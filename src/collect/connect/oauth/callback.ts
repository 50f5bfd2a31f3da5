import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { ConnectError } from "../../../platform/connect-error.ts";

const PATH = "/callback";
const PAGE_HEADERS = {
  "content-type": "text/plain; charset=utf-8",
  "cache-control": "no-store",
  connection: "close",
};

/** Where the browser comes back to. */
export interface Callback {
  redirectUri: string;
  state: string;
  /** The query of the first request that brings our `state`. */
  answer: Promise<URLSearchParams>;
  close(): void;
}

/** Listens on loopback; port 0 takes a free one. */
export async function listenForCallback(port: number): Promise<Callback> {
  const state = randomBytes(32).toString("base64url");
  const server = createServer();
  const answer = new Promise<URLSearchParams>((resolve) => {
    server.on("request", ({ url = "" }, response) => {
      const query = new URLSearchParams(url.startsWith(`${PATH}?`) ? url.slice(PATH.length) : "");
      // Any web page can send a browser here, so a stranger's request must not end the login.
      if (query.get("state") !== state)
        return void response
          .writeHead(400, PAGE_HEADERS)
          .end("This is not the login that Toolward is waiting for.\n");
      response.once("close", () => resolve(query));
      response
        .writeHead(200, PAGE_HEADERS)
        .end("Toolward has the answer. Close this tab and return to the terminal.\n");
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(() => {
    throw new ConnectError(`port ${port} cannot be opened for the browser's return`, {
      hint: "Choose another --callback-port.",
    });
  });
  const redirectUri = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
  return { redirectUri, state, answer, close: () => server.close().closeAllConnections() };
}
