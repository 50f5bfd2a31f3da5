import type { DeclaredServer } from "../../model/declared.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { ContainerOptions, Launch } from "../../model/launch.ts";
import type { SourceLocation } from "../../model/location.ts";
import { memoize } from "../../platform/memoize.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { redactSetting } from "../../secrets/display.ts";
import { secretsOfServer } from "../../secrets/known.ts";
import { createRedactor } from "../../secrets/redactor.ts";

// An entry that its client does not load runs nothing, so these helpers give nothing for it.

export interface Variable {
  name: string;
  value: string;
  location?: SourceLocation;
}

const MAX_EVIDENCE_CHARACTERS = 300;
/** Each finding searches for its place, and an entry can give one for each of its values. */
const MAX_VALUES_SEARCHED = 500;

export function launchOf({ declared }: ServerEvidence): Launch | undefined {
  return declared.disabled ? undefined : declared.launch;
}

export function containerOf(server: ServerEvidence): ContainerOptions | undefined {
  const runs = launchOf(server)?.runs;
  return runs?.kind === "image" ? runs.container : undefined;
}

/** The whole command line, with the scripts that it hands to a shell taken apart into words. */
export function commandWordsOf({ declared }: ServerEvidence): string[] {
  const { endpoint, disabled } = declared;
  if (disabled || endpoint?.transport !== "stdio") return [];
  return [endpoint.command, ...endpoint.args].flatMap((word) => word.split(/\s+/));
}

/** The variables that the server gets: from `env`, the command line or a container's options. */
export const variablesOf: (server: ServerEvidence) => readonly Variable[] = memoize(
  (server: ServerEvidence) => {
    const { endpoint, launch, written, disabled } = server.declared;
    if (disabled || endpoint?.transport !== "stdio") return [];
    const places = new Map<string | undefined, SourceLocation>();
    for (const { field, key, text, location } of written) {
      if (field === "env") places.set(key, location);
      else for (const [name] of text.matchAll(/\b\w+(?==)/g)) places.set(name, location);
    }
    const inContainer = Object.entries(containerOf(server)?.env ?? {}).filter(
      ([, value]) => value !== undefined,
    );
    const all = new Map([...Object.entries({ ...endpoint.env, ...launch?.env }), ...inContainer]);
    return [...all].map(([name, value = ""]) => ({ name, value, location: places.get(name) }));
  },
);

/** The address of a remote server, also behind a bridge, with the headers that are sent to it. */
export function remoteOf({
  declared,
}: ServerEvidence): { url: string; headers: Record<string, string> } | undefined {
  const { endpoint, launch, disabled } = declared;
  if (disabled) return undefined;
  return endpoint && endpoint.transport !== "stdio" ? endpoint : launch?.bridge;
}

/** Where the entry says `text`. Undefined, which stands for the entry itself, when a variable supplied it. */
export function placeOf({ declared }: ServerEvidence, text: string): SourceLocation | undefined {
  const values = declared.written.slice(0, MAX_VALUES_SEARCHED).filter(({ field }) => field !== "other");
  return (values.find((value) => value.text === text) ?? values.find((value) => value.text.includes(text)))
    ?.location;
}

const redactorOf = memoize((declared: DeclaredServer) => createRedactor(secretsOfServer(declared)));

/** Words from an entry, fit to quote in a finding. */
export function quoted({ declared }: ServerEvidence, text: string): string {
  return shortened(redactorOf(declared).text(redactSetting(text)), MAX_EVIDENCE_CHARACTERS);
}

/**
 * Equal for two entries that run the same program or reach the same address. Equal definitions are not
 * enough, because an impostor would copy them.
 */
export function identityOf(server: ServerEvidence): unknown {
  const { launch, endpoint } = server.declared;
  const url = endpoint && endpoint.transport !== "stdio" ? endpoint.url : launch?.bridge?.url;
  if (url) return url.split(/[?#]/, 1)[0];
  const runs = launch?.runs;
  if (runs?.kind === "package") return `${runs.package.ecosystem} ${runs.package.name}`;
  if (runs?.kind === "image") return `image ${runs.image}`;
  // One script or program can be many servers, depending on its arguments.
  return endpoint ? JSON.stringify(endpoint) : (server.surface ?? server);
}
