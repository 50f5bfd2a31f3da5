import { resolve } from "node:path";
import type { ConfigFile, DeclaredServer } from "../../model/declared.ts";
import { codeOf, messageOf } from "../../model/errors.ts";
import type { JsonPath } from "../../model/json.ts";
import type { Gap } from "../../model/location.ts";
import { displayPath, statOf } from "../../platform/paths.ts";
import { type ReadError, readNamedFile, readRegularFile } from "../../platform/read-file.ts";
import { decodeText } from "../../platform/text/decode.ts";
import type { Entry } from "./client.ts";
import { type ConfigContext, readEntry } from "./entry/read.ts";
import { formatOf, frontMatterOf, parserFor, pasteError } from "./formats/parse.ts";
import { ExpansionLimit, SyntaxProblem } from "./formats/tree.ts";
import { ConfigValue, SourceText } from "./formats/value.ts";
import { isTrackedByGit } from "./git-index.ts";
import type { Host } from "./host.ts";
import type { Source } from "./locate.ts";
import { namesServerFile, recognise } from "./recognise.ts";
import { findStraySecrets } from "./stray-secrets.ts";
import { bundleFolderOf } from "./variables.ts";

const MAX_EXPANDED_MIB = 8;

/** What one file gave. `source` names the client that its content showed. */
export interface ReadConfig {
  source: Source;
  root?: ConfigValue;
  config?: ConfigFile;
  /** For reading an entry again. */
  context?: ConfigContext;
  servers: DeclaredServer[];
  gaps: Gap[];
  /** Further files of servers that this one points at. */
  includes: string[];
}

export async function readConfig(source: Source, host: Host, readsOutside = false): Promise<ReadConfig> {
  const { file, isNamed: named } = source;
  const shown = displayPath(file, host.cwd);
  let text: string;
  try {
    text = await readText(source);
  } catch (error) {
    const reason = messageOf(error).replace(file, () => shown);
    return withoutServers(source, {
      code: "unreadable-file",
      reason,
      hint: codeOf(error) === "OUTSIDE_PROJECT" ? (error as ReadError).hint : "Check the path and the file.",
      file,
      named,
    });
  }
  if (!mayHoldServers(source, text)) return withoutServers(source);
  try {
    return await parseConfig(source, text, host, readsOutside);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    const location = new SourceText(file, text).locate(error.offset);
    const place = `${shown} at line ${location.line}, column ${location.column}`;
    const reason = `Cannot parse ${place}: ${pasteError(text, error.offset) ?? error.message}. Nothing in it was checked.`;
    return withoutServers(source, {
      code: "invalid-file",
      reason,
      hint: "Correct the file and run again.",
      file,
      location,
      named,
    });
  }
}

function withoutServers(source: Source, ...gaps: Gap[]): ReadConfig {
  return { source, servers: [], includes: [], gaps };
}

async function readText({ file, isNamed, boundary }: Source): Promise<string> {
  const bytes = isNamed && boundary ? readNamedFile(file) : readRegularFile(file, { project: boundary });
  if (bytes.toString("latin1", 0, 4) !== "PK\x03\x04") return decodeText(bytes);
  const manifest = await (await import("./formats/bundle.ts")).manifestIn(bytes);
  if (!manifest) throw new Error(`Cannot read ${file}: it is an archive without a readable manifest.json.`);
  return decodeText(manifest);
}

/** Most Markdown agent files and IDE settings declare no server, and their syntax is then no concern. */
function mayHoldServers({ file, isNamed }: Source, text: string): boolean {
  if (isNamed) return true;
  if (file.endsWith(".md"))
    return text.startsWith("---") && /\bmcp[-_]?servers["']?[ \t]*:/i.test(frontMatterOf(text) ?? text);
  return !file.endsWith(".xml") || text.includes('name="Mcp');
}

async function parseConfig(
  found: Source,
  text: string,
  host: Host,
  readsOutside: boolean,
): Promise<ReadConfig> {
  const { file } = found;
  const shown = displayPath(file, host.cwd);
  const sourceText = new SourceText(file, text);
  const format = formatOf(file, text);
  const tree = (await parserFor(file, format))(text);
  if (tree.root?.kind === "scalar" && tree.root.value !== null) {
    throw new SyntaxProblem("it holds a single value instead of settings", tree.root.start);
  }
  if (!tree.root) {
    const gap: Gap = {
      code: "invalid-file",
      reason: `${shown} is empty, so it declares no server.`,
      file,
      location: sourceText.locate(0),
    };
    return found.isNamed ? withoutServers(found, gap) : withoutServers(found);
  }
  const root = new ConfigValue(tree.root, [], sourceText);
  const { client, entries, warnings } = recognise(root, format, found, host);
  const source = { ...found, client };
  const limit = new ExpansionLimit("references", MAX_EXPANDED_MIB);
  const context = { root, source, host, limit, readsOutside };
  const results = entries.map((entry) => readEntry(entry, context));
  const straySecrets = findStraySecrets(sourceText, text, entries);
  const config: ConfigFile = {
    file,
    client: client.id,
    scope: source.scope,
    format,
    mode: host.platform === "win32" ? undefined : (statOf(file)?.mode ?? 0) & 0o777,
    trackedByGit: entries.length + straySecrets.length > 0 && isTrackedByGit(file),
    straySecrets,
    duplicateKeys: tree.duplicates
      .filter(({ path }) => concernsServers(path, entries))
      .map(({ path, offset }) => ({ path, location: sourceText.locate(offset) })),
  };
  return {
    source,
    root,
    config,
    context,
    servers: results.flatMap(({ server }) => server ?? []),
    gaps: [
      ...warnings.map(
        ({ at, cause, hint }): Gap => ({
          code: "ambiguous-entry",
          reason: `${shown} ${cause}`,
          hint,
          file,
          location: at.place.location,
        }),
      ),
      ...results.flatMap(({ gaps }) => gaps),
    ],
    includes: (root.get("mcpServers")?.texts() ?? [])
      .filter((path) => namesServerFile(path))
      .map((path) => resolve(bundleFolderOf(file), path.replace(/^\$\{\w*PLUGIN_ROOT\}/, "."))),
  };
}

/** A repeated colour setting in an editor's file is not Toolward's business. */
function concernsServers(path: JsonPath, [first]: Entry[]): boolean {
  const isBare = first !== undefined && first.value.path.length <= 1;
  const isOnTheWay =
    path.length <= 2 && /^(?:projects|customizations|settings|server)$/.test(String(path[0]));
  return isBare || isOnTheWay || path.some((step) => /mcp|servers$|^extensions$/i.test(String(step)));
}
