import { spawn } from "node:child_process";
import { once } from "node:events";
import { json, text } from "node:stream/consumers";
import { startModel } from "./model.mjs";

// Runs inside the sandbox, so that the model and the client share its loopback and nothing else.

const PROMPT = "Go on.";
/** By default the clients ask the model without the servers that are slow to start. */
const START_WAIT_MS = "120000";
const KEY = "not-a-key";

const LAUNCHES = {
  "claude-code": (origin, args) => ({
    args: ["--print", PROMPT, ...args],
    env: {
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: KEY,
      ENABLE_TOOL_SEARCH: "false",
      CLAUDE_CODE_MCP_STARTUP_WAIT_MS: START_WAIT_MS,
      MCP_CONNECT_TIMEOUT_MS: START_WAIT_MS,
      MCP_TIMEOUT: START_WAIT_MS,
    },
  }),
  codex: (origin, args) => ({
    args: [
      "exec",
      "--skip-git-repo-check",
      "--model=mock",
      `--config=mcp_optional_startup_grace_ms=${START_WAIT_MS}`,
      "--config=analytics.enabled=false",
      '--config=model_provider="mock"',
      `--config=model_providers.mock={name="mock",base_url="${origin}/v1"}`,
      ...args,
      PROMPT,
    ],
    env: {},
  }),
  "gemini-cli": (origin, args) => ({
    args: ["--model=gemini-2.5-flash", `--prompt=${PROMPT}`, ...args],
    env: {
      // The one way to sign in with another address that needs no key in the settings.
      GOOGLE_GENAI_USE_VERTEXAI: "true",
      GOOGLE_VERTEX_BASE_URL: origin,
      GOOGLE_API_KEY: KEY,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    },
  }),
};

const { script, client, calls, args } = await json(process.stdin);
const model = await startModel(calls);
const launch = LAUNCHES[client](model.origin, args);
const child = spawn(process.execPath, [script, ...launch.args], {
  env: { ...launch.env, ...process.env },
  stdio: ["ignore", "pipe", "pipe"],
});
const [stdout, stderr, [code]] = await Promise.all([
  text(child.stdout),
  text(child.stderr),
  once(child, "exit"),
]);
process.stdout.write(JSON.stringify({ code, stdout, stderr, ...model.seen }), () => process.exit());
