import { isObject, jsonIn, listOf, objectOf } from "../../../model/json.ts";
import type {
  Answer,
  Ecosystem,
  Manifest,
  Repository,
  RepositoryRef,
  RepositoryRelease,
} from "../../../model/registry.ts";
import type { Client } from "../http/client.ts";
import { github } from "../services.ts";
import { countOf, dateOf, wordOf } from "./fields.ts";
import { mcpEvidenceOf, mcpEvidenceOfManifest } from "./package.ts";

export function githubRepository(client: Client, name: string): Promise<Answer<Repository>> {
  return client.ask({ service: github(), path: `/repos/${name}`, read: readRepository });
}

export function latestRelease(client: Client, name: string): Promise<Answer<RepositoryRelease>> {
  return client.ask({
    service: github(),
    path: `/repos/${name}/releases/latest`,
    read: (document) => (isObject(document) ? { tag: wordOf(document.tag_name) ?? "" } : undefined),
  });
}

export function manifestIn(
  client: Client,
  { name, directory }: RepositoryRef,
  ecosystem: Ecosystem,
): Promise<Answer<Manifest>> {
  const file = ecosystem === "npm" ? "package.json" : "pyproject.toml";
  const path = `/repos/${name}/contents/${directory ? `${directory}/` : ""}${file}`;
  return askFile(client, path, ecosystem === "npm" ? readPackageJson : readPyproject);
}

/** The words of a repository's README that could be package names, in lower case. */
export function namesInReadme(client: Client, name: string): Promise<Answer<string[]>> {
  return askFile(client, `/repos/${name}/readme`, (text) => [
    ...new Set(text.toLowerCase().match(/(?:@[\w.-]{1,100}\/)?\w(?:[\w.-]{0,100}\w)?/g)),
  ]);
}

function readRepository(document: unknown): Repository | undefined {
  const repository = objectOf(document);
  const { archived, disabled, license, description, topics } = repository;
  const name = wordOf(repository.full_name);
  if (!name || !/^[\w-]+\/[\w.-]+$/.test(name)) return undefined;
  const spdx = wordOf(objectOf(license).spdx_id)?.replace("NOASSERTION", "of its own") ?? "of its own";
  return {
    name,
    archived: typeof archived === "boolean" ? archived || disabled === true : undefined,
    pushedAt: dateOf(repository.pushed_at),
    stars: countOf(repository.stargazers_count),
    openIssues: countOf(repository.open_issues_count),
    licence: license === null || license === undefined ? license : spdx,
    described: description === undefined ? undefined : Boolean(description),
    mcpEvidence: mcpEvidenceOf([], [name, description, ...listOf(topics)]),
  };
}

function askFile<T>(client: Client, path: string, parse: (text: string) => T): Promise<Answer<T>> {
  function read(document: unknown): T | undefined {
    const { content, encoding } = objectOf(document);
    // "none" marks a file too large to be sent.
    if (typeof content !== "string" || encoding === "none") return undefined;
    return parse(Buffer.from(content, "base64").toString());
  }
  return client.ask({ service: github(), path, read });
}

function readPackageJson(text: string): Manifest {
  const manifest = objectOf(jsonIn(text));
  const isWorkspace = Boolean(manifest.workspaces || manifest.private);
  return { name: wordOf(manifest.name), isWorkspace, mcpEvidence: mcpEvidenceOfManifest(manifest) };
}

function readPyproject(text: string): Manifest {
  const tables = text.split(/^(?=\[)/m);
  const project = tables.find((table) => /^\[(?:project|tool\.poetry)\]/.test(table)) ?? "";
  const quoted = [...project.matchAll(/["']([^"'\n]{1,200})["']/g)].map(([, word = ""]) => word);
  return {
    name: wordOf(/^name {0,9}= {0,9}["']([^"'\n]{1,200})/m.exec(project)?.[1]),
    isWorkspace: tables.some((table) => table.startsWith("[tool.uv.workspace]")),
    mcpEvidence: mcpEvidenceOf(quoted, quoted),
  };
}
