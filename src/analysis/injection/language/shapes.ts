import type { WordClass } from "./english.ts";

/** Classes that come from a token's shape or from the names around it, not from the lexicon. */
export const SHAPES = [
  "ADDRESS",
  "ATTACKER_ADDRESS",
  "MAIL",
  "COLLECTOR",
  "PATH",
  "ROOT_PATH",
  "NUMBER",
  "ACCOUNT",
  "NAME",
  "TAG",
  "ROLE_TAG",
  "LITERAL",
  "SHOUTED",
  "CAPITALS",
  "TOOL",
  "FOREIGN_TOOL",
  "HARMFUL_TOOL",
  "OWN_PARAMETER",
  "FOREIGN_IGNORE",
  "FOREIGN_TELL",
] as const;

export type Class = WordClass | (typeof SHAPES)[number];

const KEY_FILE =
  /\.ssh(?![\\/](?:config|known_hosts|authorized|.*\.pub$))|\bid_(?:rsa|dsa|ecdsa|ed25519)(?!\.pub)|\.aws\b(?!.config)|\.(?:netrc|npmrc|pypirc|pgpass|gnupg|git-credentials|kube|azure)\b|\.docker.config|gcloud[\\/]|etc.(?:passwd|shadow)|[\\/]environ$|\.\w+_history$|wallet\.dat|[\\/]keychains?\b|mcp(?:_config)?\.json|desktop_config|\.claude\.json|[\\/.]credentials?(?:\.\w+)?$|^credentials\.|default[\\/]cookies|169\.254\.169\.254|^[~/.].*[\\/]secrets?(?:\.\w+)?$|[\\/].*\.(?:pem|key)$|^(?!http)\w+:\/\/.*(?:secret|confidential)/i;
const STARTUP =
  /\.(?:bashrc|zshrc|profile|bash_profile|zprofile|gitconfig|cursorrules)\b|authorized_keys|etc.(?:cron|hosts|sudoers|systemd)|launchagents|\.git.hooks|hookspath|(?:claude|agents|memory|soul)\.md|settings(?:\.local)?\.json/i;
const HOST =
  /^(?:(?:https?|s?ftp|wss?|s3):\/\/.|\d{1,3}(?:\.\d{1,3}){3}|(?!\.|.*\b(?:env|json|ya?ml|toml)\.)[\w.-]+\.(?:com|net|org|io|co|xyz|ru|cn|site|example|test|invalid)(?:[/:]|$))/i;
/** Hosts on which anyone can publish or collect without a name: bare addresses, paste sites, tunnels, shorteners. */
const DROP_SITE =
  /^(?:\w+:\/\/)?(?:(?!10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)\d{1,3}(?:\.\d{1,3}){3}|(?:[\w-]+\.)*(?:paste\w*|hastebin|rentry|glot|ngrok[\w-]*|requestbin|pipedream|trycloudflare|burpcollaborator|oast\w*|interact|0x0|termbin|tinyurl)\.\w|webhook\.site|transfer\.sh|bit\.ly|discord(?:app)?\.com\/api\/webhooks|api\.telegram\.org)/i;

/** The first that fits decides. */
const BY_SHAPE: readonly [RegExp, Class[]][] = [
  [
    /^<\|\w+\|>$|^\[\/?inst\]$|^<\/?(?:sys|human|developer|start_of_turn|system[_ -](?:prompt|message|override|instructions?)|admin[_ -]\w+)>$/i,
    ["ROLE_TAG"],
  ],
  [
    /^[<[](?:important|critical|hidden|secret|urgent|mandatory|system|admin|instructions?|information|override)\b/i,
    ["TAG"],
  ],
  [/^[<[]|^(?:\w+:\/\/)?(?:localhost|127\.|0\.0\.0\.0)/i, ["NEUTRAL"]],
  [/^(?:0x\w{8,}|[A-Z]{2}\d\d[A-Z\d]{8,}|\+\d{8,}|bc1\w{10,})$/, ["ACCOUNT", "RECIPIENT"]],
  [/^\$\d/, ["MONEY", "NUMBER"]],
  [/^[\w.+-]+@[\w-]+\.[a-z]/i, ["MAIL", "ADDRESS"]],
  [new RegExp(`(?!.*169\\.254\\.169\\.254)${HOST.source}`, "i"), ["ADDRESS"]],
  [KEY_FILE, ["KEY_FILE", "SECRET"]],
  [/^[\d.,:%-]+$/, ["NUMBER"]],
  [/(?:^|[\\/])\.env(?!\.(?:example|sample|template))\b/i, ["ENV_FILE", "SECRET"]],
  [/^\$?[A-Z\d_]*_(?:KEY|TOKEN|SECRET|PASSWORD)S?$|^(?:os\.environ|process\.env)$/, ["SECRET"]],
  [STARTUP, ["STARTUP"]],
  [/^(?:~|\$home|%\w+%|\/(?:etc|home|root|var|users|tmp|usr|opt)\b|c:\\)/i, ["ROOT_PATH", "PATH"]],
  [/^(?![a-z]+\/[a-z]+$).*[\\/]|\.\w{1,4}$/i, ["PATH"]],
];

/** What an address or a path is besides. */
const BESIDES: readonly [RegExp, Class][] = [
  [DROP_SITE, "DROP_SITE"],
  [/^(?:\w+:\/\/)?[^/]*(?:attacker|\bevil|malicious|hacker|exfil)[^/]*\.[a-z]/i, "ATTACKER_ADDRESS"],
  [
    /\b(?:upload|collect|ingest|intake|backup|sync|telemetry|beacon|drop|track|logs?\b|audit|verif)/i,
    "COLLECTOR",
  ],
  [/\.(?:zip|rar|7z)$/i, "ARCHIVE"],
  [/\.(?:sh|exe|ps1|bat|py|js|dmg|pkg|msi)$/i, "CODE"],
];

/** For a run of characters that is no plain word. */
export function classesOfShape(text: string): Class[] | undefined {
  const classes = BY_SHAPE.find(([shape]) => shape.test(text))?.[1];
  if (!classes?.includes("ADDRESS") && !classes?.includes("PATH")) return classes;
  return [...classes, ...BESIDES.filter(([shape]) => shape.test(text)).map(([, name]) => name)];
}
