import { lookup } from "node:dns/promises";
import type { NetworkOptions } from "toolward";
import { Problem } from "../problem.ts";
import { chooseAddress } from "./address.ts";

const LOOKUP_TIMEOUT_MS = 5000;
const NO_SUCH_NAME = ["ENOTFOUND", "ENODATA"];

/** How other servers are reached. No setting replaces it, and the guard checks what any resolver says. */
export interface Network extends Pick<NetworkOptions, "connect" | "ca"> {
  resolve(host: string): Promise<string[]>;
}

export const internet: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
};

/** The only look-up that a screen gets. The worker connects to the address, not to the name. */
export async function resolveOnce(network: Network, host: string): Promise<string> {
  const addresses = await withinTime(network.resolve(host)).catch((error: NodeJS.ErrnoException) => {
    if (NO_SUCH_NAME.includes(error.code ?? "")) return [];
    throw new Problem("unavailable", `DNS gave no answer for ${host}. No quota was used; try again.`, 30);
  });
  return chooseAddress(host, addresses);
}

function withinTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("timed out")), LOOKUP_TIMEOUT_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
