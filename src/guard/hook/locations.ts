import type { ToolUse } from "../../model/flows.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import type { Payload } from "../../model/trace.ts";
import { createRedactor } from "../../secrets/redactor.ts";

const PATH_NAME = /(?:path|dir|directory|folder|file)s?$/i;
const MAX_KEPT = 20;
const MAX_PATH_LENGTH = 1_000;

/** Where a call went, for the policy that `report` proposes: its paths and hosts, and nothing else of its arguments. */
export function locationsOf(use: ToolUse): Payload | undefined {
  const { server, builtIn, cwd } = use;
  const { paths, urls } = namedBy(use);
  const kept = {
    paths: paths.filter(({ length }) => length <= MAX_PATH_LENGTH).slice(0, MAX_KEPT),
    hosts: urls.flatMap((url) => (URL.canParse(url) && new URL(url).hostname) || []).slice(0, MAX_KEPT),
  };
  if (kept.paths.length + kept.hosts.length === 0) return undefined;
  return { value: createRedactor().json({ server: builtIn ? undefined : server, cwd, arguments: kept }) };
}

function namedBy({ builtIn, arguments: args, cwd }: ToolUse): { paths: string[]; urls: string[] } {
  if (builtIn?.kind === "shell") return { paths: [cwd], urls: [] };
  if (builtIn) return { paths: [], urls: [], ...builtIn };
  const members: JsonObject = isObject(args) ? args : {};
  const under = (name: RegExp): string[] =>
    Object.entries(members)
      .flatMap(([key, value]) => (name.test(key) ? value : []))
      .filter((value) => typeof value === "string");
  // A relative path may be one in a hosted repository.
  return { paths: under(PATH_NAME).filter((path) => /^(?:[/~]|\w:)/.test(path)), urls: under(/ur[il]s?$/i) };
}
