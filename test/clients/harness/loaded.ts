import { join } from "node:path";
import { sha256 } from "../../../src/model/hash.ts";
import { ROOT } from "../../support/files.ts";

export const SERVER = join(ROOT, "test/clients/harness/named-server.mjs");
const PORT = "8123";

/** The launcher for a machine with `remote` entries. */
export const WITH_REMOTE_SERVERS = [process.execPath, SERVER, "--port", PORT];

/** An entry whose server has these tools. */
export function local(...tools) {
  return { command: "node", args: [SERVER, ...tools] };
}

export function remote(tool) {
  return { type: "http", url: `http://127.0.0.1:${PORT}/${tool}` };
}

/** Entries whose one tool has the server's name. */
export function named(...names) {
  return Object.fromEntries(names.map((name) => [name, local(name)]));
}

/** TOML for tables of tables, such as `{ mcp_servers: { a: … } }`. */
export function toml(document) {
  const pairs = (map) =>
    Object.entries(map).map(([key, value]) => `${JSON.stringify(key)} = ${inline(value)}`);
  const inline = (value) =>
    value.constructor === Object ? `{ ${pairs(value).join(", ")} }` : JSON.stringify(value);
  return Object.entries(document)
    .flatMap(([table, members]) =>
      Object.entries(members).map(([key, map]) => [`[${table}.${JSON.stringify(key)}]`, ...pairs(map), ""]),
    )
    .flat()
    .join("\n");
}

/** The tools of these servers that reach the model, by the names that the servers gave them. */
export async function loadedBy(machine, client, options) {
  const { requests } = await machine.client(client, options);
  const offered = JSON.stringify(requests.findLast(({ tools }) => tools?.length > 0).tools);
  return [...offered.matchAll(/Known as \[(.+?)\]/g)].map(([, name]) => name).sort();
}

/** The same as Toolward reports it. */
export async function reportedFor(machine, client, options) {
  const { servers } = (
    await machine.toolward(["audit", "--spawn", "--network", "--forward-env", "--json"], options)
  ).json();
  return servers
    .filter((server) => server.client === client)
    .flatMap(({ tools = [] }) => tools.filter(({ disabled }) => !disabled).map(({ name }) => name))
    .sort();
}

/** The name that the tool `token` has when its server gets this `API_TOKEN`. */
export function tokenTool(value) {
  return `token_${sha256(value).slice(0, 6)}`;
}

/** Tools that make a toxic flow. Its one way out has a name that clients spell their own way. */
export const FLOW = ["read_inbox", "list_emails", "read_file", "read_secret", "email.send"];
