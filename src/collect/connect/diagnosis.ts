import type { Endpoint } from "../../model/endpoint.ts";
import { asConnectError, ConnectError } from "../../platform/connect-error.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { secretsOfEndpoint } from "../../secrets/known.ts";
import { createRedactor } from "../../secrets/redactor.ts";

const KEPT_CHARACTERS = 32_768;
const SHOWN_LINES = 12;
const SHOWN_CHARACTERS = 300;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours in a log would be spelled out as noise
const COLOUR_CODE = /\u001B\[[\d;]{0,40}m/g;

const HINTS: [RegExp, string][] = [
  [/\bE404\b|404 Not Found|not found in the package registry/, "Check the name and version of its package."],
  [
    /ENOTFOUND|EAI_AGAIN|ENETUNREACH|Failed to fetch/,
    "It could not reach the network; check the connection.",
  ],
  [
    /Cannot find (module|package)|No module named|can't open file/,
    "Check its path, and build or install it first.",
  ],
  [/docker daemon|docker\.sock/i, "Start Docker."],
  [/EADDRINUSE|address already in use/i, "Its port is taken. If it serves HTTP, give its URL instead."],
  [
    /api[ _-]?key|_TOKEN|environment variable/i,
    "It may need a variable: pass it with --env, or audit with --forward-env.",
  ],
];

/** Turns what went wrong with one server into words that are free of secrets. */
export class Diagnosis {
  readonly #redact: (text: string) => string;
  #stderr = "";
  #wasCut = false;

  constructor(endpoint: Endpoint, secrets: readonly string[] = []) {
    this.#redact = createRedactor([...secretsOfEndpoint(endpoint), ...secrets]).text;
  }

  noteStderr(text: string): void {
    this.#stderr += text;
    if (this.#stderr.length <= KEPT_CHARACTERS * 2) return;
    this.#stderr = this.#stderr.slice(-KEPT_CHARACTERS);
    this.#wasCut = true;
  }

  forgetStderr(): void {
    this.#stderr = "";
    this.#wasCut = false;
  }

  /** The start of a server's text, with secrets hidden. */
  excerpt(text: string): string {
    return shortened(this.#redact(text.slice(0, KEPT_CHARACTERS)), SHOWN_CHARACTERS);
  }

  explain(error: unknown): ConnectError {
    const known = asConnectError(error);
    const stderr = this.tail();
    const isSilent = known.kind === "gone" || known.kind === "timeout";
    const hint = (isSilent && HINTS.find(([sign]) => sign.test(stderr))?.[1]) || known.hint;
    return new ConnectError(this.excerpt(known.summary), {
      quote: known.quote && this.excerpt(known.quote),
      kind: known.kind,
      httpStatus: known.httpStatus,
      hint: hint && this.#redact(hint),
      stderr,
    });
  }

  /** The last lines of its error output, without stack frames. */
  tail(): string {
    const text = this.#redact(this.#stderr.replace(COLOUR_CODE, ""));
    // A secret that was cut in two is no longer recognised, so the start of a cut log is not shown.
    const lines = text.slice(this.#wasCut ? KEPT_CHARACTERS / 4 : 0).split(/[\r\n]+/);
    const filled = lines.filter((line) => line.trim() && !/^\s+at /.test(line));
    return filled
      .slice(-SHOWN_LINES)
      .map((line) => shortened(line, SHOWN_CHARACTERS))
      .join("\n");
  }
}
