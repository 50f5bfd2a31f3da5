import { secretsOfComponents } from "../analysis/agent/secrets.ts";
import { discoverConfigs } from "../collect/discover/discover.ts";
import type { ConfigFile, DeclaredServer } from "../model/declared.ts";
import { formatPath } from "../model/json.ts";
import type { Gap } from "../model/location.ts";
import type { Redacted } from "../model/redacted.ts";
import type { DiscoverReport } from "../model/report.ts";
import { listed } from "../platform/text/phrases.ts";
import { redactorFor } from "../secrets/known.ts";
import { alsoHiding } from "../secrets/redactor.ts";
import {
  shownGap,
  shownPlaces,
  summariseComponents,
  summariseServer,
  summariseSkill,
} from "./audit-report/display.ts";

export interface DiscoverOptions {
  /** Config files and project folders. Without any: every client's user-level config and the current folder. */
  paths?: string[];
  /** With `paths`, read the user-level configs too. */
  user?: boolean;
  /** Folders that the search stays out of. */
  exclude?: string[];
}

/** Lists the configured servers, skills, hooks, settings, instruction files and plugins. It only reads files. */
export async function discover(options: DiscoverOptions = {}): Promise<Redacted<DiscoverReport>> {
  const { paths, user, exclude } = options;
  const { servers, configs, skills, agent, gaps, searched } = await discoverConfigs({
    paths,
    user,
    exclude,
    agent: true,
  });
  const components = agent?.components ?? [];
  return alsoHiding(redactorFor(servers), secretsOfComponents(components)).report<DiscoverReport>({
    schemaVersion: 1,
    servers: servers.map((each) => summariseServer(each, each.disabled ? "disabled" : "not-started")),
    skills: skills.map(summariseSkill),
    components: summariseComponents(components),
    gaps: [...gaps, ...duplicateGaps(configs), ...servers.flatMap(unresolvedGap)].map(shownGap),
    searched: shownPlaces(searched),
  });
}

/** The earlier value may be a server that the list lacks. In an audit, a rule reports this. */
function duplicateGaps(configs: readonly ConfigFile[]): Gap[] {
  const byFile = new Map(configs.map(({ file, duplicateKeys }) => [file, duplicateKeys]));
  return [...byFile.values()].flat().map(({ path, location }) => ({
    code: "ambiguous-entry",
    reason: `${formatPath(path)} is a duplicate key at line ${location.line}; only its last value was read.`,
    hint: "Keep one of the two, or rename one.",
    file: location.file,
    location,
  }));
}

/** A reference in `env` or a header is how a secret should be kept, and leaves no doubt about what runs. */
function unresolvedGap({ name, origin, unresolved, disabled }: DeclaredServer): Gap[] {
  const missing = unresolved.filter(({ field }) => field !== "env" && field !== "header");
  if (disabled || missing.length === 0) return [];
  const references = listed([...new Set(missing.map(({ reference }) => reference))], 5);
  const reason = `Its command or address is not fully known: ${references} could not be resolved.`;
  const location = origin?.location;
  return [{ code: "unresolved-variable", server: name, reason, file: location?.file, location }];
}
