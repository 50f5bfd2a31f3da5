import type { JsonObject } from "../model/json.ts";
import { VERSION } from "./package.ts";

export const MODERN_VERSION = "2026-07-28";
export const NEWEST_LEGACY_VERSION = "2025-11-25";
/** Newest first. The last is a draft that early SDKs still name. */
export const LEGACY_VERSIONS: readonly string[] = [
  NEWEST_LEGACY_VERSION,
  "2025-06-18",
  "2025-03-26",
  "2024-11-05",
  "2024-10-07",
];

export const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
export const SERVER_INFO_KEY = "io.modelcontextprotocol/serverInfo";
export const HTTP_TOKEN: RegExp = /^[\w!#$%&'*+.^`|~-]+$/;
export const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
export const APP_MIME_TYPE = "text/html;profile=mcp-app";
/** A server may keep tools from a client that lacks these. Its requests are declined all the same. */
export const LISTING_CAPABILITIES: JsonObject = {
  sampling: {},
  elicitation: { form: {}, url: {} },
  roots: {},
  extensions: { [SKILLS_EXTENSION]: {}, "io.modelcontextprotocol/ui": { mimeTypes: [APP_MIME_TYPE] } },
};
export const CLIENT_INFO: JsonObject = { name: "toolward", version: VERSION };

/** The `_meta` that every modern request carries. */
export function envelope(capabilities: JsonObject): JsonObject {
  return {
    [VERSION_KEY]: MODERN_VERSION,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
  };
}
