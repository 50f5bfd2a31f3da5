import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { isLauncher } from "../../../../analysis/launch/launchers.ts";
import { programName } from "../../../../analysis/launch/step.ts";
import { isThisMachine } from "../../../../platform/addresses.ts";

/** `scheme://user:password@host:port`, up to the path. A browser reads a backslash as a slash. */
const AUTHORITY = /[a-z\d]:[/\\]{2}([^\s/\\?#"'`]*)/gi;
const HOST_OPTION = /^--?(?:[\w-]{1,30}-)?(?:host|hostname|address|addr)$/i;
const NAME_WITH_PORT = /^(?:[^@]*@)?([\w.-]+\.[a-z]{2,}|localhost):\d{2,5}(?:\/|$)/i;
const IP_ADDRESS = /^(?:[\w.]+@(?=.*:))?(\d+(?:\.\d+){3}|\[[\da-f:.]+\])(?::\d+)*(?:\/|$)/i;

/** The first host in a command that is not this machine. */
export function foreignHostIn(words: readonly string[]): string | undefined {
  const pieces = piecesOf(words);
  const hosts = [
    ...words.flatMap((word) => [...word.matchAll(AUTHORITY)].flatMap(([, part = ""]) => hostsOf(part))),
    ...pieces.flatMap((piece, at) => bareHostOf(piece, pieces[at - 1] ?? "") ?? []),
    ...remoteShellHosts(pieces),
  ];
  return hosts.map(normalised).find((host) => !isThisMachine(host));
}

/** The words, with scripts and `--flag=value` taken apart. A pinned version (`a==1.2.3.4`) stays whole. */
export function piecesOf(words: readonly string[]): string[] {
  return words.flatMap((word) => word.split(/[\s"',;&|()]+|(?<![=<>~!])=(?!=)/)).filter(Boolean);
}

/** A database URL may name several hosts. */
function hostsOf(authority: string): string[] {
  const named = authority.slice(authority.lastIndexOf("@") + 1).split(",");
  return named.map(withoutPort).filter(Boolean);
}

function withoutPort(address: string): string {
  return isIP(address) === 6 ? address : address.replace(/:[^:\]]*$/, "");
}

function bareHostOf(piece: string, before: string): string | undefined {
  if (piece.includes("://") || existsSync(piece.replace(/:\d+$/, ""))) return undefined;
  if (HOST_OPTION.test(before) && !/^[-/]/.test(piece)) return withoutPort(piece) || undefined;
  if (isIP(piece) === 6) return piece;
  return IP_ADDRESS.exec(piece)?.[1] ?? NAME_WITH_PORT.exec(piece)?.[1];
}

/** These take a bare name, which may also be an alias; only one that names this machine is let through. */
function remoteShellHosts(pieces: readonly string[]): string[] {
  const at = pieces.findIndex((piece) => isLauncher(programName(piece), "remote") && !piece.startsWith("-"));
  if (at < 0 || (at > 0 && !/^(?:-c|\/c|exec|env|sudo)$/.test(programName(pieces[at - 1] ?? "")))) return [];
  const operands = pieces.slice(at + 1).filter((piece) => !/^(?:-|\d+$|stdio$)/i.test(piece));
  const hosts = operands.flatMap((operand) => hostsOf(operand.replace(/^tcp[46]?:/i, "")));
  return hosts.slice(0, 1);
}

function normalised(host: string): string {
  return URL.parse(`http://${isIP(host) === 6 ? `[${host}]` : host}`)?.hostname ?? host;
}
