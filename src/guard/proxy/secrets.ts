import type { Endpoint } from "../../model/endpoint.ts";
import { percentDecoded } from "../../secrets/encodings.ts";
import { secretsOfEndpoint } from "../../secrets/known.ts";
import { isSecretName } from "../../secrets/names.ts";
import { type SettingSecret, secretsInSetting, secretsInWord } from "../../secrets/settings.ts";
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

/** Those of the hidden values that are named or shaped like a credential, and not hidden as a mere precaution. */
export function credentialsAround(endpoint: Endpoint): string[] {
  const likelyIn = (text: string, found: SettingSecret[]): string[] =>
    found.filter(({ likely }) => likely).map(({ start, end }) => text.slice(start, end));
  const isLocal = endpoint.transport === "stdio";
  const words = isLocal ? endpoint.args : [endpoint.url];
  const settings = [process.env, isLocal ? endpoint.env : endpoint.headers].flatMap((each) =>
    Object.entries(each),
  );
  const likely = [
    ...words.flatMap((word, index) => likelyIn(word, secretsInWord(word, words[index - 1]))),
    ...settings.flatMap(([name, value = ""]) => likelyIn(value, secretsInSetting(value, name))),
  ];
  // Cookies and a Basic login hold further credentials, and a URL holds its password encoded.
  const inHeaders = isLocal ? [] : Object.entries(endpoint.headers).filter(([name]) => isSecretName(name));
  const inner = secretsOfEndpoint({ transport: "http", url: "", headers: Object.fromEntries(inHeaders) });
  return [...likely, ...likely.map(percentDecoded), ...inner];
}
