import { type Facts, foundValue, type Target } from "../../model/registry.ts";
import { collectFacts } from "./collect.ts";
import { Client, type LookupOptions } from "./http/client.ts";

/** A target that its own service does not know, and that no advisory names. */
export interface NotFound {
  reason: string;
  hint: string;
}

/** The facts of each target, in order. */
export async function lookUp(
  targets: Target[],
  options: LookupOptions,
): Promise<{ results: (Facts | NotFound)[]; cachedAt?: string }> {
  const client = new Client(options);
  try {
    const facts = await collectFacts(client, targets);
    return { results: facts.map((each) => notFound(each) ?? each), cachedAt: client.cachedAt };
  } finally {
    client.close();
  }
}

function notFound({ target, repository, package: answer, security }: Facts): NotFound | undefined {
  if (target.ecosystem === "github") {
    const hint =
      "Check the spelling; it may also have been taken down. A private repository needs GITHUB_TOKEN; a package needs --npm or --pypi.";
    return repository?.status === "missing"
      ? { reason: `GitHub has no repository ${target.name}.`, hint }
      : undefined;
  }
  const known = foundValue(answer);
  if (answer?.status === "failed" || known?.release || known?.seized || security.advisories.length > 0)
    return undefined;
  const registry = target.ecosystem === "npm" ? "The npm registry" : "PyPI";
  const [failure] = security.failures;
  const caveat = failure ? ` Whether it was removed as malware could not be checked: ${failure.reason}.` : "";
  if (known) {
    const reason = `${registry} has no version ${target.version ?? "latest"} of ${target.name}.${caveat}`;
    return { reason, hint: `Its latest version is ${known.latestVersion ?? "not known"}.` };
  }
  const hint =
    target.ecosystem === "npm"
      ? "It may have been removed. Check the spelling, or say what is meant: pypi:NAME, or owner/repo."
      : "It may have been removed. Check the spelling.";
  return { reason: `${registry} has no package ${target.name}.${caveat}`, hint };
}
