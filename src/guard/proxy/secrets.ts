import type { Endpoint } from "../../model/endpoint.ts";
import { secretsOfEndpoint } from "../../secrets/known.ts";
import { secretsInSetting } from "../../secrets/settings.ts";
import { looksRandom } from "../../secrets/values.ts";

/**
 * The values to hide for a server that inherits our environment. Most of an environment is harmless, and
 * hiding it would garble traces, so only what is named or shaped like a secret counts.
 */
export function secretsAround(endpoint: Endpoint): string[] {
  const suspect = Object.entries(process.env).filter(
    ([name, value = ""]) => secretsInSetting(value, name).some(({ likely }) => likely) || looksRandom(value),
  );
  const env = Object.fromEntries(suspect) as Record<string, string>;
  return [
    ...secretsOfEndpoint(endpoint),
    ...secretsOfEndpoint({ transport: "stdio", command: "", args: [], env }),
  ];
}
