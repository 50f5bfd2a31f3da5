import { isCode as isCodeFile } from "../../analysis/imports.ts";
import type { SandboxOptions } from "../../collect/sandbox/confine.ts";
import { isProgram } from "../../collect/sandbox/paths.ts";
import { endpointOf } from "../../collect/servers/target.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import { isFolder, statOf } from "../../platform/paths.ts";

export interface SideOptions {
  /** Confines local servers. By default only `npm:` versions are, where that is possible; `false` for none. */
  sandbox?: SandboxOptions | false;
  /** For each side that is a command or a package. */
  env?: Record<string, string>;
  /** For each side that is a URL. */
  headers?: Record<string, string>;
  /** Arguments for each side that is a package. */
  args?: string[];
  /** Start nothing: compare `npm:` versions by their code alone. */
  source?: boolean;
  connectTimeoutMs?: number;
}

/** `code` is read and never run. `readsCode`: the other side has code too, so this one's is looked for. */
export type Source =
  { snapshot: string } | { code: string } | { endpoint: Endpoint; packageSpec?: string; readsCode?: boolean };

const PACKAGE = /^npm:((?:@[\w.-]+\/)?\w[\w.-]*(?:@[\w.^~<>=+*-]+)?)$/;
const ARCHIVE = /\.(?:tgz|tar(?:\.gz)?|zip|whl|mcpb|dxt)$/i;

/** What each side is. Starts nothing. Beside a side that is only read, an npm package is only read too. */
export function sourcesOf(before: string, after: string, options: SideOptions): [Source, Source] {
  const onlyReads = options.source || [before, after].some(isCode);
  const sourceOf = (text: string): Source =>
    options.source || isCode(text) || (onlyReads && PACKAGE.test(text))
      ? { code: text }
      : listingOf(text, options);
  const [first, second] = [sourceOf(before), sourceOf(after)];
  const readsCode = [first, second].every(
    (each) => "code" in each || ("endpoint" in each && each.endpoint.transport === "stdio"),
  );
  return [
    { ...first, readsCode },
    { ...second, readsCode },
  ];
}

function isCode(text: string): boolean {
  if (text.startsWith("pypi:") || isFolder(text)) return true;
  if (ARCHIVE.test(text)) return Boolean(statOf(text)) || !/\s|:\/\//.test(text);
  return isCodeFile(text) && Boolean(statOf(text)) && !isProgram(text);
}

/** Tells a snapshot from a package, a URL and a command. */
function listingOf(text: string, { env = {}, headers = {}, args = [] }: SideOptions): Source {
  if (text.startsWith("npm:")) {
    const spec = PACKAGE.exec(text)?.[1];
    if (!spec) throw new ToolwardError("usage", "That is no npm package.", "Write it as npm:NAME@VERSION.");
    return {
      endpoint: { transport: "stdio", command: "npx", args: ["-y", spec, ...args], env },
      packageSpec: text,
    };
  }
  const isWord = !/\s|:\/\//.test(text);
  const isData = statOf(text) ? /\.json$/i.test(text) || !isProgram(text) : isWord && /\.json$/i.test(text);
  if (isData) return { snapshot: text };
  const endpoint = endpointOf(text);
  return { endpoint: endpoint.transport === "stdio" ? { ...endpoint, env } : { ...endpoint, headers } };
}
