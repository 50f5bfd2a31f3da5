import type { Advisory, Dependencies } from "./health.ts";

// What registries and advisory databases say about a package or a repository.

export type Ecosystem = "npm" | "pypi";

export interface PackageTarget {
  ecosystem: Ecosystem;
  name: string;
  /** A version, range or tag. */
  version?: string;
  /** Whose npm settings apply; the current folder when absent. */
  folder?: string;
  /** A copy on this machine, and where its dependencies are installed. Without a version, it is the target itself. */
  installed?: { version?: string; at: string };
}

export interface RepositoryRef {
  /** `owner/repo` */
  name: string;
  /** Where in a monorepo. */
  directory?: string;
}

export interface RepositoryTarget extends RepositoryRef {
  ecosystem: "github";
  /** The release that a tag names. */
  version?: string;
}

export type Target = PackageTarget | RepositoryTarget;

/** A spelling that `parseTarget` reads back. */
export function formatTarget(target: Target): string {
  if (target.ecosystem === "github" && target.directory) {
    return `${target.name}/tree/${target.version ?? "HEAD"}/${target.directory}`;
  }
  const spec = target.version ? `${target.name}@${target.version}` : target.name;
  return target.ecosystem === "pypi" ? `pypi:${spec}` : spec;
}

export interface Failure {
  status: "failed";
  /** A sentence without its full stop that starts with the service's name. */
  reason: string;
  hint?: string;
}

export interface Found<T> {
  status: "found";
  value: T;
}

/** `missing` is the service's own word that there is no such thing; every doubt is a failure. */
export type Answer<T> = Found<T> | { status: "missing" } | Failure;

export function foundValue<T>(answer: Answer<T> | undefined): T | undefined {
  return answer?.status === "found" ? answer.value : undefined;
}

/** Where a package says that its source is. */
export type SourceLink = RepositoryRef | "elsewhere";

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
  /** The account that published it. */
  publisher?: string;
  /** The file that an installer would fetch, with its digests as `sha512-BASE64`, apart by spaces. */
  archive?: { url: string; integrity: string };
  requirements?: Requirement[];
}

/** A package that another needs. */
export interface Requirement {
  name: string;
  /** A range or a tag; anything else names a source outside the registry. */
  range: string;
  /** The name that npm installs it under, where that is another. */
  alias?: string;
  /** The optional parts of a Python package that it needs. */
  extras?: string[];
  /** The optional part of the requiring package that needs it. */
  forExtra?: string;
  /** An installer goes on without it. */
  isOptional?: boolean;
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
  attestationFailure?: Failure;
}

/** Null is "has none"; undefined is "GitHub does not say". */
export interface Repository {
  /** Its present name, also after a move. */
  name: string;
  archived?: boolean;
  pushedAt?: string;
  stars?: number;
  openIssues?: number;
  licence?: string | null;
  described?: boolean;
  mcpEvidence?: string;
}

export interface RepositoryRelease {
  tag: string;
}

/** A package.json or pyproject.toml in a repository. */
export interface Manifest {
  name?: string;
  /** It holds packages in other folders, or is not itself published. */
  isWorkspace: boolean;
  mcpEvidence?: string;
}

export interface RegistryEntry {
  name: string;
  status: "active" | "deprecated" | "deleted";
  statusMessage?: string;
  repository?: string;
  packages: { ecosystem: string; name: string }[];
}

/** Whether the repository that a package links to leads back to it. */
export interface Backlink {
  /** Absent when the repository gives nothing to go by. */
  holds?: boolean;
  evidence: string;
}

export interface SecurityFacts {
  advisories: Advisory[];
  /** The sources that answered. */
  sources: string[];
  failures: Failure[];
  /** Why an empty list would prove nothing. */
  doubt?: string;
}

/** What the sources said about one target. An absent answer was not asked for. */
export interface Facts {
  target: Target;
  /** The target itself, or the package that a repository publishes. */
  packageTarget?: PackageTarget;
  package?: Answer<PackageFacts>;
  version?: string;
  repository?: Answer<Repository>;
  backlink?: Answer<Backlink>;
  /** These three are asked only when the target is a repository. */
  manifest?: Answer<Manifest>;
  release?: Answer<RepositoryRelease>;
  /** The package that its manifest names, where that links to no source and so may be a stranger's. */
  unlinkedPackage?: PackageTarget;
  entry?: Answer<RegistryEntry>;
  security: SecurityFacts;
  dependencies?: Dependencies;
}
