import type { DeclaredServer, WrittenValue } from "../model/declared.ts";
import type { Endpoint } from "../model/endpoint.ts";
import type { Span } from "../model/finding.ts";
import { percentDecoded } from "./encodings.ts";
import { isSecretName } from "./names.ts";
import { createRedactor, type Redactor } from "./redactor.ts";
import { type SettingSecret, secretsInSetting, secretsInWords } from "./settings.ts";
import { isPlaceholder } from "./values.ts";

/** Hides the secrets of all these servers, wherever they turn up. */
export function redactorFor(servers: readonly DeclaredServer[]): Redactor {
  return createRedactor(servers.flatMap(secretsOfServer));
}

/** The values in a command, its environment, a URL or headers that must never be shown. */
export function secretsOfEndpoint(endpoint: Endpoint): string[] {
  const values =
    endpoint.transport === "stdio"
      ? [...inWords([endpoint.command, ...endpoint.args]), ...inSettings(endpoint.env)]
      : [...textsAt(endpoint.url, secretsInSetting(endpoint.url)), ...inSettings(endpoint.headers)];
  return withDecodedForms(values);
}

/** The same for a config entry, with the values that its variables stand for. */
export function secretsOfServer(server: DeclaredServer): string[] {
  const { endpoint, launch, written, expandedValues, sideCommands, outsideFiles = [] } = server;
  const references = new Set(outsideFiles.map(({ reference }) => reference));
  return withDecodedForms([
    ...(endpoint ? secretsOfEndpoint(endpoint) : []),
    ...inWords(launch?.args ?? []),
    ...inSettings({ ...launch?.env, ...launch?.bridge?.headers }),
    ...secretsAsWritten(written).flatMap(({ value, secrets }) => textsAt(value.text, secrets)),
    ...expandedValues.flatMap(({ variable = "", value }) =>
      textsAt(value, secretsInSetting(value, isSecretName(variable) ? variable : "expanded")),
    ),
    // A server may repeat any part of a file.
    ...expandedValues.flatMap(({ value, isSecret }) =>
      isSecret ? [value, ...value.split(/[\r\n]+/), ...(value.match(/[^\s"'=]{8,}/g) ?? [])] : [],
    ),
    ...sideCommands.flatMap(({ command }) => textsAt(command, secretsInSetting(command))),
  ]).filter((value) => !references.has(value));
}

/** Each string of a config entry, with the secrets that stand in it. */
export function secretsAsWritten(
  written: readonly WrittenValue[],
): { value: WrittenValue; secrets: SettingSecret[] }[] {
  const inCommand = secretsInWords(
    written.map(({ field, text }) => (field === "arg" || field === "command" ? text : "")),
  );
  return written.map((value, index) => {
    const { field, text, key = "" } = value;
    if (field === "arg") return { value, secrets: inCommand[index] ?? [] };
    const secrets = secretsInSetting(text, field === "command" || field === "url" ? "" : key);
    // The client's own settings, such as a title or a list of tools, are no secrets by default.
    return { value, secrets: field === "other" ? secrets.filter(({ likely }) => likely) : secrets };
  });
}

function inWords(words: readonly string[]): string[] {
  return secretsInWords(words).flatMap((secrets, at) => textsAt(words[at] ?? "", secrets));
}

function inSettings(settings: Record<string, string>): string[] {
  return Object.entries(settings).flatMap(([name, value]) => [
    ...textsAt(value, secretsInSetting(value, name)),
    ...(/cookie/i.test(name) ? (value.match(/(?<==)[^;\s]{8,}/g) ?? []) : []),
    ...basicPassword(value),
  ]);
}

function basicPassword(header: string): string[] {
  const encoded = /^basic ([A-Za-z\d+/]+)=*$/i.exec(header)?.[1] ?? "";
  return /:([ -~]+)$/.exec(Buffer.from(encoded.slice(0, 1000), "base64").toString())?.slice(1) ?? [];
}

function textsAt(text: string, spans: readonly Span[]): string[] {
  return spans.map(({ start, end }) => text.slice(start, end));
}

/** A server sees a URL's password decoded. A bare `API_KEY` or `token` would hide ordinary words. */
function withDecodedForms(values: readonly string[]): string[] {
  const telling = values.filter(
    (value) => !(isPlaceholder(value) && /^(?:[A-Z_]+|[a-z]{1,10})$/.test(value)),
  );
  return [...new Set(telling.flatMap((value) => [value, percentDecoded(value)]))];
}
