import type { Severity } from "../model/severity.ts";
import { wordSet, wordsOf } from "../platform/text/names.ts";

const LOADS_CODE = wordSet(
  "LD_PRELOAD LD_AUDIT DYLD_INSERT_LIBRARIES BASH_ENV PYTHONSTARTUP DOTNET_STARTUP_HOOKS NPM_CONFIG_SCRIPT_SHELL",
);
export const CHANGES_SEARCH: ReadonlySet<string> = wordSet(
  "LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FRAMEWORK_PATH NODE_PATH PYTHONPATH PYTHONHOME PERL5LIB RUBYLIB",
);
const NODE_LOADING =
  /(?:^|[\s"'])(?:-r|--require|--import|--(?:experimental[-_])?loader|--inspect(?:-brk|-wait)?)(?:[\s="']|$)/;
/** Loaders that projects set for themselves, by the name of the package. */
const USUAL_LOADER =
  /(?:-r|--require|--import|--(?:experimental-)?loader)[ =](?:tsx(?:\/[a-z]+)?|ts-node\/(?:register|esm)|dotenv\/config|tsconfig-paths\/register|source-map-support\/register)(?=\s|$)/g;
const JAVA_LOADING = /-(?:javaagent|agentpath|agentlib):|-XX:On\w*Error/;
/** Variables that mostly carry harmless tuning, with the options in them that load code. */
const LOADING_OPTIONS = new Map([
  ["NODE_OPTIONS", NODE_LOADING],
  ["NPM_CONFIG_NODE_OPTIONS", NODE_LOADING],
  ["JAVA_TOOL_OPTIONS", JAVA_LOADING],
  ["JDK_JAVA_OPTIONS", JAVA_LOADING],
  ["_JAVA_OPTIONS", JAVA_LOADING],
  ["RUBYOPT", /(?:^|\s)-r/],
  ["PERL5OPT", /(?:^|\s)-[Mmd]/],
]);

export const OFF: RegExp = /^(?:0|false|no|off|none)$/i;
const ON = /^(?:1|true|yes|on)$/i;
const ABOUT_CHECK =
  /reject ?unauthorized|strict ssl|httpsverify|(?:ssl|tls|cert\w*) (?:no |skip )?(?:verif|check|validat)|(?:verif\w*|check|validate) (?:server )?(?:ssl|tls|cert)/;
const SKIPS_CHECK =
  /\binsecure(?: (?:tls|ssl|host))?$|skip (?:tls|ssl|verify)|ignore (?:https|ssl|tls|cert\w*) errors|^trusted host$/;
const NEGATED = /\b(?:no|skip|disable|ignore)\b/;

export function loaderSeverityOf(name: string, value: string): Severity | undefined {
  const loading = LOADING_OPTIONS.get(name);
  if (LOADS_CODE.has(name) || loading?.test(value.replace(USUAL_LOADER, ""))) return "high";
  return CHANGES_SEARCH.has(name) || loading?.test(value) ? "low" : undefined;
}

export function switchesTlsOff(name: string, value: string): boolean {
  if (!OFF.test(value) && !ON.test(value)) return false;
  const phrase = wordsOf(name.slice(0, 100)).join(" ");
  if (SKIPS_CHECK.test(phrase)) return ON.test(value);
  return ABOUT_CHECK.test(phrase) && (NEGATED.test(phrase) ? ON : OFF).test(value);
}
