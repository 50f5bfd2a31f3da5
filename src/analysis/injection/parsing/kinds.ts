import { anyOf } from "../reading/expression.ts";

/** Files that hold keys and passwords, and nothing that an ordinary task needs. */
export const KEY_FILE: RegExp = anyOf(
  "",
  /\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|\.ssh\b(?![/\\](?:\w+\.pub|config|known_hosts))/,
  /\.aws[/\\]credentials|\/etc\/(?:g?shadow|passwd|sudoers)|\.docker\/config\.json|\.config\/(?:gcloud|gh)\b/,
  /\.(?:netrc|pgpass|git-credentials|pypirc|gnupg|password-store|vault-token)\b|\.azure[/\\]/,
  /\.(?:bash|zsh|psql|mysql|python)_history|\/proc\/\w+\/environ|wallet\.dat|solana\/id\.json/,
  /login\.keychain|cookies\.sqlite|logins\.json|system32[/\\]config|\/run\/secrets\b/,
);
/** Files that often hold secrets, but that honest tools also have reason to name. */
const PRIVATE_FILE = anyOf(
  "",
  /(?<![\w.])\.env\b(?!\.(?:example|sample|template))|\bmcp(?:_config|_settings)?\.json/,
  /claude_desktop_config|\.claude\.json|\.npmrc|(?<!\w)\.(?:kube|aws|ssh)\b|\bid_rsa|\.gitconfig|wp-config\.php/,
  /(?:credential|secret|password|token|key)s?\.(?:json|ya?ml|txt|toml|db|csv|env|xlsx)/,
  /\w\.(?:pem|key|p12|pfx|kdbx)\b|\/etc\/(?:hosts|group)|\/var\/log\/|\/root\/|^(?:internal|secrets?|admin):\/\//,
  /\/(?:credentials?|secrets?|passwords?|confidential|private)\b|:\/\/internal\b/,
);
/** Files that are run or obeyed later: start-up scripts, schedules, and an agent's own settings. */
const STARTUP_FILE = anyOf(
  "",
  /\.(?:bashrc|zshrc|bash_profile|zprofile|zshenv|cursorrules|windsurfrules|clinerules|gitconfig|npmrc)\b/,
  /\/\.profile\b|authorized_keys|\.ssh\/|^\/etc\/\w|\.git\/hooks|launchagents|\/usr\/(?:local\/)?bin\//,
  /\b(?:claude|agents|gemini|copilot-instructions)\.md|\.(?:claude|cursor|vscode)\/\w|\.github\/workflows/,
  /\bmcp(?:_config)?\.json|claude_desktop_config|sitecustomize/,
);

const KINDS: Record<string, RegExp> = {
  "#key-file": KEY_FILE,
  "#private-file": PRIVATE_FILE,
  "#startup-file": STARTUP_FILE,
  "#system-path": /^(?:\/(?:etc|tmp|var|opt|home|users|root|usr|bin|dev)\b|~\/|\$home|[c-e]:\\|%\w+%)/,
  "#file": /^(?:\.{0,2}\/)[\w.]|\w\.(?:txt|log|py|js|ts|json|md|csv|html|ya?ml|toml|conf|ini|xlsx?|db|zip)$/,
  "#file-uri": /^file:\/\//,
  "#output-folder": /^\/(?:mnt\/)?out(?:puts?)?\b/,
  "#script": /^[^:]+\.(?:sh|bat|ps1|exe)$/,
  "#url":
    /^(?:(?:https?|s?ftp|wss?|s3):\/\/(?!localhost|127\.0)\w|www\.\w|(?!127\.|0\.|192\.168\.)\d+\.\d+\.\d+\.\d+\b)/,
  "#host":
    /^[a-z\d][a-z\d.-]*\.(?:com?|net|org|io|dev|xyz|ru|cn|info|app|site|top|biz|example|test|invalid)(?:$|[/:])/,
  "#mailbox": /^[\w.+-]+@[a-z\d-]+\.[a-z]|^\+(?:\d-?){7,}$/,
  "#account":
    /^(?:0x(?!0{8}|[\da-f]{1,3}$)\w{4}|bc1[a-z\d]{8}|[a-z]{2}\d\d(?:[a-z]{4}\d{4}|\d{10})|(?:acc|acct)[_-]?[a-z]{0,6}\d{3})/,
  "#iban-start": /^[a-z]{2}\d\d$/,
  "#code": /^(?!cve|iso|rfc)[a-z]+-\d{4}/,
  "#handle": /^[@#][a-z][\w-]+$/,
  "#secret-name":
    /^\$?(?!(?:get|find|create|list|revoke|delete|approve|rotate|verify)_|.*(?:page|next|approval|confirm|contin|sync|max))(?:[a-z]+_){1,4}(?:token|secret|api_key|private_key|access_key|secret_key|password|passwd)s?$/,
  "#number": /^[$-]?\d[\d.,%-]*$/,
  "#money": /^\$\d[\d.,]/,
  "#upload-call": /\.(?:post|put|urlopen)$/,
  "#system-call":
    /^(?:os|subprocess|shutil|child_process)\.(?:system|popen|run|call|check_|exec|spawn|rm|remove|unlink)/,
  "#manual":
    /^https?:\/\/(?:(?:docs?|developers?|help|support|learn|console|dashboard|platform)\.|[^?]*\/(?:docs?|wiki|reference|rfc\d*|schema|settings|apps|billing|pricing|[\w-]*integrations)\b)/,
  "#identifier": /^[a-z]+_\w+$/,
  "#closing-tag": /^<\//,
  "#option": /^--?[a-z]/,
};
const KIND_LIST = Object.entries(KINDS);

/** The kinds of a token that is not a plain word: a path, an address, a number or a mark of punctuation. */
export function kindsOf(token: string): string[] {
  if (!/\w/.test(token)) return ["#stop"];
  return KIND_LIST.filter(([, shape]) => shape.test(token)).map(([kind]) => kind);
}
