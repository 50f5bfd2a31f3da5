import { codeOf, messageOf } from "../../model/errors.ts";
import { ConnectError } from "../connect-error.ts";
import { shownCommand } from "../text/phrases.ts";
import { shownUrl } from "./urls.ts";

const CHECK_ADDRESS = "Check the address and your network.";

/** A system error in plain words. Errors of our own, and of the caller's hooks, pass through. */
export function networkFailure(error: unknown, url: URL): unknown {
  const code = codeOf(error);
  if (code === undefined) return error;
  const fail = (reason: string, hint: string): ConnectError => new ConnectError(reason, { hint });
  if (code === "ECONNREFUSED")
    return fail(`nothing is listening at ${shownUrl(url)}`, "Start the server, or correct the address.");
  if (/ENOTFOUND|EAI_AGAIN/.test(code)) return fail(`the name ${url.hostname} was not found`, CHECK_ADDRESS);
  if (/UNREACH|TIMEDOUT|TIMEOUT/.test(code)) return fail(`${url.host} cannot be reached`, CHECK_ADDRESS);
  if (/ECONNRESET|EPIPE|PREMATURE_CLOSE|UND_ERR_SOCKET/.test(code)) return dropped(url);
  if (/CERT|SELF_SIGNED|UNABLE_TO_/.test(code)) {
    const hint = "If you trust its issuer, name the issuer's certificate in NODE_EXTRA_CA_CERTS.";
    return fail(`the certificate of ${url.host} is not trusted (${code})`, hint);
  }
  if (/EPROTO|ERR_SSL/.test(code))
    return fail(`${url.host} does not speak TLS`, "Check whether its address starts with http://.");
  if (code.startsWith("HPE_")) return fail(`${url.host} does not speak HTTP`, CHECK_ADDRESS);
  if (/ERR_INVALID_(CHAR|HTTP_TOKEN)/.test(code))
    return fail("a header holds a character that HTTP forbids", "Correct the header.");
  return fail(`the request to ${url.host} failed: ${messageOf(error)}`, CHECK_ADDRESS);
}

export function dropped(url: URL): ConnectError {
  const hint = "Try again, and look at the server's log.";
  return new ConnectError(`${url.host} closed the connection before it answered`, { kind: "gone", hint });
}

export function statusFailure(httpStatus: number, url: URL): ConnectError {
  if (httpStatus === 401 || httpStatus === 403) {
    const hint = `Run: ${shownCommand(["toolward", "login", shownUrl(url)])} (or pass a key with --header-env, or audit with --forward-env).`;
    return new ConnectError(`it needs a login (HTTP ${httpStatus})`, { kind: "protected", httpStatus, hint });
  }
  const isBusy = httpStatus >= 500 || httpStatus === 429;
  const hint = isBusy
    ? "The server is failing or busy; try again later."
    : "Check that this is its MCP endpoint, often /mcp or /sse.";
  const what = httpStatus < 300 ? "with something other than MCP" : `with HTTP ${httpStatus}`;
  return new ConnectError(`${shownUrl(url)} answered ${what}`, { httpStatus, hint });
}
