import { canonicalName } from "../../../analysis/launch/specs.ts";
import { listOf, objectOf } from "../../../model/json.ts";
import type { Answer, PackageTarget, RegistryEntry } from "../../../model/registry.ts";
import type { Client } from "../http/client.ts";
import { found } from "../http/service.ts";
import { mcpRegistry } from "../services.ts";
import { distinctiveWords, repositoryOf } from "../target.ts";
import { quoteOf, stringOf, wordOf } from "./fields.ts";

const OFFICIAL = "io.modelcontextprotocol.registry/official";
const USUAL_NAMESPACE = "io.github.";

/** The entry that leads back to a package. Any package can name any entry, so the name alone proves nothing. */
export async function entryOfPackage(
  client: Client,
  { ecosystem, name }: PackageTarget,
  mcpName?: string,
): Promise<Answer<RegistryEntry>> {
  const listsIt = ({ packages }: RegistryEntry): boolean =>
    packages.some((each) => each.ecosystem === ecosystem && canonicalName(ecosystem, each.name) === name);
  if (!mcpName) return search(client, searchTermOf(name), listsIt);
  const path = `/v0.1/servers/${encodeURIComponent(mcpName)}/versions/latest?include_deleted=true`;
  const answer = await client.ask({ service: mcpRegistry(), path, read: readEntry });
  return answer.status === "found" && !listsIt(answer.value) ? { status: "missing" } : answer;
}

export function entryOfRepository(client: Client, name: string): Promise<Answer<RegistryEntry>> {
  return search(
    client,
    searchTermOf(name),
    ({ repository }) => repository?.toLowerCase() === name.toLowerCase(),
  );
}

/** The search matches entry names only, so it takes the most distinctive word of the name. */
function searchTermOf(name: string): string {
  const [owner = ""] = name.toLowerCase().replace("@", "").split("/");
  const word = distinctiveWords(name).sort((a, b) => b.length - a.length)[0] ?? owner;
  // A word such as "git" would match nearly every entry, by its namespace, and the search needs three characters.
  return USUAL_NAMESPACE.includes(word) || word.length < 3
    ? `/${name.toLowerCase().split("/").at(-1)}`
    : word;
}

async function search(
  client: Client,
  term: string,
  isWanted: (entry: RegistryEntry) => boolean,
): Promise<Answer<RegistryEntry>> {
  const path = `/v0.1/servers?search=${encodeURIComponent(term)}&version=latest&include_deleted=true&limit=100`;
  const answer = await client.askAll({
    service: mcpRegistry(),
    path,
    read(document) {
      const { servers, metadata } = objectOf(document);
      if (!Array.isArray(servers)) return undefined;
      const cursor = stringOf(objectOf(metadata).nextCursor);
      const next = cursor && `${path}&${new URLSearchParams({ cursor })}`;
      return { items: servers.flatMap((each) => readEntry(each) ?? []), next };
    },
  });
  if (answer.status === "failed") return answer;
  const entries = answer.value.filter(isWanted);
  const entry = entries.find(({ status }) => status === "active") ?? entries[0];
  return entry ? found(entry) : { status: "missing" };
}

function readEntry(document: unknown): RegistryEntry | undefined {
  const server = objectOf(objectOf(document).server);
  const { status, statusMessage } = objectOf(objectOf(objectOf(document)._meta)[OFFICIAL]);
  const name = wordOf(server.name);
  if (!name) return undefined;
  return {
    name,
    status: status === "deprecated" || status === "deleted" ? status : "active",
    statusMessage: quoteOf(statusMessage),
    repository: repositoryOf(stringOf(objectOf(server.repository).url) ?? "")?.name,
    packages: listOf(server.packages)
      .map(objectOf)
      .map(({ registryType, identifier }) => ({
        ecosystem: wordOf(registryType) ?? "",
        name: wordOf(identifier) ?? "",
      })),
  };
}
