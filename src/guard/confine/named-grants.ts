import { homedir, tmpdir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { analyseLaunch } from "../../analysis/launch/analyse.ts";
import { isWithin } from "../../collect/sandbox/paths.ts";
import type { Grant, ProposedGrant } from "../../model/confinement.ts";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { expandPath, isFolder, statePath, statOf } from "../../platform/paths.ts";
import { realOf } from "../../platform/project.ts";
import { holdsCredentials } from "../../rules/support/paths.ts";
import { formatHost, plainHostOf } from "./hosts.ts";

const DEFAULT_PORTS: Record<string, number> = {
  ...{ http: 80, ws: 80, https: 443, wss: 443, postgres: 5432, postgresql: 5432, mysql: 3306, mariadb: 3306 },
  ...{ redis: 6379, rediss: 6379, mongodb: 27017, amqp: 5672, amqps: 5671, bolt: 7687, neo4j: 7687 },
};
const URL_START = /^(?:jdbc:)?([a-z][a-z\d]*)[\w+]*:\/\/(?:[^/?#\s]*@)?([^/?#;\s]+)/i;
const FILE_URL = /^(?:file:\/\/|sqlite:\/\/\/)/;
const READ_ONLY = /^(?:--)?(?:\w+_)?read[-_]?only(?:=(?:true|1|yes))?$/i;
const INPUT_NAME = /config|cert|template|schema|docs/i;
const DATA_FILE = /\.(?:db|sqlite3?|duckdb|jsonl|log)$/i;
const DATA_NAME = /memory|data|db|store|storage|state|cache|log|out/i;
/** They lead to programs and code, or to a route that the proxy replaces. */
const NOT_THE_SERVERS =
  /^(?:(?:PYTHON|NODE_|LD_LIBRARY_)?PATH|(?:\w+_)?HOME|TMPDIR|SHELL|\w+_PROXY|(?:NPM_CONFIG|UV|PIP)_\w+)$/i;
const SYSTEM = /^\/(?:usr|bin|sbin|lib\w*|etc|proc|sys|dev|run|var\/run|boot|private\/etc)(?:\/|$)/;

/** Whether a path may be suggested: not too wide, not the system's, and not where credentials or start-up files lie. */
export function isProposable({ kind, target }: Grant): boolean {
  if (kind === "hosts") return true;
  const [path, home] = [realOf(target), realOf(homedir())];
  const isWide = [home, realOf(tmpdir()), "/tmp", "/var/tmp"].some((shared) => isWithin(path, shared));
  const isSettings =
    path.startsWith(join(home, "/.")) &&
    /^\/\.[^/]*$|^\/\.local\/\w+$|\/autostart|\/systemd/.test(path.slice(home.length));
  const isState = isWithin(realOf(statePath()), path);
  return !(isWide || isSettings || isState || SYSTEM.test(path) || holdsCredentials(path));
}

/** The host and port of a URL of any scheme. */
export function hostInUrl(text: string): string | undefined {
  const [, scheme = "", authority = ""] = URL_START.exec(text) ?? [];
  const { name, port = DEFAULT_PORTS[scheme.toLowerCase()] } = plainHostOf(authority) ?? {};
  return name && formatHost({ name, port });
}

/** The places and hosts that a server's arguments and variables name. Relative paths need `cwd`. */
export function grantsNamedBy(endpoint: StdioEndpoint, cwd: string | undefined): ProposedGrant[] {
  const { args, env: assigned } = analyseLaunch(endpoint);
  const env = { ...endpoint.env, ...assigned };
  const words = args.flatMap((word) => word.split(/(?<=^--[\w-]{1,40})=/));
  const variables = Object.entries(env).filter(([name]) => !NOT_THE_SERVERS.test(name));
  const isReadOnly = [...args, ...variables.map((pair) => pair.join("="))].some((word) =>
    READ_ONLY.test(word),
  );

  const grantsOf = (source: ProposedGrant["source"], name: string, value: string, port?: string) => {
    const host = /host(?:name)?$/i.test(name) && plainHostOf(port ? `${value}:${port}` : value);
    const target = FILE_URL.test(value)
      ? undefined
      : (hostInUrl(value) ?? (host ? formatHost(host) : undefined));
    if (target)
      return /^(?:0\.0\.0\.0|\[::\])/.test(target) ? [] : [{ kind: "hosts" as const, target, source }];
    const grant = pathGrant(name, value.replace(FILE_URL, ""), cwd, isReadOnly);
    return grant ? [{ ...grant, source }] : [];
  };
  const portFlag = words.includes("--port") ? words[words.indexOf("--port") + 1] : undefined;
  return [
    ...words.flatMap((word, at) => {
      const flag = words[at - 1]?.startsWith("-") ? words[at - 1] : "";
      return grantsOf("arguments", flag ?? "", word, portFlag);
    }),
    ...variables.flatMap(([name, value]) =>
      grantsOf("variables", name, value, env[name.replace(/HOST(?:NAME)?$/, "PORT")]),
    ),
  ];
}

/** `name` is the flag or variable that the path is given in. */
function pathGrant(
  name: string,
  text: string,
  cwd: string | undefined,
  isReadOnly: boolean,
): Grant | undefined {
  const isRelative = !isAbsolute(text) && !/^~(?:\/|$)/.test(text);
  if (isRelative && (cwd === undefined || !/^\.\.?(?:\/|$)/.test(text))) return undefined;
  const path = expandPath(text, cwd ?? "");
  const stats = statOf(path);
  const kind = isReadOnly || INPUT_NAME.test(name) ? "read" : "write";
  if (stats?.isDirectory()) return { kind, target: path };
  const isData = kind === "write" && (DATA_FILE.test(path) || DATA_NAME.test(name));
  if (!isData) return stats?.isFile() ? { kind: "read", target: path } : undefined;
  // Databases and careful writers make files beside the one that they are given.
  const folder: Grant = { kind, target: dirname(path) };
  if (isFolder(folder.target) && isProposable(folder)) return folder;
  return stats?.isFile() ? { kind, target: path } : undefined;
}
