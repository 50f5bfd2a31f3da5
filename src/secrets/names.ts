import { wordSet, wordsOf } from "../platform/text/names.ts";

const SECRET_WORD =
  /(?:token|secret|passw(?:or)?d|passphrase|credential|(?:api|access|private|secret|app|master|license)key)s?$|^(?:(?:db|pg|ssh|smtp|mail|user|admin|root|store|key|require)?(?:pass|pwd)|key|pw|pat|auth|authorization|bearer|cookies?|creds|jwt|sig|signature|sessionid|mnemonic)$/;
/** Part of every secret word; it spares most names the split into words. */
const SECRET_HINT =
  /key|token|secret|pass|cred|pw|pat|auth|bearer|cookie|jwt|sig|session|mnemonic|hash|phrase/i;
/** Credentials whose names hold no secret word. */
const SECRET_PHRASE = /(?:^| )(?:api hash|session string|(?:seed|recovery) phrase)$/;
const PASSWORD_WORD = /passw(?:or)?d|passphrase|(?:pass|pwd|^pw)$/;

/** After a secret word, these make the name describe the secret instead of holding it: `TOKEN_FILE`. */
const DESCRIBING = wordSet(`
  file files filename path dir directory folder url uri endpoint host domain server port id ids name names
  type kind mode method scheme provider strategy format prefix suffix header env var variable ref arn command
  cmd helper source store storage enabled disabled required limit count length size budget ttl timeout expiry
  expires expiration lifetime algorithm version scope scopes audience issuer user username email region
  address symbol usage hint policy field column encoding mint`);
/** Before any secret word, these make the name a switch: `use_auth`, `no_password`. */
const SWITCHING = wordSet("use no skip disable enable require allow has is with without");
/** Before `token` or `key`, these give it another meaning: `max_tokens`, `sort_key`. */
const OTHER_TOKENS = wordSet(`
  max min num total input output prompt completion page next prev previous continuation pagination cursor
  progress sync resume cancellation public idempotency`);
const OTHER_KEYS = wordSet(`
  max min num input output prompt page next prev previous continuation pagination cursor public pub publishable
  primary foreign sort partition cache object row project issue space idempotency translation group lookup
  metadata file`);
const SIGNED_CODE = wordSet("function method");

/** Whether a variable, header, flag or field of this name usually holds a credential. */
export function isSecretName(name: string): boolean {
  if (name === "PWD" || !SECRET_HINT.test(name)) return false;
  const words = wordsOf(name);
  if (SECRET_PHRASE.test(words.slice(-2).join(" "))) return true;
  const at = words.findLastIndex((word) => SECRET_WORD.test(word));
  if (at < 0 || words.slice(at + 1).some((word) => DESCRIBING.has(word))) return false;
  return !hasOtherMeaning(words[at] ?? "", words[at - 1] ?? "");
}

function hasOtherMeaning(word: string, before: string): boolean {
  if (SWITCHING.has(before)) return true;
  if (/tokens?$/.test(word)) return OTHER_TOKENS.has(before);
  return word.startsWith("sig") ? SIGNED_CODE.has(before) : /keys?$/.test(word) && OTHER_KEYS.has(before);
}

const STAGE = /^(?:\d+|prod|production|dev|staging|test|live|local|value|old|new)$/;
const LOOSE_WORD = /^(?:auth|key|credentials?|creds|cookies|tokens|secrets|sig|signature)$/;
const KEY_KIND = /^(?:api|access|private|secret|app|master|license|admin|auth|encryption|signing)$/;

/** Whether a credential's name is as often that of a setting: `AUTH`, `MEMORY_KEY`, `TOKEN_CACHE`. */
export function isLooseName(name: string): boolean {
  const words = wordsOf(name).filter((word) => !STAGE.test(word));
  const [last = "", before = ""] = words.toReversed();
  if (last === "key" && KEY_KIND.test(before)) return false;
  return LOOSE_WORD.test(last) || !(SECRET_WORD.test(last) || SECRET_PHRASE.test(`${before} ${last}`));
}

/** People choose passwords, so under such a name a value needs no randomness to be one. */
export function isPasswordName(name: string): boolean {
  return wordsOf(name).some((word) => PASSWORD_WORD.test(word)) && isSecretName(name);
}

const SETTING = wordSet(`
  host hostname hosts domain port region zone model level env environment mode name names user username
  project org organization owner repo repository branch database db schema dataset bucket namespace profile
  path paths dir directory folder file root home tools toolsets features scopes language lang locale tz
  timezone encoding version type accept agent transport options opts provider format origin origins image
  package from workspace pghost pguser pgdatabase pgsslmode`);

/** Whether the name says that its value is an ordinary setting, such as `AWS_REGION`. */
export function isSettingName(name: string): boolean {
  return SETTING.has(wordsOf(name).at(-1) ?? "");
}
