import { SCHEMES } from "../../analysis/health/versions.ts";
import { canonicalName } from "../../analysis/launch/specs.ts";
import { ToolwardError } from "../../model/errors.ts";
import type {
  Ecosystem,
  PackageTarget,
  RepositoryRef,
  RepositoryTarget,
  Target,
} from "../../model/registry.ts";
import { findTokens } from "../../secrets/tokens.ts";

export type TargetKind = Target["ecosystem"];

const MAX_TARGET_LENGTH = 500;
const COMMON_WORD = /^(?:mcp|servers?|js|ts|py)$/;
const GITHUB_URL =
  /^(?:github:|(?:git\+)?(?:(?:https?|git|ssh):\/\/)?(?:[^@/\s]+@)?(?:www\.)?github\.com(?::\d+\/|[:/]))/i;
const REPOSITORY = /^([a-z\d][\w-]*)\/([\w.-]+?)(?:\.git)?(?:@[^/]*)?(?:\/(.*))?$/i;
const REVISION = /(?:[@#]|\/(?:tree|blob|releases\/tag)\/)(v?\d[^/?#]*)/;
const NPM_SPEC = /^((?:@[\w~-][\w.~-]*\/)?[a-z\d_~][\w.~-]*)(?:@([\w.+~^<>=|* -]*))?$/i;
const PYPI_SPEC = /^([a-z\d][\w.-]*)(?:\[[\w,. -]*\])?(?: *(?:@|(?=[=<>~!]))([\w.+!~<>=,* -]+))?$/i;

/** Reads a target as typed. `kind` settles what the spelling leaves open. */
export function parseTarget(typed: string, kind?: TargetKind): Target {
  // A name is sent to registries, and kept in the history.
  if (findTokens(typed.trim()).some(({ start, end }) => end - start === typed.trim().length))
    throw new ToolwardError(
      "usage",
      "That is a token, not a package.",
      "Give a package's name or a repository.",
    );
  const text = typed.trim();
  const prefix = /^(npm|pypi):/i.exec(text)?.[1]?.toLowerCase() as Ecosystem | undefined;
  const stated = prefix ?? (GITHUB_URL.test(text) ? "github" : undefined);
  if (kind && stated && kind !== stated) {
    throw new ToolwardError(
      "usage",
      `--${kind} contradicts the target, which is on ${stated}.`,
      "Leave it out.",
    );
  }
  const rest = prefix ? text.slice(prefix.length + 1) : text;
  const ecosystem = kind ?? stated ?? (/^[^@]+\//.test(rest) ? "github" : "npm");
  const target = rest.length <= MAX_TARGET_LENGTH ? readTarget(rest, ecosystem) : undefined;
  if (target) return target;
  // The text is not repeated: a URL may hold a credential.
  throw new ToolwardError(
    "usage",
    "The target is neither a GitHub repository nor a package name.",
    "Give owner/repo, a GitHub URL, an npm name such as @scope/name@1.2.3, or pypi:NAME.",
  );
}

function readTarget(text: string, ecosystem: TargetKind): Target | undefined {
  if (ecosystem === "github") return repositoryTarget(text, REVISION.exec(text.replace(GITHUB_URL, ""))?.[1]);
  const spec = ecosystem === "npm" && /^[\w-]+\//.test(text) ? `@${text}` : text;
  const [, name, version] = (ecosystem === "npm" ? NPM_SPEC : PYPI_SPEC).exec(spec) ?? [];
  if (!name) return undefined;
  return {
    ecosystem,
    name: canonicalName(ecosystem, name),
    version: version?.replace(/^== *(?=[^=*,]+$)/, "").trim() || undefined,
  };
}

/** A package that a config or a manifest names, if a registry could hold it. */
export function packageTarget(ecosystem: Ecosystem, name: string, version = ""): PackageTarget | undefined {
  const spec = version ? `${name}@${version}` : name;
  return spec.length <= MAX_TARGET_LENGTH
    ? (readTarget(spec, ecosystem) as PackageTarget | undefined)
    : undefined;
}

/** Only a revision that is a version says which release is meant; a branch or a commit does not. */
export function repositoryTarget(link: string, revision = ""): RepositoryTarget | undefined {
  const repository = repositoryOf(link);
  return repository && { ecosystem: "github", ...repository, version: SCHEMES.npm.exact(revision) };
}

/** The GitHub repository that a URL or an `owner/repo` names. */
export function repositoryOf(link: string): RepositoryRef | undefined {
  const path = link.slice(0, MAX_TARGET_LENGTH).replace(GITHUB_URL, "").split(/[#?]/)[0] ?? "";
  const [, owner, repo, rest = ""] = REPOSITORY.exec(path) ?? [];
  if (!owner || !repo || /^\.+$/.test(repo)) return undefined;
  return { name: `${owner}/${repo}`, directory: directoryOf(/^tree\/[^/]+\/(.+)/.exec(rest)?.[1]) };
}

/** A folder within a repository. It becomes part of a request, so it cannot climb out. */
export function directoryOf(path: string | undefined): string | undefined {
  const steps = path?.split("/").filter((step) => step !== "" && step !== ".") ?? [];
  const isPlain = steps.every((step) => /^[\w@.+-]+$/.test(step) && step !== "..");
  return steps.length > 0 && isPlain ? steps.join("/") : undefined;
}

/** The words that set a package or repository apart from other MCP servers, without its scope or owner. */
export function distinctiveWords(name: string): string[] {
  const words = name
    .slice(name.indexOf("/") + 1)
    .toLowerCase()
    .split(/[-_.]/);
  return words.filter((word) => word && !COMMON_WORD.test(word));
}
