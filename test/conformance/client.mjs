// The client that the suite runs: `toolward login`, then an SDK client behind `toolward wrap`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));
const MAX_LOGINS = 3;
const url = process.argv.at(-1);
const scenario = process.env.MCP_CONFORMANCE_SCENARIO;
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const env = { ...process.env, SECRET: context.client_secret, KEY: context.private_key_pem };
const clientId =
  scenario === "auth/basic-cimd" ? "https://conformance-test.local/client-metadata.json" : context.client_id;
const flags = [
  clientId && ["--client-id", clientId],
  env.SECRET && ["--client-secret-env", "SECRET"],
  env.KEY && ["--client-key-env", "KEY"],
  scenario.startsWith("auth/client-credentials") && "--client-credentials",
].flatMap((flag) => flag || []);
let logins = 0;

async function login() {
  logins++;
  const child = spawn(process.execPath, [CLI, "login", url, "--no-browser", ...flags], { env });
  // The suite's sign-in page consents at once.
  createInterface({ input: child.stderr }).on("line", (line) =>
    line.startsWith("http") ? fetch(line) : console.error(line),
  );
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`login exited with ${code}`);
}

/** Signs in again when the error says so, as a user would. */
function withStepUp(request) {
  return request().catch(async (error) => {
    if (!error.message.includes("further scope") || logins >= MAX_LOGINS) throw error;
    await login();
    return withStepUp(request);
  });
}

if (scenario.startsWith("auth/")) await login();
const client = new Client(
  { name: "conformance", version: "1.0.0" },
  { capabilities: { elicitation: { form: { applyDefaults: true } } } },
);
client.setRequestHandler(ElicitRequestSchema, () => ({ action: "accept", content: {} }));
try {
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "wrap", url] }));
  if (scenario !== "initialize") {
    const [{ name }] = (await withStepUp(() => client.listTools())).tools;
    await withStepUp(() => client.callTool({ name, arguments: { a: 2, b: 3 } }));
  }
} finally {
  await client.close();
}
