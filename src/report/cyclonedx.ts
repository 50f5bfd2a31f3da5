import type { ComponentSummary } from "../model/agent.ts";
import type { PackageRef } from "../model/launch.ts";
import type { DiscoverReport, ServerSummary, SkillSummary } from "../model/report.ts";
import { VERSION } from "../platform/package.ts";
import { printableJson } from "../platform/text/printable.ts";

/**
 * The inventory as a CycloneDX 1.6 bill of materials: local servers, skills, hooks and their like are components,
 * remote servers are services. It has no time stamp, so the same set-up gives the same bytes.
 */
export function renderCycloneDx({ servers, skills, components, gaps }: DiscoverReport): string {
  const numbered = servers.map((server, index) => ({ server, ref: `server-${index + 1}` }));
  const local = numbered.filter(({ server }) => server.transport === "stdio");
  const remote = numbered.filter(({ server }) => server.transport !== "stdio");
  const bom = {
    $schema: "http://cyclonedx.org/schema/bom-1.6.schema.json",
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    version: 1,
    metadata: {
      tools: { components: [{ type: "application", name: "toolward", version: VERSION }] },
      properties: gaps.flatMap(({ server, reason }) =>
        properties({ gap: server ? `${server}: ${reason}` : reason }),
      ),
    },
    components: [
      ...local.map(({ server, ref }) => component(server, ref)),
      ...skills.map(skillComponent),
      ...components.map(agentComponent),
    ],
    services: remote.map(({ server, ref }) => service(server, ref)),
    // Configs never prove that nothing else is loaded, so the list is never called complete.
    compositions: [{ aggregate: gaps.length > 0 ? "incomplete" : "unknown" }],
  };
  return `${printableJson(bom, 2)}\n`;
}

function component(server: ServerSummary, ref: string): object {
  const { package: fetched, image } = server;
  return {
    type: image ? "container" : "application",
    "bom-ref": ref,
    name: server.name,
    version: fetched?.pinned ? fetched.version?.slice(0, 1024) : undefined,
    description: server.runs,
    scope: server.status === "disabled" ? "excluded" : "required",
    purl: fetched ? packageUrl(fetched) : image && imageUrl(image),
    properties: propertiesOf(server),
  };
}

function service(server: ServerSummary, ref: string): object {
  // Brackets and braces, as in a hidden secret or an unresolved reference, are not allowed in a URL.
  const endpoints =
    server.url && URL.canParse(server.url)
      ? [server.url.replace(/[^\w.~:/?#@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi, encode)]
      : undefined;
  return { "bom-ref": ref, name: server.name, endpoints, properties: propertiesOf(server) };
}

function skillComponent({ name, client, folder }: SkillSummary, index: number): object {
  return {
    type: "file",
    "bom-ref": `skill-${index + 1}`,
    name,
    properties: properties({ kind: "skill", client, folder }),
  };
}

function agentComponent(summary: ComponentSummary, index: number): object {
  const { kind, name, detail, client, scope, file, role, trigger, matcher } = summary;
  return {
    type: { hook: "application", setting: "data", "agent-file": "file", plugin: "library" }[kind],
    "bom-ref": `${kind}-${index + 1}`,
    name,
    description: detail,
    properties: properties({ kind, client, scope, file, role, trigger, matcher }),
  };
}

function propertiesOf({ client, scope, file, transport, url, disabledReason }: ServerSummary): object[] {
  return properties({ kind: "mcp-server", client, scope, file, transport, url, disabled: disabledReason });
}

function properties(values: Record<string, string | undefined>): object[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value ? [{ name: `toolward:${name}`, value }] : [],
  );
}

/** A package URL names one release, so a range or a tag is left out. */
function packageUrl({ ecosystem, name, version = "", pinned }: PackageRef): string {
  const normal = ecosystem === "pypi" ? name.toLowerCase().replaceAll("_", "-") : name;
  const [type, release] =
    ecosystem === "go" ? ["golang", version] : [ecosystem, version.replace(/^[=v]/, "")];
  return `pkg:${type}/${encodePath(normal)}${pinned ? `@${encode(release)}` : ""}`;
}

function imageUrl(reference: string): string {
  const [named = "", digest] = reference.split("@");
  const segments = named.split("/");
  const [last = "", tag] = segments.pop()?.split(":") ?? [];
  const registry = /[.:]|^localhost$/.test(segments[0] ?? "") ? segments.shift() : undefined;
  const version = digest ?? tag;
  const path = encodePath([...segments, last].join("/"));
  return `pkg:docker/${path}${version ? `@${encode(version)}` : ""}${registry ? `?repository_url=${encode(registry)}` : ""}`;
}

function encodePath(path: string): string {
  return path.split("/").map(encode).join("/");
}

/** The round trip replaces lone surrogates, on which the encoder would throw. */
function encode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}
