/** Every way in which a request can be turned down: its status and its title. */
export const PROBLEMS = {
  "invalid-request": [400, "The request is not valid"],
  "invalid-link": [400, "The link is not valid"],
  unauthenticated: [401, "Sign-in or an API key is needed"],
  "wrong-credentials": [401, "Wrong email or password"],
  "email-not-verified": [403, "The email address is not verified"],
  "missing-scope": [403, "The API key may not do this"],
  "cross-site": [403, "The request came from another site"],
  "pro-only": [403, "This needs the Pro plan"],
  "opted-out": [403, "The server has opted out"],
  "host-blocked": [403, "The host is blocked"],
  "not-found": [404, "Not found"],
  "too-many": [409, "The account has too many of these"],
  "too-large": [413, "The request is too large"],
  "url-refused": [422, "This kind of URL is not screened"],
  "address-refused": [422, "The name has an address that is not public"],
  "name-not-found": [422, "The name has no address"],
  "quota-exceeded": [429, "The plan's screens are used up"],
  "server-cooldown": [429, "This server was screened within the hour"],
  "address-cap": [429, "This address has had its screens for the hour"],
  "rate-limited": [429, "Too many attempts"],
  "screen-failed": [500, "The screen failed on our side"],
  internal: [500, "Something failed on our side"],
  unavailable: [503, "The service is unavailable"],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** A refusal that the caller is told about, as RFC 9457 problem JSON or as a page. */
export class Problem extends Error {
  override readonly name = "Problem";
  readonly code: ProblemCode;
  readonly status: (typeof PROBLEMS)[ProblemCode][0];
  readonly title: string;
  /** Seconds until asking again can succeed. */
  readonly retryAfter: number | undefined;

  constructor(code: ProblemCode, detail: string, retryAfter?: number) {
    super(detail);
    this.code = code;
    [this.status, this.title] = PROBLEMS[code];
    this.retryAfter = retryAfter;
  }

  get headers(): Record<string, string> {
    return {
      ...(this.retryAfter !== undefined && { "Retry-After": String(this.retryAfter) }),
      ...(this.status === 401 && { "WWW-Authenticate": 'ApiKey header="X-API-Key"' }),
    };
  }

  toResponse(): Response {
    const { code, status, title, message: detail, retryAfter } = this;
    const body = {
      type: `urn:toolward:problem:${code}`,
      title,
      status,
      detail,
      code,
      retry_after: retryAfter,
    };
    const headers = { ...this.headers, "Content-Type": "application/problem+json" };
    return new Response(JSON.stringify(body), { status, headers });
  }
}

/** The next step after a refusal that only this service makes. */
export const RUN_IT_YOURSELF = "`toolward screen URL` on your own machine has no such limit.";

/** A refusal that ends by itself; the detail says when. */
export function temporaryProblem(
  code: ProblemCode,
  reason: string,
  seconds: number,
  otherwise = "",
): Problem {
  return new Problem(code, `${reason} Try again in ${spokenDuration(seconds)}. ${otherwise}`.trim(), seconds);
}

export function notFound(what: string): Problem {
  return new Problem("not-found", `There is no such ${what}.`);
}

function spokenDuration(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  if (minutes === 1) return "a minute";
  return minutes < 120 ? `${minutes} minutes` : `${Math.ceil(minutes / 60)} hours`;
}
