import { wordSet, wordsOf } from "../platform/text/names.ts";

// `${VAR}`, `$VAR`, `$(command)`, `%VAR%`, `{{var}}`, `{env:VAR}`, and addresses in a secret manager.
const REFERENCE =
  /\$[{(]|\{\{|^\$(?:[A-Z_][A-Z\d_]*|[a-z_]+(?:[A-Z][a-z]{2,})*|env:\w+)$|^(%%?|@|__)\w+\1$|^#\{[\w.]+\}#?$|^(?:op|vault|keychain|keyring|secret|sm):\/\/|^(?:env|file|input|secrets?|secretref|cmd|encrypted):|^ENC[[(]|^!\w+ |^arn:aws|^projects\/[\w-]+\/secrets\/|^(?:process\.env|os\.environ|os\.getenv|import\.meta\.env|env(?=\.[A-Z_]+$))\b/;
const BRACKETED = /^(?:<.*>|\[.*\]|\{[\w :.-]*\})$/s;
const FILLER = /x{5}|X{5}|\*{3}|\.{3}|…|•{3}|^[x*._#?-]+$|EXAMPLE(?:KEY)?$|<[\w -]{3,40}>|\[redacted\]/;
const TEMPLATE_WORDS = wordSet(`
  your yours here placeholder example changeme change replace replaceme insert enter paste todo tbd redacted
  dummy sample optional xxx xxxx aqui votre ici dein deine ihr hier seu sua`);
// No provider issues a key in Chinese, Japanese, Korean or Cyrillic: such a value tells the reader what to fill in.
const OTHER_SCRIPT = /[\u0400-\u04FF\u3040-\u30FF\u4E00-\u9FFF\uAC00-\uD7A3]/;
const GENERIC_WORDS = wordSet(`
  my the a an some api access personal auth bearer private client app secret key token password pass passwd
  pwd apikey mypassword mysecret mytoken value string user username id db database test github pat sk
  not no needed required set unset unused put add tu ollama lm studio`);
const RUN_TOGETHER = /^(?:your|my)[a-z]{0,20}(?:key|token|password|secret)(?:here)?$/i;
const SWITCHES = wordSet(`
  true false yes no on off none null undefined auto default enabled disabled required basic bearer oauth
  oauth2 production development staging debug info warn error stdio http https sse localhost`);
const PATH =
  /^(?:~|\.{1,2}|[A-Za-z]:|\$[A-Z_]+|%\w+%)[\\/]|^\\\\|^\/[\w.@ \u00C0-\uFFFF-]*(?:\/[\w.@ \u00C0-\uFFFF-]*){0,40}(?::r[ow])?$|^[\w./-]{1,200}\.(?:json|pem|key|txt|env|ya?ml|toml|p8|p12|pfx|[cm]?[jt]s|py|jar|db)$|^(?:[\w.-]{1,50}\/){0,5}id_(?:rsa|ecdsa|ed25519)$/;
/** Hiding these everywhere would garble a report, and the holes would give them away. */
const EVERYDAY_WORDS = wordSet(`
  postgres postgresql mysql mariadb mongo mongodb redis neo4j elastic clickhouse grafana minio admin root user
  guest test demo local example password secret token redacted high medium critical server tool config`);

export function isEverydayWord(value: string): boolean {
  return EVERYDAY_WORDS.has(value.toLowerCase());
}

/** A value that stands for a secret kept elsewhere, or for one that the reader is to fill in. */
export function isPlaceholder(value: string): boolean {
  if (isPastedInBrackets(value)) return false;
  if (REFERENCE.test(value) || BRACKETED.test(value) || FILLER.test(value)) return true;
  if (value.length > 100) return false;
  const words = wordsOf(value);
  if (/^[\w -]+$/.test(value) && words.every((word) => GENERIC_WORDS.has(word))) return true;
  if (RUN_TOGETHER.test(value)) return true;
  if (/^[A-Z][A-Z_]*_(?:KEY|TOKEN|SECRET|PASSWORD|PAT)(?:_[A-Z_]+)?$/.test(value)) return true;
  return (OTHER_SCRIPT.test(value) || words.some((word) => TEMPLATE_WORDS.has(word))) && !hasRandomRun(value);
}

/** What people type to show the form of a secret: `sk-abc123xyz789`, `MyPassword1`, or such a value in base64. */
export function isExample(value: string): boolean {
  const sample = value.slice(0, 256);
  const decoded = /^[A-Za-z\d+/]+=*$/.test(sample) ? Buffer.from(sample, "base64").toString() : "";
  return [sample, /^[ -~]+$/.test(decoded) ? decoded : ""].some(
    (text) => /passw(?:or)?d|example|dummy/i.test(text) || countsUpwards(text, 1) || countsUpwards(text, 2),
  );
}

/** Whether much of a text counts upwards in steps of `stride` characters: `abc123` in 1, `a1b2c3` in 2. */
function countsUpwards(text: string, stride: number): boolean {
  const codes = [...text.toLowerCase()].map((character) => character.charCodeAt(0));
  const startsRun = (at: number): boolean =>
    [1, 2].every((step) => codes[at + step * stride] === (codes[at] ?? Number.NaN) + step);
  const inRuns = codes.filter((_, at) => [0, 1, 2].some((step) => startsRun(at - step * stride)));
  return inRuns.length > codes.length * 0.4;
}

/** People fill in `<your key>` and leave the brackets. */
export function isPastedInBrackets(value: string): boolean {
  return /^<[\w.+/=-]{20,}>$/.test(value) && /\d/.test(value) && hasRandomRun(value);
}

/** `BRAVE_API_KEY=brave-api-key` */
export function repeatsName(value: string, name: string): boolean {
  if (value.length > 100 || !/^[A-Za-z _-]+$/.test(value)) return false;
  const [words, own] = [wordsOf(value), wordsOf(name)];
  return words.length > 1 && words.every((word) => own.includes(word) || GENERIC_WORDS.has(word));
}

/** A switch, a small number or a path: never a credential, whatever it is called. */
export function isOrdinaryValue(value: string): boolean {
  if (SWITCHES.has(value.toLowerCase()) || /^-?[\d.]{0,5}$/.test(value)) return true;
  // Base64 can start with a slash too.
  return PATH.test(value) && !(/^\/[A-Za-z\d/]{19,}$/.test(value) && isBase64Like(value));
}

/** Whether a value reads like generated characters and not like words. */
export function looksRandom(value: string): boolean {
  if (value.length < 12 || /\s/.test(value)) return false;
  const sample = value.slice(0, 256);
  return new Set(sample).size >= 8 && (hasRandomRun(sample) || switchesOften(sample));
}

function isBase64Like(value: string): boolean {
  const hasFolderName = /\/[A-Za-z][a-z]{2,}\//.test(value);
  return hasFolderName ? value.length > 30 && hasRandomRun(value) : /\d/.test(value) && switchesOften(value);
}

function hasRandomRun(value: string): boolean {
  return (value.match(/[A-Za-z\d]{12,}/g) ?? []).some(switchesOften);
}

/** Generated text keeps switching between capitals, small letters and digits; words and dates do not. */
function switchesOften(text: string): boolean {
  const switches = text.match(/[a-z](?=[A-Z\d])|\d(?=[A-Za-z])|[A-Z](?=\d)/g)?.length ?? 0;
  return switches >= 3 && switches >= text.length / (/\d/.test(text) ? 7 : 5);
}
