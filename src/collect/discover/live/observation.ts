/** A server or tool that something shows to be loaded. It holds names only. */
export interface Observation {
  /** Absent when a tool's name does not tell its server. */
  server?: string;
  tool?: string;
  /** The folder that the client ran in, whose configs may declare the server. */
  folder?: string;
  /** When the record was last written, in milliseconds. */
  seenAt?: number;
}

/** What one source gave. */
export interface Reading {
  name: string;
  client?: string;
  read: boolean;
  detail: string;
  observations: Observation[];
}

/** Records hold conversations too. Only what is shaped like a name is ever taken from them. */
export function asName(value: unknown): string | undefined {
  return typeof value === "string" && /^[\p{L}\p{N}_@][\p{L}\p{N}_ .:/@-]{0,127}$/u.test(value)
    ? value
    : undefined;
}

/** `mcp__SERVER__tool`, as Claude Code and Codex write it. */
export function fromQualifiedName(value: unknown): Observation[] {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(asName(value) ?? "") ?? [];
  return server ? [{ server, tool }] : [];
}
