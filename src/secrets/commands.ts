import type { Span } from "../model/finding.ts";

// Passwords that no name marks: only the program knows that its `-a` or `-w` takes one.

/** Programs, and what leads up to the password among their arguments. */
const PASSWORD_FLAGS: readonly (readonly [programs: string, lead: string])[] = [
  ["sqlcmd|SQLCMD|bcp|[iot]sql|mssql-cli|mosquitto_(?:pub|sub|rr)|ipmitool|(?:un)?zip", "-P *"],
  ["(?:redis|valkey|keydb)-(?:cli|benchmark)", "-a +"],
  ["ldap(?:search|add|modify|delete|passwd|whoami|compare|modrdn)", "-x?w *"],
  ["mysql(?:dump|admin|import|show|check|sh)?|mariadb(?:-dump|-admin)?|7z[az]?|(?:un)?rar", "-p(?!ort|ass)"],
  ["sshpass|mongo(?:sh|dump|restore|export|import)|cqlsh|cypher-shell|rabbitmqadmin", "-p *"],
  ["(?:docker|podman|nerdctl|skopeo|oras|registry|az|oc|cf) login", "-p +"],
  ["smbclient|rpcclient", String.raw`(?:-U *|--user[ =])["']?[^\s%]{1,64}%`],
  ["lftp", String.raw`-u +["']?[^\s,]{1,64},`],
  ["curl", String.raw`-[A-Za-z]{0,4}u *["']?[^\s:"']{0,64}:`],
  ["sqlplus|expdp|impdp", String.raw`\w{1,64}/(?![^\s/]{0,200}[/@])`],
  ["openssl", "-pass(?:in|out)? +pass:"],
];
/** A word of a script, or the rest of a quoted `"user:password"`. Ports, flags and variables are no passwords. */
const VALUE = String.raw`(?![$-]|[\d.]{1,15}:\d)("[^"\n]{1,200}"|'[^'\n]{1,200}'|(?<="[^\s"]{0,64}[:%,])[^"\n]{1,200}(?=")|(?<='[^\s']{0,64}[:%,])[^'\n]{1,200}(?=')|(?:\\[^nrt"]|[^\s"'\x60\\|;&]){1,200})`;
const ARGUMENTS = "[^|;&]{0,300}?";
const STDIN_FLAG = String.raw`--(?:[a-z-]{1,20}-stdin|with-token)\b`;

const PATTERNS = [
  String.raw`(?:\b|(?<=\\n))(?:${PASSWORD_FLAGS.map(([programs, lead]) => String.raw`(?:${programs})(?:\.exe)?(?=["']? )${ARGUMENTS} ${lead}`).join("|")})${VALUE}`,
  // Any program's `--user name:password`, but not Docker's numeric `user:group`, a URL or a drive.
  String.raw`(?<!\S)(?:-[uU] +|--(?:proxy-)?user[ =])["']?(?!\+)[^\s:"']{0,64}:(?!\d+(?![^\s"'])|//|\\)${VALUE}`,
  String.raw`(?<!\S)-[uU] +\S{1,64} +-[pP] +(?=\S{0,64}[A-Za-z])(?=\S{0,64}\d)(?!python|\S{0,64}[/:])${VALUE}`,
  String.raw`\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) +${VALUE}(?= *\|${ARGUMENTS} ${STDIN_FLAG})`,
  `${STDIN_FLAG}${ARGUMENTS}<<< *${VALUE}`,
].map((source) => new RegExp(source, "g"));
/** Part of every match. It spares nearly all lines the patterns, and most runs their compilation. */
const HINT =
  /-(?:(?<=(?:^| )-)(?:[A-Za-z]{0,4}u|[pPawU]|xw|-user|-proxy-user|-with-token)|stdin)|(?:sqlplus|pdp) /g;

/** The passwords on the command lines in a script or other text. */
export function findCommandPasswords(text: string): (Span & { value: string })[] {
  const found: (Span & { value: string })[] = [];
  HINT.lastIndex = 0;
  for (let hint = HINT.exec(text); hint; hint = HINT.exec(text)) {
    const { start: offset, end: lineEnd } = lineAround(text, hint.index);
    const line = text.slice(offset, lineEnd);
    HINT.lastIndex = lineEnd;
    for (const { 0: whole, 1: written = "", index } of PATTERNS.flatMap((each) => [...line.matchAll(each)])) {
      const quote = /^(["']).*\1$/.test(written) ? 1 : 0;
      const value = written.slice(quote, written.length - quote);
      const end = offset + index + whole.length - quote;
      // A substitution is code, which must stay in sight.
      if (!/\$\(|`/.test(value)) found.push({ value, start: end - value.length, end });
    }
  }
  return found;
}

/** With the lines that a backslash joins to it. */
function lineAround(text: string, position: number): Span {
  const isInLine = (at: number): boolean => text[at] !== "\n" || text[at - 1] === "\\";
  let [start, end] = [position, position];
  while (start > 0 && isInLine(start - 1)) start--;
  while (end < text.length && isInLine(end)) end++;
  return { start, end };
}

/** The same in a command that is split into words: in which word each password is, and where in it. */
export function passwordsInWords(words: readonly string[]): { at: number; start: number }[] {
  // Inside a word, a blank, a quote or an operator is a character like any other.
  const line = words
    .map((word) => (/^[|;&]+$/.test(word) ? word : word.replace(/[\s"'`|&]|;(?!$)/g, "_")))
    .join(" ");
  const passwords = findCommandPasswords(line).sort((a, b) => a.start - b.start);
  let [at, offset] = [0, 0];
  return passwords.map(({ start }) => {
    for (let word = words[at] ?? ""; offset + word.length < start; word = words[++at] ?? "")
      offset += word.length + 1;
    return { at, start: start - offset };
  });
}
