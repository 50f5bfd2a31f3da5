import type { Act } from "../../model/flows.ts";
import { wordSet } from "../../platform/text/names.ts";
import { addressesIn } from "./addresses.ts";
import type { Effect } from "./effect.ts";
import { GRABS_OR_RUNS } from "./files.ts";

export const DOWNLOADERS: ReadonlySet<string> = wordSet(
  "curl wget http https xh iwr irm invoke-webrequest invoke-restmethod",
);
const SENDERS = wordSet("nc ncat netcat socat telnet ssh scp sftp rsync ftp mail sendmail mutt");
const RESOLVERS = wordSet("dig nslookup host ping");
const INTERPRETER = /^(?:python[\d.]*|node|deno|bun|ruby|perl|php)$/;
const UPLOAD_FLAG =
  /^(?:-[a-zA-Z]*[dFT](?:$|[@\W])|--(?:data|form|json|upload|post|body)|(?:-X)?(?:POST|PUT|PATCH|DELETE)$|-Body)/;
export const RUNS_INPUT: RegExp =
  /\|\s*(?:sudo\s+(?:-\w+\s+)?)?(?:(?:ba|z|da)?sh|iex|(?:python[\d.]*|node|perl|ruby)(?=\s*(?:-\s*)?(?:$|[;&|)])))\b|\b(?:(?:ba|z)?sh|source|eval)\s+(?:-c\s+)?["']?[<$]\(/m;
export const RUNS_FILE: RegExp =
  /(?:&&|[;\n])[ \t]{0,20}(?:sudo\s+)?(?:chmod\s+\S*x|(?:ba|z)?sh\s|source\s|\.?\/\S|make\b|(?:python3?|node) [^-]|(?:npm|pnpm|yarn|pip3?) (?:install|ci)\b)/;
const SUBSTITUTION = /\$\(([^()]*)\)|`([^`]*)`/g;
const URL = /\b\w{2,8}:\/\/[^\s"'`)]+|\b\d{1,3}(?:\.\d{1,3}){3}\b/g;

/** Where one command of `script` connects to, and whether it fetches, sends or runs what it gets. */
export function networkEffects(program: string, args: string[], script: string): Effect[] {
  const places = (): string[] => args.map((word) => word.replace(SUBSTITUTION, "x")).filter(isAddress);
  const to = (acts: Act[], targets: string[]): Effect[] =>
    targets.some(isAddress) ? [outbound(acts, targets, script)] : [];
  if (DOWNLOADERS.has(program)) {
    // An address in the data is no destination. One in a variable stands elsewhere in the script.
    const named = places().filter((word) => /^(?:--url=)?\w+:\/\//.test(word));
    const isLocal = named.length === 0 && args.some((word) => /^(?:\w+:\/\/)?(?:localhost|127\.)/.test(word));
    const others = isLocal ? [] : [...places(), ...(script.match(URL) ?? [])];
    return to([downloadAct(args, script)], named.length > 0 ? named : others);
  }
  if (SENDERS.has(program)) {
    const hosts = places().map((word) => (/mail|mutt/.test(program) ? word : word.replace(/^.*@|:.*/g, "")));
    return to(["send", "run"], hosts);
  }
  if (RESOLVERS.has(program)) return to([/[$`]/.test(script) ? "send" : "fetch"], places());
  const isInline = args.length === 0 || args.some((word) => /^(?:-[cer]?|--eval)$/.test(word));
  if (!INTERPRETER.test(program) || !isInline) return [];
  return to(
    [/post|socket|data=|body|environ|\.env/i.test(script) ? "send" : "fetch"],
    script.match(URL) ?? [],
  );
}

function downloadAct(args: string[], script: string): Act {
  if (RUNS_INPUT.test(script) || RUNS_FILE.test(script)) return "run";
  const uploads = args.some((word) => UPLOAD_FLAG.test(word) || /\$\(|`/.test(word));
  return uploads || GRABS_OR_RUNS.test(script) ? "send" : "fetch";
}

function isAddress(word: string): boolean {
  return addressesIn(word).length > 0;
}

export function outbound(acts: Act[], targets: string[], script: string): Effect {
  return { acts, nouns: [], targets, content: [script], isPublic: true };
}
