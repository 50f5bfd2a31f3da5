import type { Advisory } from "../../model/health.ts";
import type { Answer, Failure } from "./http/service.ts";
import type { Manifest, Repository, RepositoryRelease } from "./sources/github.ts";
import type { RegistryEntry } from "./sources/mcp-registry.ts";
import type { PypiFacts } from "./sources/pypi.ts";
import type { PackageTarget, Target } from "./target.ts";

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
  package?: Answer<PypiFacts>;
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
}

/** Facts that are still being gathered. */
export type Subject = Omit<Facts, "security">;
