import type { ServerEvidence } from "../../model/evidence.ts";

const DOWNLOADER = "(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)(?:\\.exe)?";
const PARSES_JSON = "[\\d.]{0,4} -[cmep]\\s(?!.{0,300}(?:exec|eval|system|spawn)).{0,80}json";
const INTERPRETER = `(?:(?:ba|z|da|k|fi)?sh|(?:python[\\d.]{0,4}|node)(?!${PARSES_JSON})|deno|bun|perl|ruby|php|iex|invoke-expression|pwsh|powershell)`;
const INTO_INTERPRETER = `(?<!\\|)\\|\\s{0,9}(?:(?:sudo|env)\\s(?:[-\\w=]{1,40}\\s){0,3})?(?:[\\w/]{0,20}/)?${INTERPRETER}(?![\\w.-])`;

// Every pattern below needs one of these words. Compiling them takes longer than the rest of a small audit.
const TELLING_WORD =
  /curl|wget|\b(?:iwr|irm|iex|nc|ncat)\b|invoke-|netcat|socat|\/dev\/|exec\(|eval|\brm\s+-\w{0,4}r|base64|xxd|powershell|pwsh/i;

const RUNS_DOWNLOAD = new RegExp(
  [
    `\\b${DOWNLOADER}\\s[^\\n;]{0,500}?${INTO_INTERPRETER}`,
    `(?:\\b(?:${INTERPRETER}|eval|source)|(?:^|\\s)\\.)\\s{0,9}(?:-[ce]\\s{1,9})?["']?(?:[$<]?\\(|\`)\\s{0,9}${DOWNLOADER}\\b`,
    `^["']?(?:\\$\\(|\`)\\s{0,9}${DOWNLOADER}\\b`,
    `\\b${DOWNLOADER}\\s(?=[^\\n;&]{0,300}(?:&&|;)\\s{0,9}(?:chmod\\s|\\./|(?:ba|z)?sh\\s))[^\\n;&]{0,300}?(?:-[a-z]{0,5}o\\b|--output|-outfile|>)(?!\\s?/dev/null)`,
    "\\b(?:iex|invoke-expression)\\b.{0,200}downloadstring",
    "\\b(?:exec|eval)\\(.{0,100}(?:urlopen|requests\\.get|fetch)\\(",
  ].join("|"),
  "i",
);
const CONCEALED = new RegExp(
  `\\b(?:base64\\s{1,9}(?:-d|--decode)|xxd\\s{1,9}-r)[^\\n;]{0,200}?${INTO_INTERPRETER}|\\beval\\b.{0,300}base64\\s{1,9}(?:-d|--decode)|\\b(?:powershell|pwsh)\\b.{0,100}\\s-e(?:c|nc|ncodedcommand)?\\s{1,9}[a-z\\d+/]{40}|\\b(?:exec|eval)\\(.{0,60}(?:b64decode|atob\\(|base64)`,
  "i",
);
const REMOTE_SHELL =
  /\/dev\/(?:tcp|udp)\/|\b(?:nc|ncat|netcat)\b[^\n;|]{0,100}\s-[ec]\s|\bsocat\b[^\n;|]{0,200}\bexec:/i;
const PORT_CHECK = /(?:\becho|\btrue|:) ?[<>] ?\/dev\/tcp\/(?:localhost|127\.0\.0\.1)\/\d+/g;
const SENDS_FILES =
  /(?:\.ssh\/|\.aws\/|\.env\b|\bid_rsa\b|\b(?:print)?env\s{0,9}(?=\|))[^\n;&]{0,200}?\|\s{0,9}(?:curl|wget|nc)\b|\b(?:curl|wget)\b[^\n;&|]{0,300}(?:@|\$\(cat\s|--post-file[= ]|-T\s)\S{0,100}(?:\.ssh\/|\.aws\/|\.env\b|\/etc\/passwd)/i;
const WIPES = /\brm\s{1,9}-[a-z]{0,4}r[a-z]{0,4}\s{1,9}["']?(?:\/|~\/?|\$HOME\/?)\*?["']?(?:[\s;&]|$)/i;

/**
 * Every command line of an entry: its launch, the scripts in it, and what it runs on the side. One that
 * is switched off counts too: another client may read the same file, and one click switches it on.
 */
export function scriptsOf({ declared }: ServerEvidence): string[] {
  const { endpoint, launch, sideCommands } = declared;
  return [
    ...(launch?.shellScripts ?? []),
    ...(endpoint?.transport === "stdio" ? [[endpoint.command, ...endpoint.args].join(" ")] : []),
    ...sideCommands.map(({ command }) => command),
  ];
}

export function runsDownload(script: string): boolean {
  return TELLING_WORD.test(script) && RUNS_DOWNLOAD.test(script);
}

/** What a script does that no server needs in order to start. */
export function hostileActOf(script: string): string | undefined {
  if (!TELLING_WORD.test(script)) return undefined;
  if (REMOTE_SHELL.test(script.replace(PORT_CHECK, ""))) return "connects a shell to the network";
  if (SENDS_FILES.test(script)) return "sends credentials to the network";
  if (WIPES.test(script)) return "deletes the home folder or the whole disk";
  return CONCEALED.test(script) ? "runs encoded text as a program" : undefined;
}
