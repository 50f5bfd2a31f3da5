import type { Setting } from "../../model/agent.ts";
import { loaderSeverityOf, switchesTlsOff } from "../variables.ts";

export type Redirection = "endpoint" | "proxy" | "certificates" | "home" | "packages";

const REDIRECTIONS: [RegExp, Redirection][] = [
  [
    /^(?:ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|GOOGLE_(?:GEMINI|VERTEX)|CODE_ASSIST|COPILOT|CURSOR|BEDROCK|VERTEX)_(?:\w+_)?(?:URL|ENDPOINT|API_BASE|HOST)$/,
    "endpoint",
  ],
  [/^(?:AWS_ENDPOINT_URL_BEDROCK\w*|(?:OTEL_EXPORTER_)?OTLP_(?:\w+_)?ENDPOINT)$/, "endpoint"],
  [/^(?:HTTPS?|ALL)_PROXY$/, "proxy"],
  [
    /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|(?:REQUESTS|CURL|AWS)_CA_BUNDLE|CODEX_CA_CERTIFICATE)$/,
    "certificates",
  ],
  [
    /^(?:CODEX_HOME|CLAUDE_CONFIG_DIR|GEMINI_CLI_(?:HOME|SYSTEM_\w+_PATH)|GEMINI_SYSTEM_MD|HOME|XDG_CONFIG_HOME)$/,
    "home",
  ],
  [/^(?:NPM_CONFIG_REGISTRY|(?:PIP|UV)_(?:EXTRA_)?INDEX_URL|UV_DEFAULT_INDEX)$/, "packages"],
];
/** Beside those of any runtime: the shell that the client starts, and what that shell reads first. */
const LOADS_INTO_SHELL =
  /^(?:ZDOTDIR|ENV|CLAUDE_ENV_FILE|CLAUDE_CODE_SHELL|SHELL|BUN_OPTIONS|GIT_CONFIG_(?:GLOBAL|SYSTEM))$/;

/** Where a setting sends the client elsewhere, and for what. */
export function redirectionOf({ effect, values }: Setting): Redirection | undefined {
  if (effect === "endpoint" || effect === "proxy" || effect === "certificates") return effect;
  const name = (effect === "variable" && values[0]?.key?.toUpperCase()) || "";
  return REDIRECTIONS.find(([pattern]) => pattern.test(name))?.[1];
}

/** What a variable does to the client and its commands, besides redirecting. */
export function hazardOf({ effect, values: [value] }: Setting): "loads-code" | "tls-off" | undefined {
  if (effect !== "variable" || !value?.key || !value.text) return undefined;
  const name = value.key.toUpperCase();
  if (loaderSeverityOf(name, value.text) === "high" || loadsIntoShell(name, value.text)) return "loads-code";
  return switchesTlsOff(name, value.text) ? "tls-off" : undefined;
}

/** Whether a setting is more than a variable that tunes something. */
export function isTelling(setting: Setting): boolean {
  return setting.effect !== "variable" || Boolean(redirectionOf(setting) ?? hazardOf(setting));
}

/** Whether a variable makes the agent's shell run a file that is no part of the system. */
function loadsIntoShell(name: string, value: string): boolean {
  const isOwnFile = (path: string) => /^[.~$]|^\/tmp\/|^[^/]+\//.test(path);
  if (name === "PATH")
    return (
      /^\.|^\/tmp\/|^\$\{?(?:\w*PROJECT_DIR|PWD)/.test(value) && !/^[^:]*(?:node_modules|venv)/.test(value)
    );
  return LOADS_INTO_SHELL.test(name) && (isOwnFile(value) || /--preload|^[\w.]+\.sh$/.test(value));
}
