import { asText, isObject, type JsonObject, jsonIn, nestsDeeperThan } from "../../../model/json.ts";
import { MAX_NESTING } from "../../../model/limits.ts";
import { MIB } from "../../../model/units.ts";
import { isSuccess, readText } from "../../../platform/http/body.ts";
import { HttpClient } from "../../../platform/http/client.ts";
import type { HttpOptions } from "../../../platform/http/options.ts";
import { within } from "../../../platform/waiting.ts";

const CARD_TYPE = "application/mcp-server-card+json";
const TIMEOUT_MS = 2_000;

/** The card at the place that MCP reserves for one. It is public and optional: no credential, and no failure. */
export async function fetchCard(address: string, options: HttpOptions): Promise<JsonObject | undefined> {
  const { origin, pathname } = new URL(address);
  const url = new URL(`${origin}${pathname.replace(/\/$/, "")}/server-card`);
  const client = new HttpClient(options);

  async function read(): Promise<JsonObject | undefined> {
    const response = await client.request(url, { method: "GET", headers: { accept: CARD_TYPE } });
    const type = response.headers["content-type"] ?? "";
    if (!isSuccess(response) || !type.includes("json")) return undefined;
    const card = jsonIn((await readText(response, MIB)).trim());
    if (!isObject(card) || nestsDeeperThan(card, MAX_NESTING)) return undefined;
    // Some servers answer every path with a status of their own.
    const isCard =
      type.startsWith(CARD_TYPE) || asText(card.$schema).includes("server-card") || "remotes" in card;
    return isCard ? card : undefined;
  }

  const card = await within(
    TIMEOUT_MS,
    read().catch(() => undefined),
  );
  client.close();
  return card;
}
