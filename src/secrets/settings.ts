import { findAssignments, schemeLength } from "./assignments.ts";
import { findCommandPasswords, passwordsInWords } from "./commands.ts";
import { findSecrets, isCredential, NAMED_CREDENTIAL, type SecretMatch, URL_PASSWORD } from "./detect.ts";
import { encodedSecrets } from "./encoded.ts";
import { isLooseName, isSecretName, isSettingName } from "./names.ts";
import { namesStoredSecret } from "./references.ts";
import { shifted } from "./spans.ts";
import { isOrdinaryValue, isPastedInBrackets, isPlaceholder, looksRandom, repeatsName } from "./values.ts";

// In a config, unlike in free text, the name that a value stands under is enough to tell.

/** A part of a setting that is kept out of sight. Spans may overlap. */
export interface SettingSecret extends SecretMatch {
  /** False when it is hidden only as a precaution, which is no ground for a finding. */
  likely: boolean;
}

const URL_IN_TEXT = /:\/\/([^\s/?#"']*)([^\s?#"']*)([^\s"']*)/g;
const PAIR = /^(-{0,2}[A-Za-z_][\w.-]{0,80})(?:=|:(?!\/\/)[ \t]*)(?=.)/s;
const SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/[ck]|-command|--call)$/i;
const SHELL_ASSIGNMENT =
  /(?<![^\s;&])([A-Z_][A-Z\d_]{0,80})=(?:"[^"]{0,2000}"|'[^']{0,2000}'|\$\([^)]{0,2000}\)|\\.|[^\s;&]){1,2000}/g;
/** A key that was pasted where the name of its variable belongs. */
const KEY_AS_NAME = /(?<=[{:])(?=[\w-]{0,99}[A-Z])(?=[\w-]{0,99}[a-z])[\w-]{20,200}(?=\})/g;
const CARRIER_FLAG = /^(?:-e|-H|--env|--headers?)$/;
/** Logins that are no URL, or no valid one. In each, the last group is the password, and the first leads up to it. */
const LOGINS = [
  // `user:password@tcp(host)` and `user:password@host:5432`
  /^([\w.-]{1,64}:)([^\s/]{1,200})@(?:(?:tcp|unix)\(|[\w.-]{1,200}:\d{2,5}(?:\/|$))/,
  // Oracle's `user/password@host:1521`
  /^((?:jdbc:oracle:\w{1,10}:)?\w{1,64}\/)([^\s/@]{1,200})@(?:\/\/)?(?!sha\d)[\w.-]{1,200}:\d{2,5}(?:[/:]|$)/,
  // A slash that was not escaped; digits before it are a port.
  /(:\/\/[\w.%-]{0,64}:)(?!\d*\/|\$)([^\s@/"]{1,100}\/[^\s@"]{0,100})(?<!\/)@[\w.-]/,
  // A value that is one URL, so its password may hold anything.
  /^([a-z][\w+:]{0,30}:\/\/[\w.%@-]{0,64}:)(?!\d*\/|\d+\s|\$)([^\r\n/]{1,200})@[\w.:,[\]-]{1,200}(?:[/?]\S*)?$/,
];
/** Hosted servers whose address is the credential, and query parameters that hold a key under another name. */
const KEY_IN_ADDRESS =
  /(?:zapier\.com\/(?:api\/mcp\/s|mcp)\/|infura\.io\/v3\/|alchemy\.com\/v2\/|[?&](?:code|ak)=)([\w=%+-]{20,})/g;
/** A header's or variable's name as a word of its own, with the value in the next. */
const NAME_AS_WORD = /^(?:[A-Z][A-Z\d_]+|Authorization|[Xx](?:-\w+)+)$/;
/** A header that a shell or a client has split at its blanks, up to its value. */
const SPLIT_HEADER = /(?:^|[\s=])([a-z][\w-]*)(?::|[: ] ?(?:bearer|basic|token)) ?$/i;
/** Words, a host or a count: what a setting holds. */
const SETTING_VALUE =
  /^(?:[A-Za-z][a-z]{0,14}|[A-Z]{1,15}|(?:[A-Z][a-z]+)+|[A-Za-z]+(?:[._-][A-Za-z]+)+|\d{1,7})$/;
/** `-p` names a port, a package or a Python far more often than a password. */
const PASSWORD_AFTER_P = /^(?!python|pypy)(?=.*[A-Za-z])(?=.+[A-Z\d!#%^*+])[^\s@/\\:.=-]{6,100}$/;
const CHOSEN_PASSWORD = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[A-Za-z\d!#%^*+]{8,100}$/;
const MIN_UNNAMED_LENGTH = 10;
const MIN_UNNAMED_MIX_LENGTH = 7;

/** The secrets in one variable, header or other value, which may stand under a `name`. */
export function secretsInSetting(text: string, name = ""): SettingSecret[] {
  const found = findSecrets(text).map((match) => ({ ...match, likely: true }));
  for (const each of findAssignments(text)) found.push(...named(each.value, each.start, each.name));
  for (const each of findCommandPasswords(text)) found.push(...named(each.value, each.start));
  const start = schemeLength(text);
  const value = text.slice(start);
  if (isSecretName(name) || (start > 0 && isCredential("token", value)))
    found.push(...named(value, start, name));
  else if (mayBeSecret(value, name)) found.push(precaution(start, value.length));
  for (const login of text.includes("@") ? LOGINS : []) {
    const match = login.exec(text);
    if (match) found.push(...named(match[2] ?? "", match.index + (match[1]?.length ?? 0)));
  }
  for (const { 0: key, index } of text.includes("}") ? text.matchAll(KEY_AS_NAME) : []) {
    if (hasKeyLook(key) && /\d\D+\d/.test(key)) found.push(precaution(index, key.length));
  }
  const all = found.concat(encodedSecrets(text));
  return text.includes("://") ? all.concat(secretsInUrls(text)) : all;
}

/** The secrets in each word of a command line. */
export function secretsInWords(words: readonly string[]): SettingSecret[][] {
  const found = words.map((word, at) => {
    if (namesStoredSecret(words, at)) return [];
    const header =
      SPLIT_HEADER.exec(
        words
          .slice(Math.max(at - 2, 0), at)
          .join(" ")
          .slice(-100),
      )?.[1] ?? "";
    const isItsValue =
      isSecretName(header) && !word.startsWith("-") && schemeLength(`${word} `) <= word.length;
    return isItsValue ? secretsInSetting(word, header) : secretsInWord(word, words[at - 1]);
  });
  for (const { at, start } of passwordsInWords(words))
    found[at]?.push(...named(words[at]?.slice(start) ?? "", start));
  return found;
}

/** The values on a command line that are secrets by more than precaution. */
export function likelySecretsIn(words: readonly string[]): string[] {
  return secretsInWords(words).flatMap((secrets, at) =>
    secrets.flatMap(({ likely, start, end }) => (likely && words[at]?.slice(start, end)) || []),
  );
}

/** The secrets in one word of a command line; the word before it may be the flag that names it. */
export function secretsInWord(word: string, previous = ""): SettingSecret[] {
  const flag = /^--?[A-Za-z][\w.-]*$/.test(previous) && !word.startsWith("-") ? previous : "";
  if (isSecretName(flag)) return secretsInSetting(word, flag);
  // After `docker run -e TOKEN` comes the image, so here the value has to look the part.
  if (NAME_AS_WORD.test(previous) && isSecretName(previous) && /^\w[\w+=-]*$/.test(word) && hasKeyLook(word))
    return secretsInSetting(word, previous);
  const [lead, name = ""] = PAIR.exec(word) ?? [];
  if (lead && (lead.endsWith("=") || CARRIER_FLAG.test(flag) || isSecretName(name))) {
    // A script that opens with an assignment goes on with its command, which is no part of the value.
    const opensScript = SCRIPT_FLAG.test(previous) && /^[A-Z_][A-Z\d_]*=$/.test(lead);
    if (opensScript) return secretsInScript(word);
    const rest = word.slice(lead.length);
    const isCarried = CARRIER_FLAG.test(flag) || !name.startsWith("-");
    const inner = isCarried ? secretsInSetting(rest, name) : secretsInWord(rest.replace(/^-/, "_"), name);
    const isScript = SCRIPT_FLAG.test(previous) && /[\s;&]/.test(rest);
    const inWord = inner.map((each) => ({
      ...shifted(each, lead.length),
      likely: each.likely && !(isScript && /[\s;&]/.test(rest.slice(each.start, each.end))),
    }));
    return inWord.concat(secretsInSetting(word));
  }
  return secretsInSetting(word).concat(unnamedSecrets(word, flag));
}

/** Each value that a script assigns is checked by itself, so that its commands stay in sight. */
function secretsInScript(script: string): SettingSecret[] {
  const assigned = [...script.matchAll(SHELL_ASSIGNMENT)].flatMap(({ 0: whole, 1: name = "", index }) => {
    const written = whole.slice(name.length + 1);
    const quote = /^(["'])(?:(?!\1).)*\1$/s.test(written) ? 1 : 0;
    const offset = index + name.length + 1 + quote;
    return secretsInSetting(written.slice(quote, written.length - quote), name).map((each) =>
      shifted(each, offset),
    );
  });
  return assigned.concat(secretsInSetting(script));
}

/** What only a short flag, or the look of the word itself, gives away. */
function unnamedSecrets(word: string, flag: string): SettingSecret[] {
  if (flag === "-k" && /^[\w-]{20,}$/.test(word) && hasKeyLook(word)) return named(word, 0);
  if (/^-p$/i.test(flag) && PASSWORD_AFTER_P.test(word)) return [precaution(0, word.length)];
  if (/^-p\w*\d/.test(word) && PASSWORD_AFTER_P.test(word.slice(2))) return [precaution(2, word.length - 2)];
  const isOpaque = /^[\w+/=.-]{16,}$/.test(word) && looksRandom(word) && !isOrdinaryValue(word);
  const isChosen = /^-(?:-|[aw]$)/.test(flag) && CHOSEN_PASSWORD.test(word);
  return (isOpaque || isChosen) && !isSettingName(flag) ? [precaution(0, word.length)] : [];
}

function hasKeyLook(value: string): boolean {
  return /\d/.test(value) && looksRandom(value) && !isPlaceholder(value);
}

function named(value: string, start: number, name = ""): SettingSecret[] {
  const fallback = /^\$\{\w+:-([^}]+)\}$/.exec(value)?.[1];
  if (fallback) return named(fallback, start + value.length - fallback.length - 1, name);
  const isReference = /^(?:\$\{[^}]*\}|\$[A-Z_][A-Z\d_]*|%\w+%|<[^>]*>)$/.test(value);
  if (isOrdinaryValue(value) || (isReference && !isPastedInBrackets(value))) return [];
  const isSetting =
    name.endsWith("-stdin") ||
    (isSecretName(name) && isLooseName(name) && SETTING_VALUE.test(value) && !looksRandom(value));
  const isStructure = /^\w+:\/\/|^[{[](?:$|[\s"'\\{[]|.*[}\]]$)/s.test(value);
  const likely =
    value.length >= 6 && !isSetting && !isStructure && !isPlaceholder(value) && !repeatsName(value, name);
  return [{ kind: NAMED_CREDENTIAL, start, end: start + value.length, likely }];
}

/** A name that tells nothing, with a value that is no path, address or sentence. */
function mayBeSecret(value: string, name: string): boolean {
  const isMix = /[A-Za-z]/.test(value) && /\d|.[A-Z].*[a-z]/.test(value.slice(0, MIN_UNNAMED_LENGTH));
  if (
    !name ||
    value.length < (isMix ? MIN_UNNAMED_MIX_LENGTH : MIN_UNNAMED_LENGTH) ||
    /\s|:\/\/|^\$\{/.test(value)
  )
    return false;
  return !isOrdinaryValue(value) && !isSettingName(name);
}

function secretsInUrls(text: string): SettingSecret[] {
  const found: SettingSecret[] = [];
  for (const { index, 0: whole, 1: password = "" } of text.matchAll(URL_PASSWORD)) {
    if (!/^\$\{|^<[^>]*>$/.test(password))
      found.push(precaution(index + whole.length - password.length, password.length));
  }
  for (const { index, 0: whole, 1: key = "" } of text.matchAll(KEY_IN_ADDRESS)) {
    if (hasKeyLook(key)) found.push(...named(key, index + whole.length - key.length));
  }
  for (const { index, 1: authority = "", 2: path = "", 3: query = "" } of text.matchAll(URL_IN_TEXT)) {
    const start = index + "://".length;
    const user = tokenAsUser(authority, text.slice(Math.max(index - 5, 0), index));
    if (user) found.push({ ...precaution(start, user.length), likely: isCredential("key", user) });
    for (const { index: at, 0: segment } of path.matchAll(/[^/]{12,}/g)) {
      if (isOpaqueSegment(segment, path.slice(Math.max(at - 12, 0), at))) {
        found.push(precaution(start + authority.length + at, segment.length));
      }
    }
    for (const { index: at, 1: key = "", 2: value = "" } of query.matchAll(/[?&#;]([^=?&#;]*)=([^&#;]+)/g)) {
      const valueStart = start + authority.length + path.length + at + key.length + 2;
      if (mayBeSecret(value, key)) found.push(precaution(valueStart, value.length));
    }
  }
  return found;
}

/** On the web a user without a password is a token, as is a long user with a dummy password. */
function tokenAsUser(authority: string, scheme: string): string | undefined {
  const [, user = "", password] = /^([^:@]+)(:[^@]*)?@/.exec(authority) ?? [];
  const shortest = /https?$/i.test(scheme) && (password ?? ":") === ":" ? MIN_UNNAMED_MIX_LENGTH : 16;
  return user.length >= shortest && !user.startsWith("${") ? user : undefined;
}

/** Hosted servers often put the key in the path. A commit after `@` and a file name are no keys. */
function isOpaqueSegment(segment: string, before: string): boolean {
  if (/[@{]|\.[a-z]{2,4}$/.test(segment)) return false;
  const isLongMix = segment.length >= 20 && /\d{3}|[A-Z]{3}/.test(segment);
  return isLongMix || looksRandom(segment) || /key|token|secret/i.test(before + segment);
}

function precaution(start: number, length: number): SettingSecret {
  return { kind: NAMED_CREDENTIAL, start, end: start + length, likely: false };
}
