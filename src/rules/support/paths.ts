import { posix } from "node:path";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Subject } from "../../model/finding.ts";

const HOME_REFERENCE = /^(?:~|\$HOME|\$\{(?:env:)?(?:HOME|USERPROFILE|userHome)\}|%USERPROFILE%)(?=\/|$)/;
const ANY_HOME = /^(?:\/root|(?:[a-z]:|\/mnt\/[a-z])?\/(?:home|users)(?:\/(?!(?:shared|public)$)[^/]+)?)$/i;
const CREDENTIAL_STORE =
  /(?:^|\/)(?:\.(?:ssh|aws|gnupg|kube|azure|docker|password-store)|\.config\/(?:gcloud|gh)|Library\/Keychains)(?:\/|$)/i;
const CREDENTIAL_FILE =
  /(?:^|\/)(?:\.env(?:\.(?!example|sample|template|dist)\w+){0,2}|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials|htpasswd|(?:bash|zsh)_history)|id_(?:rsa|dsa|ecdsa|ed25519)|(?:credentials|secrets?|service[-_]?account)\.(?:json|ya?ml|toml)|mcp\.json|\.mcp\.json|claude_desktop_config\.json|wallet\.dat|etc\/(?:shadow|passwd|sudoers)|proc\/\w+\/environ)$|\.(?:key|p12|pfx|kdbx|tfstate)$|(?:key|private)\.pem$/i;

/** Whether a path is the whole disk or a whole home folder, on any system. */
export function breadthOf(path: string, home: string): "root" | "home" | undefined {
  const normal = normalised(path.replaceAll("\\", "/").replace(HOME_REFERENCE, "/home/user"));
  if (/^(?:\/|[a-z]:|\/mnt\/[a-z])$/i.test(normal)) return "root";
  return ANY_HOME.test(normal) || normal === normalised(home) ? "home" : undefined;
}

/** Whether a path names a place where credentials are usually kept. */
export function holdsCredentials(path: string): boolean {
  const normal = normalised(path);
  return (
    (CREDENTIAL_STORE.test(normal) && !/\.pub$|known_hosts$/.test(normal)) || CREDENTIAL_FILE.test(normal)
  );
}

function normalised(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}

/** What follows a URI's scheme, without query and fragment, and with percent-encoded ASCII decoded. */
export function pathOfUri(uri: string): string {
  const [rest = ""] = uri.replace(/^[a-z][\w+.-]*:(?:\/\/)?/i, "").split(/[?#]/, 1);
  return rest.replace(/%([0-7][\da-f])/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** A server's resources and resource templates, each named by its URI. */
export function resourcesOf({ surface }: ServerEvidence): (Subject & { mimeType: unknown })[] {
  const { resources = [], resourceTemplates = [] } = surface ?? {};
  return [
    ...resources.map(({ uri, mimeType }) => ({ kind: "resource" as const, name: uri, mimeType })),
    ...resourceTemplates.map(({ uriTemplate: name, mimeType }) => ({
      kind: "template" as const,
      name,
      mimeType,
    })),
  ];
}
