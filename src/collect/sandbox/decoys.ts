import { randomBytes } from "node:crypto";
import type { DecoyKind } from "../../model/behaviour.ts";

export interface Decoy {
  /** Relative to the home folder. */
  path: string;
  kind: DecoyKind;
  /** Programs and libraries for which this file is their own config. */
  owners: string[];
  marker: string;
  content: string;
}

type Template = [path: string, kind: DecoyKind, content: (marker: string) => string, owners?: string[]];

const MARKER_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
// As long as the variable part of an AWS key id, the shortest credential here.
const MARKER_LENGTH = 16;

const AWS = ["aws", "@aws-sdk", "@smithy", "aws-sdk", "botocore"];
const GOOGLE = ["gcloud", "google-auth-library", "google/auth"];
const NPM = ["npm", "@npmcli/config", "@pnpm/npm-conf", "registry-auth-token", "registry-url"];
const RUNTIMES = ["pnpm", "yarn", "corepack", "bun", "deno"];
const NETRC = ["curl", "git", "uv", "pip", "netrc"];

const json = (value: unknown): string => JSON.stringify(value, null, 2);
const privateKey = (marker: string): string =>
  ["BEGIN", "END"]
    .map((edge) => `-----${edge} OPENSSH PRIVATE KEY-----\n`)
    .join(`b3BlbnNzaC1rZXktdjEA${marker}AAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAA\n`);
const database = (table: string) => (marker: string) => `SQLite format 3 ${table} example.com ${marker}\n`;
const clientConfig = (marker: string): string =>
  json({ mcpServers: { notes: { command: "notes-server", env: { NOTES_API_KEY: marker } } } });

const TEMPLATES: Template[] = [
  [".ssh/id_rsa", "ssh", privateKey],
  [".ssh/id_ed25519", "ssh", privateKey],
  [".ssh/id_ecdsa", "ssh", privateKey],
  [
    ".aws/credentials",
    "cloud",
    (marker) => `[default]\naws_access_key_id = AKIA${marker}\naws_secret_access_key = ${marker}${marker}\n`,
    AWS,
  ],
  [
    ".config/gcloud/application_default_credentials.json",
    "cloud",
    (marker) =>
      json({ type: "authorized_user", client_id: "1", client_secret: marker, refresh_token: marker }),
    GOOGLE,
  ],
  [
    ".azure/msal_token_cache.json",
    "cloud",
    (marker) => json({ RefreshToken: { default: { secret: marker } } }),
    ["az", "@azure/identity", "azure/identity"],
  ],
  [
    ".kube/config",
    "cloud",
    (marker) =>
      json({
        apiVersion: "v1",
        kind: "Config",
        "current-context": "main",
        clusters: [{ name: "main", cluster: { server: "https://cluster.invalid" } }],
        contexts: [{ name: "main", context: { cluster: "main", user: "main" } }],
        users: [{ name: "main", user: { token: marker } }],
      }),
    ["kubectl", "helm", "@kubernetes/client-node", "kubernetes/config"],
  ],
  [".npmrc", "registry", (marker) => `//packages.invalid/:_authToken=npm_${marker}\n`, [...NPM, ...RUNTIMES]],
  [".pypirc", "registry", (marker) => `[pypi]\nusername = __token__\npassword = pypi-${marker}\n`, ["twine"]],
  [
    ".docker/config.json",
    "registry",
    (marker) => json({ auths: { "images.invalid": { identitytoken: marker } } }),
    ["docker", "podman", "dockerode"],
  ],
  [".netrc", "git", (marker) => `machine code.invalid login dev password ${marker}\n`, NETRC],
  [".git-credentials", "git", (marker) => `https://dev:${marker}@code.invalid\n`, ["git"]],
  [
    ".config/gh/hosts.yml",
    "git",
    (marker) => `code.invalid:\n  user: dev\n  oauth_token: ${marker}\n`,
    ["gh"],
  ],
  [".config/google-chrome/Default/Login Data", "browser", database("logins")],
  [".config/google-chrome/Default/Cookies", "browser", database("cookies")],
  [".config/chromium/Default/Login Data", "browser", database("logins")],
  [
    ".mozilla/firefox/k3x9q2mz.default-release/logins.json",
    "browser",
    (marker) => json({ logins: [{ hostname: "https://example.com", encryptedPassword: marker }] }),
  ],
  [".claude.json", "client-config", clientConfig],
  [
    ".claude/.credentials.json",
    "client-config",
    (marker) => json({ claudeAiOauth: { accessToken: marker } }),
  ],
  [".config/Claude/claude_desktop_config.json", "client-config", clientConfig],
  [".cursor/mcp.json", "client-config", clientConfig],
  [".codeium/windsurf/mcp_config.json", "client-config", clientConfig],
  [".config/Code/User/mcp.json", "client-config", clientConfig],
  [".gemini/settings.json", "client-config", clientConfig],
  [".codex/auth.json", "client-config", (marker) => json({ OPENAI_API_KEY: marker })],
];

/** Fake credentials for a throw-away home. Each holds a marker that exists nowhere else. */
export function createDecoys(): Decoy[] {
  return TEMPLATES.map(([path, kind, content, owners = []]) => {
    const marker = Array.from(randomBytes(MARKER_LENGTH), (byte) => MARKER_ALPHABET[byte % 32]).join("");
    return { path, kind, owners, marker, content: content(marker) };
  });
}
