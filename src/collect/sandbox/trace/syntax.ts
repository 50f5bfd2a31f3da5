/** One system call as strace printed it. */
export interface Call {
  pid: number;
  name: string;
  /** Each as printed: `"text"`, `3</path>`, `{sa_family=…}`. */
  args: string[];
  /** Absent while the call has not returned. */
  result?: string;
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", v: "\v", f: "\f" };
const ESCAPE = /\\(?:([0-7]{1,3})|x([\da-f]{2})|(.))/gs;

/** Takes `name(arg, arg) = result` apart. The text may break off anywhere. */
export function parseCall(pid: number, text: string): Call | undefined {
  const name = /^\w+(?=\()/.exec(text)?.[0];
  if (!name) return undefined;
  const args: string[] = [];
  let start = name.length + 1;
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '"' || character === "<") at = closingOf(text, at);
    else if ("([{".includes(character)) depth++;
    else if (depth > 0) depth -= ")]}".includes(character) ? 1 : 0;
    else if (character === "," || character === ")") {
      args.push(text.slice(start, at).trim());
      start = at + 1;
      if (character === ")") return { pid, name, args, result: text.slice(start).replace(/^ *= /, "") };
    }
  }
  return { pid, name, args: [...args, text.slice(start).trim()] };
}

/** Where the string or the `<path>` that opens at `start` closes. strace escapes both closers inside. */
function closingOf(text: string, start: number): number {
  const closer = text[start] === "<" ? ">" : '"';
  let at = start + 1;
  while (at < text.length && text[at] !== closer) at += text[at] === "\\" ? 2 : 1;
  return at;
}

/** Every string in an argument, as bytes: one character for each. */
export function stringsIn(arg = ""): string[] {
  const strings: string[] = [];
  for (let at = 0; at < arg.length; at++) {
    if (arg[at] !== '"' && arg[at] !== "<") continue;
    const end = closingOf(arg, at);
    if (arg[at] === '"') strings.push(unescaped(arg.slice(at + 1, end)));
    at = end;
  }
  return strings;
}

/** The first string in an argument, as text. */
export function textIn(arg?: string): string | undefined {
  const [bytes] = stringsIn(arg);
  return bytes === undefined ? undefined : asUtf8(bytes);
}

/** What a descriptor stands for: `3</etc/hosts>` gives `/etc/hosts`. */
export function targetOf(descriptor = ""): string | undefined {
  const start = /^\w+</.exec(descriptor)?.[0].length;
  if (start === undefined) return undefined;
  return asUtf8(unescaped(descriptor.slice(start, closingOf(descriptor, start - 1))));
}

/** The error of a failed call, such as `ENOENT`. */
export function errorOf(call: Call): string | undefined {
  return /^-1 (E[A-Z\d]+)/.exec(call.result ?? "")?.[1];
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, octal?: string, hex?: string, letter = "") => {
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    return hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[letter] ?? letter);
  });
}

function asUtf8(bytes: string): string {
  return /[\x80-\xFF]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}
