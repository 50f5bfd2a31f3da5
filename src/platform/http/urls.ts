import type { Resolver } from "./options.ts";

export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

/** A URL without the parts that tend to hold credentials. */
export function shownUrl(url: URL): string {
  return `${url.origin}${url.pathname}`;
}

/** Asks once per name and keeps the answer, so that a name cannot move between two connections. */
export function resolveOnce(resolve: Resolver = systemResolver): Resolver {
  const answers = new Map<string, Promise<string[]>>();
  return (hostname) => {
    const answer = answers.get(hostname) ?? resolve(hostname);
    answers.set(hostname, answer);
    return answer;
  };
}

export async function systemResolver(hostname: string): Promise<string[]> {
  const { lookup } = await import("node:dns/promises");
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

/** Undefined for anything but an http or https URL. */
export function webUrl(text: string): URL | undefined {
  const url = URL.parse(text);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
}
