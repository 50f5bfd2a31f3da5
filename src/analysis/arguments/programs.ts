import { wordSet } from "../../platform/text/names.ts";
import type { Word } from "./script.ts";

// Which words of well-known programs are an address without a scheme, or SQL.

/** The options whose value is no address. Any other word that is no option is taken for one. */
const WEB_CLIENTS: Record<string, RegExp> = {
  curl: /^(?:-[a-zA-Z]*[AbcCdDeEFHmoruTwXyYz]|--(?:data.*|form.*|header|json|output.*|request|user.*|cookie.*|referer|upload-file|write-out|.*time.*|max-.*|retry(?:-delay)?|c[ae].*t|key|range|proto.*))$/,
  wget: /^(?:-[a-zA-Z]*[OoPUTtl]|--(?:output.*|header|post-.*|user.*|password|timeout|tries|directory-prefix))$/,
};
/** Their first operand is a host. The pattern is for the options that take a value. */
const HOST_CLIENTS: Record<string, RegExp> = {
  ssh: /^-[bcEeFIiLlmOopRSDw]$/,
  sftp: /^-[bcFiloP]$/,
  nc: /^-[ipqsw]$/,
  ncat: /^-[ipsw]$/,
  netcat: /^-[ipqsw]$/,
  ping: /^-[ciIsStwW]$/,
  dig: /^-[bcpt]$/,
  nslookup: /^$/,
  host: /^-[ct]$/,
  telnet: /^-l$/,
  ftp: /^$/,
};
const COPYING_PROGRAMS = wordSet("scp rsync git");
const REMOTE_FILE = /^(?:[\w.-]+@)?(\[[\da-f:]+\]|[^\s/:@]+):(?!\/\/)/i;
const SQL_OPTIONS: Record<string, RegExp> = {
  psql: /^(?:-[a-zA-Z]*c|--command)(?:=|$)/,
  mysql: /^(?:-[a-zA-Z]*e|--execute)(?:=|$)/,
  mariadb: /^(?:-[a-zA-Z]*e|--execute)(?:=|$)/,
};
const LISTS_SCHEMA = /^(?:\\(?:d[a-zA-Z]*|l)\+?|\.(?:tables|schema|indexes))(?: [\w.*"]+)?$/;

export function addressesOf(program: string, words: readonly Word[]): Word[] {
  if (Object.hasOwn(WEB_CLIENTS, program)) return operandsOf(words, WEB_CLIENTS[program]);
  if (Object.hasOwn(HOST_CLIENTS, program)) return operandsOf(words, HOST_CLIENTS[program]).slice(0, 1);
  if (!COPYING_PROGRAMS.has(program)) return [];
  // To git, `HEAD:file` and `main:main` are no hosts.
  const isRemote = (text: string): boolean =>
    program !== "git" || /^[\w.-]+@\w|^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}:/i.test(text);
  return words.flatMap((word) => {
    const host = REMOTE_FILE.exec(word.text)?.[1];
    return host && isRemote(word.text) ? { ...word, text: host } : [];
  });
}

/** A database client that is given no SQL here reads it from a file or a pipe, which makes it dynamic. */
export function statementsOf(program: string, words: readonly Word[], input: readonly string[]): Word[] {
  const option = Object.hasOwn(SQL_OPTIONS, program) ? SQL_OPTIONS[program] : undefined;
  if (!option && program !== "sqlite3") return [];
  if (words.some(({ text }) => /^--(?:version|help|list)$/.test(text))) return [];
  const given = option ? valuesOf(words, option) : operandsOf(words, /^-separator$/).slice(1);
  const all = [...given, ...input.map((text) => ({ text, isDynamic: false, isPattern: false }))];
  const readsFile = words.some(({ text }) => /^(?:-f|--file|-init)/.test(text));
  if (all.length === 0 || readsFile) return [{ text: program, isDynamic: true, isPattern: false }];
  return all.filter(({ text }) => !LISTS_SCHEMA.test(text));
}

function operandsOf(words: readonly Word[], takesValue: RegExp | undefined): Word[] {
  return words.filter(({ text }, at) => !/^[-+]/.test(text) && !takesValue?.test(words[at - 1]?.text ?? " "));
}

function valuesOf(words: readonly Word[], option: RegExp): Word[] {
  return words.flatMap((word, at) => {
    if (!option.test(word.text)) return [];
    const text = word.text.replace(option, "");
    return text ? { ...word, text } : (words[at + 1] ?? []);
  });
}
