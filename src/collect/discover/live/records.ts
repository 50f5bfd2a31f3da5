import { createReadStream } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { isObject, type JsonObject, jsonIn, objectOf } from "../../../model/json.ts";
import { DAY_MS } from "../../../model/units.ts";
import { listFolder, statOf } from "../../../platform/paths.ts";
import { counted } from "../../../platform/text/phrases.ts";
import { claudeFolder } from "../clients/claude-code.ts";
import { codexFolder } from "../clients/codex.ts";
import { gooseFolder, isBuiltIn } from "../clients/goose.ts";
import { readConfig } from "../config-file.ts";
import { type Folders, foldersOf, type Host } from "../host.ts";
import { expandPattern } from "../patterns.ts";
import { UNKNOWN_CLIENT } from "../registry.ts";
import { readSideJson } from "../side-files.ts";
import { asName, fromQualifiedName, type Observation, type Reading } from "./observation.ts";

/** Older records tell of servers that have long been removed. */
const RECENT_DAYS = 30;

interface RecordKind {
  name: string;
  client: string;
  pattern(at: Folders): string;
  /** A record of the past, as opposed to a setting that holds until it is changed. */
  ages: boolean;
  read(file: string, host: Host): Promise<Observation[]> | Observation[];
}

const RECORDS: RecordKind[] = [
  {
    name: "Claude Code's transcripts",
    client: "claude-code",
    pattern: (at) => `${claudeFolder(at)}/projects/**/*.jsonl`,
    ages: true,
    read: (file) => readLines(file, claudeCodeLine),
  },
  {
    name: "Claude Code's list of connectors",
    client: "claude-code",
    pattern: ({ env, home }) => `${env.CLAUDE_CONFIG_DIR || home}/.claude.json`,
    ages: false,
    read: async (file, host) =>
      serversNamed(
        (await rootOf(file, host))
          .get("claudeAiMcpEverConnected")
          ?.children()
          .map(({ text }) => text),
      ),
  },
  {
    name: "Codex's sessions",
    client: "codex",
    pattern: (at) => `${codexFolder(at)}/sessions/**/*.jsonl`,
    ages: true,
    read: (file) => readLines(file, codexLine),
  },
  {
    name: "Cursor's tool lists",
    client: "cursor",
    pattern: ({ home }) => `${home}/.cursor/projects/*/mcps/*/SERVER_METADATA.json`,
    ages: true,
    read: cursorServer,
  },
  {
    name: "Goose's built-in extensions",
    client: "goose",
    pattern: (at) => `${gooseFolder(at)}/config.yaml`,
    ages: false,
    async read(file, host) {
      const extensions = (await rootOf(file, host)).get("extensions")?.children() ?? [];
      return serversNamed(
        extensions.filter((each) => isBuiltIn(each) && each.get("enabled")?.flag).map(({ key }) => key),
      );
    },
  },
];

/** What the clients' own records show was loaded or called. */
export function readRecords(host: Host): Promise<Reading[]> {
  return Promise.all(RECORDS.map((kind) => readRecord(kind, host)));
}

async function readRecord({ name, client, pattern, ages, read }: RecordKind, host: Host): Promise<Reading> {
  let failures = 0;
  const since = Date.now() - RECENT_DAYS * DAY_MS;
  const found: Observation[][] = [];
  for (const file of expandPattern(pattern(foldersOf(host)), () => failures++)) {
    const stats = statOf(file);
    if (!stats?.isFile() || (ages && stats.mtimeMs < since)) continue;
    try {
      found.push(
        (await read(file, host)).map((each) => ({ ...each, seenAt: ages ? stats.mtimeMs : undefined })),
      );
    } catch {
      failures++;
    }
  }
  const period = ages ? ` from the last ${RECENT_DAYS} days` : "";
  const amount = found.length > 0 ? counted(found.length, "file") : "no file";
  const detail = `${amount}${period}${failures > 0 ? `; ${counted(failures, "other")} could not be read` : ""}.`;
  return { name, client, read: found.length > 0, detail, observations: found.flat() };
}

async function rootOf(file: string, host: Host) {
  const { root } = await readConfig({ kind: "config", file, client: UNKNOWN_CLIENT, scope: "user" }, host);
  if (!root) throw new Error("The file holds no settings.");
  return root;
}

function serversNamed(names: unknown[] = []): Observation[] {
  return names.flatMap((name) => (asName(name) ? [{ server: asName(name) }] : []));
}

/** Streams a transcript, keeping one observation of each tool and the folder that the session ran in. */
async function readLines(
  file: string,
  observationsIn: (record: JsonObject) => Observation[],
): Promise<Observation[]> {
  const distinct = new Map<string, Observation>();
  let folder: string | undefined;
  for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
    if (!line.includes("mcp_") && (folder !== undefined || !line.includes('"cwd"'))) continue;
    // A session that is still running may end in half a line.
    const record = objectOf(jsonIn(line));
    const cwd = record.cwd ?? objectOf(record.payload).cwd;
    if (typeof cwd === "string") folder ??= cwd;
    for (const each of observationsIn(record)) distinct.set(`${each.server}\0${each.tool}`, each);
  }
  return [...distinct.values()].map((each) => ({ ...each, folder }));
}

function claudeCodeLine(record: JsonObject): Observation[] {
  const blocks = [objectOf(record.message).content].flat().filter(isObject);
  const called = blocks.filter(({ type }) => type === "tool_use").map(({ name }) => name);
  const { type, addedNames } = objectOf(record.attachment);
  return [...called, ...(type === "deferred_tools_delta" ? [addedNames].flat() : [])].flatMap(
    fromQualifiedName,
  );
}

function codexLine(record: JsonObject): Observation[] {
  const payload = objectOf(record.payload);
  if (payload.type === "function_call") return fromQualifiedName(payload.name);
  if (payload.type !== "mcp_tool_call_end") return [];
  const { server, tool } = objectOf(payload.invocation);
  return asName(server) ? [{ server: asName(server), tool: asName(tool) }] : [];
}

/** Cursor keeps a folder for each server that a project loaded, with a file for each tool. */
function cursorServer(metadata: string): Observation[] {
  const folder = dirname(metadata);
  const server = asName(
    readSideJson(metadata)?.get("serverName")?.text ?? basename(folder).replace(/^user-/, ""),
  );
  // A server with this prefix comes from a project's own config, and the record does not say where that is.
  if (!server || /^project-\d+-/.test(basename(folder))) return [];
  const tools = listFolder(join(folder, "tools"), () => {}).map(({ name }) =>
    asName(basename(name, ".json")),
  );
  return [{ server }, ...tools.map((tool) => ({ server, tool }))];
}
