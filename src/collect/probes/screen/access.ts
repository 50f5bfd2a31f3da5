import type { ScreenCheck } from "../../../model/screen.ts";
import { bearerChallenge } from "../../connect/http/challenge.ts";
import type { HttpExchange } from "../../connect/options.ts";
import { OPT_OUT_PATH, type RequestBudget } from "./budget.ts";
import { check } from "./check.ts";

export function optOutCheck(how: NonNullable<RequestBudget["optOut"]>): ScreenCheck {
  const sign =
    how === "header"
      ? "sent X-Toolward-Screen: deny"
      : `answers at ${OPT_OUT_PATH}, as a page for every path also does`;
  return check("opt-out", "info", `The server has opted out of being screened: it ${sign}.`);
}

export function loginChecks(response: HttpExchange | undefined): ScreenCheck[] {
  const status = response?.status ?? 401;
  return [
    check("reachable", "pass", `It answered with HTTP ${status}.`),
    check("login", "info", "Login required. A screen sends no credential, so its tools were not checked."),
    challengeCheck(status, response?.headers["www-authenticate"]),
  ];
}

function challengeCheck(status: number, header: string | undefined): ScreenCheck {
  const fail = (detail: string): ScreenCheck => check("bearer-challenge", "fail", detail);
  if (status !== 401) return fail(`It answered with HTTP ${status}; clients start a login only on a 401.`);
  if (header === undefined) return fail("The 401 has no WWW-Authenticate header, so no Bearer challenge.");
  const challenge = bearerChallenge(header);
  if (!challenge) return fail("The 401 has a challenge, but no Bearer one.");
  const metadata = challenge.get("resource_metadata");
  if (metadata !== undefined && !(URL.canParse(metadata) && /^https?:/i.test(metadata))) {
    return fail("The resource_metadata of its Bearer challenge is not a URL.");
  }
  const rest = metadata
    ? "with resource_metadata"
    : "without resource_metadata, so clients try the well-known address";
  return check("bearer-challenge", "pass", `The 401 has a Bearer challenge, ${rest}.`);
}
