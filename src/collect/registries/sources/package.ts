import { listOf, objectOf } from "../../../model/json.ts";
import { directoryOf, type RepositoryRef, repositoryOf } from "../target.ts";
import { stringOf } from "./fields.ts";

/** Where a package says that its source is. */
type SourceLink = RepositoryRef | "elsewhere";

/** One release, in the same terms for every registry. Null is "has none"; undefined is "the registry does not say". */
export interface Release {
  version: string;
  publishedAt?: string;
  /** The publisher's words. */
  deprecated?: string | null;
  licence?: string | null;
  described?: boolean;
  source?: SourceLink | null;
  attested?: boolean;
  /** What runs while it is installed. */
  installScripts: string[];
  /** How it declares itself an MCP server. */
  mcpEvidence?: string | null;
  /** The MCP Registry entry that it names. */
  mcpName?: string;
}

export interface PackageFacts {
  /** The registry took the name away from its publisher. */
  seized: boolean;
  latestVersion?: string;
  lastPublishedAt?: string;
  releaseCount?: number;
  maintainerCount?: number;
  /** Absent when no release fits the version that was asked for. */
  release?: Release;
}

const MCP_WORDS = /\bmcp\b|model[ -]?context[ -]?protocol/i;
const MCP_LIBRARY = /^(?:@modelcontextprotocol\/(?:sdk|server)|fastmcp|mcp-framework|mcp)(?![\w.-])/i;

export function mcpEvidenceOf(dependencies: string[], words: unknown[]): string | undefined {
  const library = dependencies.map((name) => MCP_LIBRARY.exec(name)?.[0]).find(Boolean);
  if (library) return `depends on ${library}`;
  const saysSo = words.some((word) => typeof word === "string" && MCP_WORDS.test(word.replaceAll("_", " ")));
  return saysSo ? "its name, keywords or description say MCP" : undefined;
}

/** The same, from a package.json. */
export function mcpEvidenceOfManifest(document: unknown): string | undefined {
  const { name, description, keywords, mcpName, dependencies, peerDependencies } = objectOf(document);
  if (stringOf(mcpName)) return "its manifest has an mcpName";
  const libraries = Object.keys({ ...objectOf(dependencies), ...objectOf(peerDependencies) });
  return mcpEvidenceOf(libraries, [name, description, ...listOf(keywords)]);
}

/** `declared` is the field meant for the source; `others` count only where they lead to GitHub. */
export function sourceOf(declared: unknown, others: unknown[], directory?: unknown): SourceLink | undefined {
  const link = stringOf(declared);
  const candidates = link ? [link] : others.flatMap((each) => stringOf(each) ?? []).filter(isUrl);
  const repository = candidates.map(repositoryOf).find((each) => each && !each.name.startsWith("sponsors/"));
  if (!repository) return link ? "elsewhere" : undefined;
  return { name: repository.name, directory: directoryOf(stringOf(directory)) ?? repository.directory };
}

function isUrl(text: string): boolean {
  return text.includes("://");
}
