import { textIn } from "./syntax.ts";

export type Address = { host: string; port: number } | { socket: string };

const DNS_HEADER_BYTES = 12;
const MAX_LABEL_LENGTH = 63;

/** Reads a printed `struct sockaddr`. Families that lead nowhere, such as netlink, give nothing. */
export function addressIn(arg = ""): Address | undefined {
  // A message's data follows its address, and could imitate one.
  const [head = ""] = arg.split("msg_namelen=", 1);
  const family = /sa_family=(\w+)/.exec(head)?.[1];
  const text = textIn(head);
  if (text === undefined) return undefined;
  if (family === "AF_UNIX") return { socket: head.includes('sun_path=@"') ? `@${text}` : text };
  const port = /sin6?_port=htons\((\d+)\)/.exec(head)?.[1];
  return port === undefined ? undefined : { host: text, port: Number(port) };
}

/** `192.0.2.1:443`, `[::1]:80`; a port that the system picks is `*`. */
export function hostAndPort({ host, port }: { host: string; port: number }): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port || "*"}`;
}

/** The name that a DNS query asks for; undefined for any other data. */
export function nameInQuery(bytes: string): string | undefined {
  const isQuery = bytes.charCodeAt(2) < 8 && bytes.startsWith("\0\x01\0\0\0\0", 4);
  if (!isQuery) return undefined;
  const labels: string[] = [];
  let at = DNS_HEADER_BYTES;
  for (let size = bytes.charCodeAt(at); size > 0 && size <= MAX_LABEL_LENGTH; size = bytes.charCodeAt(at)) {
    labels.push(bytes.slice(at + 1, at + 1 + size));
    at += size + 1;
  }
  return bytes[at] === "\0" && labels.length > 0 ? labels.join(".") : undefined;
}
