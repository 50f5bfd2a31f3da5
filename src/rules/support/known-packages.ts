import type { PackageRef } from "../../model/launch.ts";
import { editDistance, wordSet } from "../../platform/text/names.ts";

/** Much-used MCP servers and bridges: the names that are worth imitating. */
const WELL_KNOWN: Partial<Record<PackageRef["ecosystem"], ReadonlySet<string>>> = {
  npm: wordSet(`
    @modelcontextprotocol/server-filesystem @modelcontextprotocol/server-memory @modelcontextprotocol/inspector
    @modelcontextprotocol/server-everything @modelcontextprotocol/server-sequential-thinking
    @modelcontextprotocol/server-github @modelcontextprotocol/server-gitlab @modelcontextprotocol/server-slack
    @modelcontextprotocol/server-postgres @modelcontextprotocol/server-puppeteer
    @modelcontextprotocol/server-brave-search @modelcontextprotocol/server-google-maps
    @playwright/mcp @upstash/context7-mcp @notionhq/notion-mcp-server @supabase/mcp-server-supabase
    @azure/mcp @azure-devops/mcp @stripe/mcp @sentry/mcp-server @salesforce/mcp @hubspot/mcp-server
    @brave/brave-search-mcp-server @browsermcp/mcp @apify/actors-mcp-server @perplexity-ai/mcp-server
    @circleci/mcp-server-circleci @executeautomation/playwright-mcp-server @eslint/mcp @zereight/mcp-gitlab
    chrome-devtools-mcp next-devtools-mcp mcp-remote mcp-proxy firecrawl-mcp tavily-mcp exa-mcp-server
    figma-developer-mcp mongodb-mcp-server xcodebuildmcp`),
  pypi: wordSet(`
    mcp-server-fetch mcp-server-git mcp-server-time mcp-server-qdrant mcp-proxy mcp-proxy-for-aws mcp-atlassian
    mcp-clickhouse mcp-grafana postgres-mcp blender-mcp markitdown-mcp duckduckgo-mcp-server arxiv-mcp-server
    awslabs-aws-documentation-mcp-server awslabs-aws-api-mcp-server`),
};

const MIN_DISTINCTIVE_WORD_LENGTH = 5;
const LONG_SCOPE = 14;

/** The well-known package that `name` is easily mistaken for, if it is not that package. */
export function packageMistakenFor({ ecosystem, name: written }: PackageRef): string | undefined {
  const known = WELL_KNOWN[ecosystem];
  if (!known) return undefined;
  const name = ecosystem === "pypi" ? written.toLowerCase().replace(/[-_.]+/g, "-") : written;
  const scope = scopeOf(name);
  if (known.has(name)) return undefined;
  const siblings = [...known].filter((each) => scope && scopeOf(each) === scope);
  if (siblings.length > 0) return siblings.find((each) => isWithin(1, name, each));
  const sameRest = [...known].filter((each) => each.endsWith(name.slice(scope.length)));
  return [...sameRest, ...known].find((each) => isNearMiss(name, each));
}

function isNearMiss(name: string, known: string): boolean {
  const [scope, knownScope] = [scopeOf(name), scopeOf(known)];
  if (scope && knownScope) {
    const max = knownScope.length >= LONG_SCOPE ? 2 : 1;
    const isSameRest = name.slice(scope.length) === known.slice(knownScope.length);
    return (
      (isSameRest || knownScope.length >= LONG_SCOPE) && isWithin(max, letters(scope), letters(knownScope))
    );
  }
  if (scope) return false;
  // `vendor-mcp` is how many projects name themselves; only a long scope makes that form an imitation.
  if (knownScope) return knownScope.length >= LONG_SCOPE && isWithin(1, letters(name), letters(known));
  return letters(name) === letters(known) || (isWithin(1, name, known) && !differsInShortWord(name, known));
}

/** `mcp-server-gis` is a subject of its own, and no typo of `mcp-server-git`. */
function differsInShortWord(name: string, known: string): boolean {
  const words = name.split("-");
  const differing = known.split("-").find((word, index) => word !== words[index]) ?? "";
  const isSwap = [...name].sort().join("") === [...known].sort().join("");
  return (
    differing.length < MIN_DISTINCTIVE_WORD_LENGTH &&
    !isSwap &&
    !/(.)\1/.test(words.find((word) => !known.includes(word)) ?? "")
  );
}

function isWithin(max: number, a: string, b: string): boolean {
  return Math.abs(a.length - b.length) <= max && editDistance(a, b) <= max;
}

/** The `@scope` of an npm name; empty where it has none. */
export function scopeOf(name: string): string {
  return name.startsWith("@") ? name.slice(0, name.indexOf("/")) : "";
}

function letters(name: string): string {
  return name.replace(/[-_.@/]/g, "");
}
