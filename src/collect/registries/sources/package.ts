import { listOf, objectOf } from "../../../model/json.ts";
import type { SourceLink } from "../../../model/registry.ts";
import { directoryOf, repositoryOf } from "../target.ts";
import { stringOf } from "./fields.ts";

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
  const candidates = link
    ? [link]
    : others.map((each) => stringOf(each) ?? "").filter((each) => each.includes("://"));
  const repository = candidates.map(repositoryOf).find((each) => each && !each.name.startsWith("sponsors/"));
  if (!repository) return link ? "elsewhere" : undefined;
  return { name: repository.name, directory: directoryOf(stringOf(directory)) ?? repository.directory };
}

/** A digest in hex, in the form of Subresource Integrity. Empty without one. */
export function integrityOf(algorithm: string, hex: unknown): string {
  return typeof hex === "string" ? `${algorithm}-${Buffer.from(hex, "hex").toString("base64")}` : "";
}
