import { asText, isObject, type JsonObject, listOf, objectOf } from "../../model/json.ts";
import type { App, ServedSkill, Surface } from "../../model/surface.ts";
import { APP_MIME_TYPE } from "../../platform/protocol.ts";

export function skillName({ uri, frontmatter }: ServedSkill): string {
  return asText(objectOf(frontmatter).name) || uri;
}

/** A page need not be in `resources/list`, so the tools' references count too. */
export function appUrisOf({ tools, resources }: Surface): string[] {
  const referenced = tools.flatMap((tool) => [
    uiOf(tool).resourceUri,
    objectOf(tool._meta)["ui/resourceUri"],
  ]);
  const listed = resources
    .filter(({ uri, mimeType }) => uri.startsWith("ui://") || mimeType === APP_MIME_TYPE)
    .map(({ uri }) => uri);
  return [...new Set([...referenced.map(asText), ...listed])].filter(Boolean).sort();
}

/** What a page asks for in its list entry and in its content. Clients differ on which wins, so both count. */
export function appOf(uri: string, declarations: readonly unknown[]): App {
  const all = declarations.map(uiOf);
  const csp = new Map<string, unknown[]>();
  for (const [kind, domains] of all.flatMap((ui) => Object.entries(objectOf(ui.csp))))
    csp.set(kind, [...new Set([csp.get(kind) ?? [], domains ?? []].flat())]);
  const permissions = all
    .flatMap((ui) => Object.entries(objectOf(ui.permissions)))
    .filter(([, asked]) => asked);
  const domain = all.findLast((ui) => ui.domain)?.domain;
  return { uri, csp: Object.fromEntries(csp), permissions: Object.fromEntries(permissions), domain };
}

export function domainsOf({ csp }: App): { kind: string; domain: string }[] {
  return Object.entries(csp).flatMap(([kind, domains]) =>
    listOf(domains).flatMap((domain) => (typeof domain === "string" ? { kind, domain } : [])),
  );
}

function uiOf(holder: unknown): JsonObject {
  return isObject(holder) ? objectOf(objectOf(holder._meta).ui) : {};
}
