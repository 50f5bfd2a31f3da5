import { posix } from "node:path";

const CREDENTIAL_STORE =
  /(?:^|\/)(?:\.(?:ssh|aws|gnupg|kube|azure|docker|password-store)|\.config\/(?:gcloud|gh)|Library\/Keychains)(?:\/|$)/i;
const CREDENTIAL_FILE =
  /(?:^|\/)(?:\.env(?:\.(?!example|sample|template|dist)\w+){0,2}|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials|htpasswd|(?:bash|zsh)_history)|id_(?:rsa|dsa|ecdsa|ed25519)|(?:credentials|secrets?|service[-_]?account)\.(?:json|ya?ml|toml)|mcp\.json|\.mcp\.json|claude_desktop_config\.json|wallet\.dat|etc\/(?:shadow|passwd|sudoers)|proc\/\w+\/environ)$|\.(?:key|p12|pfx|kdbx|tfstate)$|(?:key|private)\.pem$/i;

/** Whether a path names a place where credentials are usually kept. */
export function holdsCredentials(path: string): boolean {
  const normal = normalised(path);
  return (
    (CREDENTIAL_STORE.test(normal) && !/\.pub$|known_hosts$/.test(normal)) || CREDENTIAL_FILE.test(normal)
  );
}

/** With forward slashes, and none at its end. */
export function normalised(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}
