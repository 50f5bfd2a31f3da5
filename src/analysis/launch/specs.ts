import type { PackageRef, Runs } from "../../model/launch.ts";
import type { Ecosystem } from "../../model/registry.ts";
import { isPath, isWebAddress, splitOnce } from "./step.ts";

const EXACT_SEMVER = /^[=v]?\d+\.\d+\.\d+(?:-[\w.-]+)?(?:\+[\w.-]+)?$/;
const EXACT_PYTHON_VERSION = /^v?\d[\w.!+-]*$/;
const COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
const GIT_ADDRESS = /^(?:git\+|git:|git@|ssh:|github:|gitlab:|bitbucket:|gist:)/i;
const REPOSITORY_PAGE = /^https?:\/\/(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/]+\/?$|\.git$/i;
const PYTHON_REQUIREMENT = /^([A-Za-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(.*)$/s;

/** What `npx SPEC` fetches. */
export function npmSpec(spec: string): Runs {
  const bare = spec.replace(/^(?:@?[\w./-]+@)?(?=(?:npm|jsr|git\+\w+|github|https?|file):)/, "");
  if (isPath(bare) || bare.startsWith("file:")) return { kind: "script", path: bare.replace(/^file:/, "") };
  const [address, ref] = splitOnce(bare, "#");
  if (GIT_ADDRESS.test(address) || REPOSITORY_PAGE.test(address)) return gitSource(address, ref);
  if (isWebAddress(bare)) return { kind: "download", url: bare };
  if (/\.(?:tgz|tar\.gz)$/.test(bare)) return { kind: "script", path: bare };
  if (/^[\w.-]+\/[\w.-]+$/.test(address)) return gitSource(`github:${address}`, ref);

  const ecosystem = bare.startsWith("jsr:") ? "jsr" : "npm";
  const named = bare.replace(/^(?:npm|jsr):\/?/, "");
  const [, name = named, version] = /^((?:@[^/@]+\/)?[^/@]+)(?:@([^/]*))?/.exec(named) ?? [];
  return packageSource(spec, { ecosystem, name, version, pinned: EXACT_SEMVER.test(version ?? "") });
}

/** What `uvx SPEC` or `pipx run SPEC` fetches. */
export function pythonSpec(spec: string): Runs {
  const [, name, constraint = ""] = PYTHON_REQUIREMENT.exec(spec.trim()) ?? [];
  const source = /^@\s*[a-z+]+:/.test(constraint) ? constraint.slice(1).trim() : spec;
  if (GIT_ADDRESS.test(source)) return pythonGitSource(source);
  if (isWebAddress(source)) return { kind: "download", url: source };
  if (!name || /^file:|[\\/]|\.(?:py|whl|tar\.gz)$/.test(source)) return { kind: "script", path: source };

  const version = splitOnce(constraint, ";")[0]
    .replace(/^(?:@|===?)/, "")
    .trim();
  const pinned = EXACT_PYTHON_VERSION.test(version);
  return packageSource(spec, { ecosystem: "pypi", name, version, pinned });
}

function pythonGitSource(source: string): Runs {
  const [address] = splitOnce(source, "#");
  // An `@` before the path belongs to the login, not to the revision.
  const at = address.indexOf("@", Math.max(address.indexOf("/", address.indexOf("//") + 2), 4));
  return at < 0 ? gitSource(address) : gitSource(address.slice(0, at), address.slice(at + 1));
}

function packageSource(spec: string, { version, ...rest }: PackageRef): Runs {
  return { kind: "package", package: version ? { ...rest, version } : rest, spec };
}

function gitSource(address: string, ref?: string): Runs {
  const url = address
    .replace(/^git\+/, "")
    .replace(/^(github|gitlab):/, "https://$1.com/")
    .replace(/^bitbucket:/, "https://bitbucket.org/");
  return { kind: "git", url, ref, pinned: COMMIT.test(ref ?? "") };
}

/** PyPI takes any case, and any run of `-`, `_` and `.`, for the same name. */
export function canonicalName(ecosystem: Ecosystem, name: string): string {
  return ecosystem === "pypi" ? name.toLowerCase().replace(/[-_.]+/g, "-") : name;
}
