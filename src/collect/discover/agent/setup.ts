import type { AgentSetup } from "../../../model/agent.ts";
import type { Discovery } from "../../../model/declared.ts";
import type { Gap } from "../../../model/location.ts";
import { displayPath, type OnUnreadable } from "../../../platform/paths.ts";
import { causeOf } from "../../../platform/read-file.ts";
import type { ReadConfig } from "../config-file.ts";
import { UNKNOWN_CLIENT } from "../registry.ts";
import { type AgentSearch, findAgentSources, settingsSource } from "./find.ts";

/** Adds the hooks, settings, instructions and plugins. `read` are the configs that were read for servers. */
export async function withAgentSetup(
  discovery: Discovery,
  read: readonly ReadConfig[],
  search: Omit<AgentSearch, "onUnreadable">,
): Promise<Discovery> {
  const unlisted: Gap[] = [];
  const onUnreadable: OnUnreadable = (file, error) => {
    const reason = `Cannot read ${displayPath(file, search.host.cwd)}: ${causeOf(error)}.`;
    unlisted.push({ code: "unreadable-file", reason, hint: "Check its permissions.", file });
  };
  const unknown = read.filter(
    ({ source, servers }) => source.isNamed && source.client === UNKNOWN_CLIENT && servers.length === 0,
  );
  const sources = [
    ...findAgentSources({ ...search, onUnreadable }),
    ...unknown.flatMap(({ root, source }) =>
      root?.first("hooks", "permissions", "statusLine", "apiKeyHelper") ? settingsSource(source.file) : [],
    ),
  ];
  const { components, files, ...more } =
    sources.length + discovery.skills.length > 0
      ? await (await import("./read.ts")).readAgentSources(sources, discovery.skills, search.host)
      : { components: [], files: [], gaps: [], configs: [] };

  // A named file of instructions or hooks is not at fault for declaring no server.
  const claimed = new Set(
    unknown.map(({ source }) => source.file).filter((file) => sources.some((each) => each.file === file)),
  );
  const earlier = discovery.gaps.filter(({ file = "" }) => !claimed.has(file));
  const reported = new Set(earlier.flatMap(({ code, file }) => (/-file$/.test(code) ? file : [])));
  const gaps = [...unlisted, ...more.gaps];
  const added = gaps.filter(({ file }) => !reported.has(file));
  // A folder that was not searched may hold any of these files.
  const hasGaps =
    gaps.length > 0 || earlier.some(({ server, code }) => !server && /-file$|^limit/.test(code));
  const configs = new Map(more.configs.map((config) => [config.file, config]));
  const merged = discovery.configs.map((config) => {
    const trackedByGit = config.trackedByGit || configs.get(config.file)?.trackedByGit === true;
    configs.delete(config.file);
    return { ...config, trackedByGit };
  });
  const agent: AgentSetup = { components, files, hasGaps };
  return { ...discovery, configs: [...merged, ...configs.values()], gaps: [...earlier, ...added], agent };
}
