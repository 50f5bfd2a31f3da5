import type { HealthWarning } from "../../model/health.ts";
import { type Facts, foundValue } from "../../model/registry.ts";
import { HOUR_MS } from "../../model/units.ts";
import { formatNumber, listed } from "../../platform/text/phrases.ts";
import { ago } from "../../platform/text/time.ts";
import { idleDays } from "./signals/activity.ts";
import { releaseOf, repositoryOf } from "./signals/part.ts";

const FRESH_MS = 48 * HOUR_MS;
const ABANDONED_DAYS = 365;

export function warningsOf(facts: Facts, now: number): HealthWarning[] {
  return [...releaseWarnings(facts, now), ...repositoryWarnings(facts), ...statusWarnings(facts, now)];
}

function* releaseWarnings(facts: Facts, now: number): Generator<HealthWarning> {
  const release = releaseOf(facts);
  if (!release) {
    if (foundValue(facts.package)?.seized) {
      yield { kind: "seized", message: "The registry removed the package for security reasons." };
    } else if (facts.package && facts.package.status !== "failed") {
      yield { kind: "removed", message: "The registry does not hold this release." };
    }
    return;
  }
  const { version, deprecated, installScripts, publishedAt } = release;
  if (deprecated) {
    const verb = facts.packageTarget?.ecosystem === "pypi" ? "yanked" : "deprecated";
    yield { kind: "deprecated", message: `Its publisher ${verb} version ${version}.`, quote: deprecated };
  }
  if (installScripts.length > 0) {
    yield { kind: "install-script", message: `Installing it runs a script: ${listed(installScripts)}.` };
  }
  if (publishedAt && now - Date.parse(publishedAt) < FRESH_MS) {
    const message = `Version ${version} was published only ${ago(publishedAt, now)}; advisories lag behind.`;
    yield { kind: "fresh-release", message };
  }
}

function* repositoryWarnings(facts: Facts): Generator<HealthWarning> {
  const repository = repositoryOf(facts);
  if (repository?.archived)
    yield { kind: "archived", message: `The repository ${repository.name} is archived.` };
  const source = releaseOf(facts)?.source;
  if (!source || source === "elsewhere") return;
  const backlink = foundValue(facts.backlink);
  const fault =
    facts.repository?.status === "missing"
      ? "it does not exist, is private or was taken down"
      : backlink?.holds === false && backlink.evidence;
  if (fault) {
    const message = `The linked repository ${source.name} does not lead back to the package: ${fault}.`;
    yield { kind: "repository-mismatch", message };
  } else if (backlink && backlink.holds === undefined) {
    const message = `Nothing in the linked repository ${source.name} leads back to the package: ${backlink.evidence}.`;
    yield { kind: "repository-unconfirmed", message };
  }
}

function* statusWarnings(facts: Facts, now: number): Generator<HealthWarning> {
  const days = idleDays(facts, now) ?? 0;
  if (days > ABANDONED_DAYS) {
    yield { kind: "abandoned", message: `No publish or push was seen for ${formatNumber(days)} days.` };
  }
  const entry = foundValue(facts.entry);
  if (entry && entry.status !== "active") {
    const message = `Its MCP Registry entry ${entry.name} is ${entry.status}.`;
    yield { kind: "registry-status", message, quote: entry.statusMessage };
  }
}
