import type { ComponentSummary } from "../../model/agent.ts";
import { sha256 } from "../../model/hash.ts";
import type { InventoryItem, InventoryKind } from "../../model/inventory.ts";
import type { AuditReport, ServerSummary, SkillSummary } from "../../model/report.ts";
import { canonicalName } from "../launch/specs.ts";

// Identities are made from a finished report alone: it holds no secret, and older reports get the same ones.

export type Identity = Pick<InventoryItem, "id" | "kind" | "name" | "version" | "package" | "detail">;

export type ListedServer = Pick<ServerSummary, "name" | "url" | "runs" | "package" | "image">;
export type ListedComponent = Pick<ComponentSummary, "kind" | "name" | "client" | "detail" | "matcher">;

const ADDRESS = /^([a-z+]+:\/\/)(?:[^/@\s]*@)?([^?#\s]*?)\/?(?:\?[^#\s]*)?(?:#(\S*))?(?: through .*)?$/;
const IMAGE = /^(.*?)(?::([^/@]*))?(?:@(.*))?$/s;
/** The folders of an absolute path; in quotes they may hold blanks. */
const FOLDERS = /(?<=["'])(?:[A-Za-z]:|~)?[\\/][^"']*[\\/]|(?<=^|[\s=])(?:[A-Za-z]:|~)?[\\/]\S*[\\/]/g;

export function addIds({ servers, skills, components }: AuditReport): void {
  for (const server of servers) server.id = serverIdentity(server).id;
  for (const skill of skills) skill.id = skillIdentity(skill).id;
  for (const component of components) component.id = componentIdentity(component).id;
}

/** By what runs, whatever a config calls it. Only a local program goes by its name too. */
export function serverIdentity({ name, url, runs, package: ref, image }: ListedServer): Identity {
  const [, scheme, place, revision] = ADDRESS.exec(url ?? runs ?? "") ?? [];
  if (scheme) {
    const detail = ref && `through ${ref.name}${ref.version ? `@${ref.version}` : ""}`;
    return { ...identity("server", scheme + place), version: revision, package: ref, detail };
  }
  if (ref) {
    const canonical = ref.ecosystem === "pypi" ? canonicalName("pypi", ref.name) : ref.name;
    const version = ref.pinned ? ref.version?.replace(/^[=v]/, "") : ref.version;
    return { ...identity("server", `${ref.ecosystem}:${canonical}`), version, package: ref };
  }
  const [, repository, tag, digest] = (image && IMAGE.exec(image)) || [];
  if (repository) return { ...identity("server", repository), version: digest ?? tag };
  const program = runs?.replace(/^.*[\\/]|\.(?:exe|cmd)$/g, "");
  return identity("server", program ? `${name} (${program})` : name);
}

export function skillIdentity({ name }: Pick<SkillSummary, "name">): Identity {
  return identity("skill", name);
}

/** A hook is what it runs. Another component keeps its id when its value changes. */
export function componentIdentity({ kind, name, client, detail, matcher }: ListedComponent): Identity {
  const portable = (text: string): string => text.replace(FOLDERS, "…/");
  const shown = detail && portable(detail);
  const more = kind === "hook" ? [matcher, shown] : [];
  return { ...identity(kind, `${portable(name)} (${client})`, more), detail: shown };
}

function identity(kind: InventoryKind, name: string, more: unknown[] = []): Identity {
  return { id: `${kind}:${sha256(JSON.stringify([name, ...more])).slice(0, 16)}`, kind, name };
}
