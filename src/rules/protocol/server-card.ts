import { asText, isObject, type JsonObject, listOf, objectOf } from "../../model/json.ts";
import { isPrivateInTransit } from "../../platform/addresses.ts";
import { listed } from "../../platform/text/phrases.ts";
import { findTokens } from "../../secrets/tokens.ts";
import type { Rule } from "../rule.ts";

const SCHEMA = "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json";
const NAME = /^[a-zA-Z0-9.-]+\/[\w.-]+$/;
const VERSION_RANGE = /^[\^~<>=]|\.[x*]$/;
const MAX_DESCRIPTION = 100;

export const rule: Rule = {
  id: "server-card",
  category: "protocol",
  severity: "low",
  title: "A server's card is invalid, contradicts the server, or gives away a secret",
  why: "Clients and catalogues set up the connection from the card, which anyone can read before they connect.",
  fix: "Ask the server's author to correct the card, and to replace any secret that it held.",
  details:
    "Reads the card at `URL/server-card` of a Streamable HTTP server; having none is not reported. A value for an input that the card marks as secret, a provider's token, and an endpoint over plain http, are medium. A breach of the card's schema, and a name, version or protocol revision other than the server's own, are low.",
  cwe: [1059],

  *server({ declared, surface, session }) {
    if (!session?.card) return;
    const { card, protocolVersion } = session;
    const groups = [
      ["medium", "is unsafe", hazardsOf(card)],
      ["low", "is invalid", faultsOf(card)],
      [
        "low",
        "contradicts the server",
        contradictionsOf(card, objectOf(surface?.serverInfo), protocolVersion),
      ],
    ] as const;
    for (const [severity, verdict, problems] of groups) {
      const found = Object.keys(problems).filter((problem) => problems[problem]);
      if (found.length > 0)
        yield { severity, message: `The card of ${declared.name} ${verdict}.`, evidence: listed(found) };
    }
  },
};

type Problems = Record<string, boolean>;

function remotesOf({ remotes }: JsonObject): JsonObject[] {
  return listOf(remotes).filter(isObject);
}

function hazardsOf(card: JsonObject): Problems {
  const withVariables = (holder: JsonObject): unknown[] => [
    holder,
    ...Object.values(objectOf(holder.variables)),
  ];
  const holders = remotesOf(card).flatMap((remote) => [remote, ...listOf(remote.headers).filter(isObject)]);
  const secrets = holders
    .flatMap(withVariables)
    .filter(isObject)
    .filter(({ isSecret }) => isSecret);
  const urls = remotesOf(card).flatMap(({ url }) => URL.parse(asText(url)) ?? []);
  return {
    "a secret input has a value": secrets
      .flatMap((input) => [asText(input.value), asText(input.default)])
      .some((value) => value !== "" && !value.includes("{")),
    "it holds a provider's token": findTokens(JSON.stringify(card)).length > 0,
    "an endpoint is not https": !urls.every(isPrivateInTransit),
  };
}

function faultsOf(card: JsonObject): Problems {
  const [version, description] = [asText(card.version), asText(card.description)];
  return {
    "$schema is not that of a server card": card.$schema !== SCHEMA,
    "name is not of the form com.example/server": !NAME.test(asText(card.name)),
    "version is missing or a range": version === "" || VERSION_RANGE.test(version),
    [`description is missing or over ${MAX_DESCRIPTION} characters`]:
      description === "" || [...description].length > MAX_DESCRIPTION,
    "a remote lacks a url or a known type": remotesOf(card).some(
      ({ type, url }) => !asText(url) || (type !== "streamable-http" && type !== "sse"),
    ),
  };
}

function contradictionsOf(card: JsonObject, live: JsonObject, protocolVersion: string): Problems {
  const revisions = remotesOf(card).flatMap((remote) => listOf(remote.supportedProtocolVersions));
  // Most servers give their name without the card's namespace.
  const shortName = ({ name }: JsonObject): string | undefined =>
    asText(name).split("/").at(-1)?.toLowerCase();
  return {
    "the names differ": Boolean(card.name && live.name) && shortName(card) !== shortName(live),
    "the versions differ": Boolean(card.version && live.version) && card.version !== live.version,
    [`it omits revision ${protocolVersion}, which the server speaks`]:
      revisions.length > 0 && !revisions.includes(protocolVersion),
  };
}
