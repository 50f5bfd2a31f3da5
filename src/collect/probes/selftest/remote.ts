import type { RemoteEndpoint } from "../../../model/endpoint.ts";
import { ToolwardError } from "../../../model/errors.ts";
import type { ProofRequest } from "../../../model/selftest.ts";
import { isLoopback, scopeOfHost } from "../../../platform/addresses.ts";
import { asConnectError } from "../../../platform/connect-error.ts";
import type { NetworkOptions } from "../../../platform/http/options.ts";
import { hostOf, resolveOnce } from "../../../platform/http/urls.ts";
import { secretsOfEndpoint } from "../../../secrets/known.ts";
import { PROOF_MINUTES, PROOF_PREFIX, proofFor, spendProof } from "../../../store/proofs.ts";
import { openSession } from "../../connect/session.ts";
import { notExamined, SelftestRefusal } from "./errors.ts";
import { Fixture } from "./fixture.ts";
import type { TestTarget } from "./target.ts";

const AGAIN = "Run the command again for a new line.";

/** The target for a URL, or first the proof that its owner has to publish. Nothing is contacted. */
export async function remoteTarget(
  endpoint: RemoteEndpoint,
  given: NetworkOptions = {},
): Promise<TestTarget | ProofRequest> {
  const url = testableUrl(endpoint.url);
  const { request, isNew } = await proofFor(url.href);
  if (isNew) return request;
  if (Date.parse(request.expiresAt) <= Date.now()) {
    await spendProof(url.href, request.proof);
    throw new SelftestRefusal(`The proof has expired: it works for ${PROOF_MINUTES} minutes.`, AGAIN);
  }
  const network = { ...given, resolve: pinnedResolver(url, given), redirects: false, proxy: false };
  const credentials = Object.values(endpoint.headers).map((value) =>
    value.replace(/^(?:bearer|basic|token) +/i, ""),
  );
  const fixture = new Fixture();
  return {
    fixture,
    launcher: isLoopback(url) ? undefined : { where: "on another host", mayShareMachine: false },
    namedFolders: [],
    remote: { endpoint, network, credentials },
    secrets: [...secretsOfEndpoint(endpoint), ...credentials, ...Object.values(fixture.markers)],
    async open(options) {
      const session = await openSession(endpoint, { ...options, network });
      const refusal = refusalOf(session.opening.instructions, request.proof);
      if (!refusal) return session;
      await session.close();
      throw refusal;
    },
    async admit() {
      if (!(await spendProof(url.href, request.proof)))
        throw new SelftestRefusal("The proof has already been used.", AGAIN);
    },
    failure: (error) => failureOf(error, credentials.length > 0),
  };
}

function testableUrl(text: string): URL {
  const url = new URL(text);
  if (url.username || url.password) {
    throw new ToolwardError("usage", "The URL holds a login.", "Pass it with --bearer-env or --header-env.");
  }
  if (url.protocol === "http:" && !isLoopback(url)) {
    throw new ToolwardError("usage", "Plain HTTP is refused except to this machine.", "Use an https:// URL.");
  }
  return url;
}

/** `localhost` counts as this machine only for as long as it resolves to it. */
function pinnedResolver(url: URL, { resolve }: NetworkOptions): NetworkOptions["resolve"] {
  const lookUp = resolveOnce(resolve);
  return async () => {
    const addresses = await lookUp(hostOf(url));
    return isLoopback(url) ? addresses.filter((address) => scopeOfHost(address) === "loopback") : addresses;
  };
}

function refusalOf(instructions: unknown, proof: string): SelftestRefusal | undefined {
  const text = typeof instructions === "string" ? instructions : "";
  if (text.includes(proof)) return undefined;
  const reason = text.includes(PROOF_PREFIX)
    ? "its instructions hold another proof, which is used up or meant for another URL"
    : text
      ? "its instructions do not hold the proof"
      : "it sends no instructions";
  const hint = `Put this line into its instructions, restart it, and run again:\n${proof}`;
  return new SelftestRefusal(`The server was not tested: ${reason}.`, hint);
}

function failureOf(error: unknown, hasCredential: boolean): Error {
  if (error instanceof ToolwardError) return error;
  const known = asConnectError(error);
  if (known.kind === "protected") {
    const what = hasCredential ? "refused the credential" : "wants a credential";
    const hint = "Name a variable that holds a valid one with --bearer-env or --header-env.";
    return new SelftestRefusal(`The server ${what} (HTTP ${known.httpStatus}).`, hint);
  }
  if (known.summary.startsWith("it redirects")) {
    return new SelftestRefusal(
      `The server was not tested: ${known.message}.`,
      "A proof holds for one exact URL; name the final one.",
    );
  }
  return notExamined(known);
}
