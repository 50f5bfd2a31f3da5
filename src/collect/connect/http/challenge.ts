import { ConnectError } from "../../../platform/connect-error.ts";
import { statusFailure } from "../../../platform/http/failures.ts";
import type { HttpExchange } from "../../../platform/http/options.ts";
import { shownUrl } from "../../../platform/http/urls.ts";
import { shownCommand } from "../../../platform/text/phrases.ts";

type Head = Pick<HttpExchange, "status" | "headers">;

/** As RFC 6749 has it, and short enough to show. */
const SCOPE = /^[!#-[\]-~]{1,200}$/;
const MAX_SCOPES = 50;
/** A scheme, or a parameter with its plain or quoted value. */
const PART = /([\w!#$%&'*+.^`|~-]+)(?:[ \t]*=[ \t]*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g;

/** The parameters of the Bearer challenge in a `WWW-Authenticate` header; undefined when it has none. */
export function bearerChallenge(header = ""): Map<string, string> | undefined {
  let found: Map<string, string> | undefined;
  for (const [, name = "", quoted, plain] of header.matchAll(PART)) {
    const value = quoted?.replace(/\\(.)/g, "$1") ?? plain;
    if (value !== undefined) found?.set(name.toLowerCase(), value);
    else if (found) break;
    else if (name.toLowerCase() === "bearer") found = new Map();
  }
  return found;
}

/** The scopes that an `insufficient_scope` response asks for. Empty for any other response. */
export function missingScopes({ status, headers }: Head): string[] {
  const challenge =
    status === 401 || status === 403 ? bearerChallenge(headers["www-authenticate"]) : undefined;
  const named = challenge?.get("error") === "insufficient_scope" ? (challenge.get("scope") ?? "") : "";
  return named
    .split(" ")
    .filter((scope) => SCOPE.test(scope))
    .slice(0, MAX_SCOPES);
}

export function stepUpHint(url: URL, scopes: readonly string[]): string {
  return `Run: ${shownCommand(["toolward", "login", shownUrl(url), "--scope", scopes.join(" ")])}`;
}

/** Why a response is no answer. */
export function responseFailure(response: Head, url: URL): ConnectError {
  const scopes = missingScopes(response);
  if (scopes.length === 0) return statusFailure(response.status, url);
  return new ConnectError(`it needs a login with a further scope (HTTP ${response.status})`, {
    kind: "protected",
    httpStatus: response.status,
    scopes,
    quote: scopes.join(" "),
    hint: stepUpHint(url, scopes),
  });
}
