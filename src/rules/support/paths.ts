import type { ServerEvidence } from "../../model/evidence.ts";
import type { Subject } from "../../model/finding.ts";
import { normalised } from "../../secrets/credential-files.ts";

export { holdsCredentials } from "../../secrets/credential-files.ts";

const HOME_REFERENCE = /^(?:~|\$HOME|\$\{(?:env:)?(?:HOME|USERPROFILE|userHome)\}|%USERPROFILE%)(?=\/|$)/;
const ANY_HOME = /^(?:\/root|(?:[a-z]:|\/mnt\/[a-z])?\/(?:home|users)(?:\/(?!(?:shared|public)$)[^/]+)?)$/i;

/** Whether a path is the whole disk or a whole home folder, on any system. */
export function breadthOf(path: string, home: string): "root" | "home" | undefined {
  const normal = normalised(path.replaceAll("\\", "/").replace(HOME_REFERENCE, "/home/user"));
  if (/^(?:\/|[a-z]:|\/mnt\/[a-z])$/i.test(normal)) return "root";
  return ANY_HOME.test(normal) || normal === normalised(home) ? "home" : undefined;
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
