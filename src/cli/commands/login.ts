import { type Command, InvalidArgumentError } from "commander";
import { ToolwardError } from "../../model/errors.ts";
import { MINUTE_MS } from "../../model/units.ts";
import { login } from "../../operations/login.ts";
import { printableLines } from "../../platform/text/printable.ts";
import { type CredentialSource, tokenFile } from "../../store/tokens.ts";
import { openInBrowser } from "../browser.ts";
import { connectTimeoutOption, positiveInteger, secondsOption } from "../options.ts";
import { notify } from "../output.ts";
import { print } from "../standard-streams.ts";
import { ownVariable } from "../target.ts";

interface Flags {
  browser: boolean;
  scope?: string;
  clientId?: string;
  clientSecretEnv?: string;
  clientKeyEnv?: string;
  clientCredentials?: boolean;
  issuer?: string;
  callbackPort?: number;
  timeout: number;
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward login https://mcp.example.com/mcp": "Sign in once",
  "toolward inspect https://mcp.example.com/mcp": "This, and audit --network, then use the login",
  "toolward login URL --client-credentials --client-id ci --client-secret-env VAR": "Sign in from CI",
};

export function define(command: Command): void {
  command
    .argument("<url>", "The server's address")
    .option("--no-browser", "Only print the address to sign in at")
    .option("--scope <scopes>", "Ask for these scopes instead of the server's own choice")
    .option("--client-id <id>", "Use a registered client, or a client metadata URL")
    .option("--client-secret-env <VAR>", "The variable that holds that client's secret")
    .option("--client-credentials", "Sign in as that client itself, without a browser")
    .option("--client-key-env <VAR>", "The variable that holds its private key, for that")
    .option("--issuer <url>", "Sign in only at this authorization server")
    .option("--callback-port <port>", "The loopback port that the browser returns to", port)
    .addOption(secondsOption("--timeout", "How long to wait for you to sign in", 5 * MINUTE_MS))
    .addOption(connectTimeoutOption())
    .action(run);
}

async function run(url: string, flags: Flags): Promise<void> {
  const { scope, clientId, clientSecretEnv, callbackPort } = flags;
  if (clientSecretEnv && !clientId) {
    throw new ToolwardError(
      "usage",
      "--client-secret-env belongs to a registered client.",
      "Add --client-id.",
    );
  }
  const { server, issuer } = await login(url, {
    scope,
    clientId,
    callbackPort,
    issuer: flags.issuer,
    clientCredentials: credentialSourceOf(flags),
    clientSecret: clientSecretEnv && ownVariable(clientSecretEnv, "--client-secret-env"),
    timeoutMs: flags.timeout,
    connectTimeoutMs: flags.connectTimeout,
    openSignInPage(page) {
      notify(`Sign in at this address:\n\n${page.href}\n\nWaiting for the browser to come back…`);
      if (flags.browser) openInBrowser(page);
    },
  });
  const result = issuer
    ? `Signed in to ${server}\nThe token from ${issuer} is in ${tokenFile()}`
    : `${server} needs no login; nothing was stored.`;
  print(`${printableLines(result)}\n`);
}

function credentialSourceOf({
  clientCredentials,
  clientId,
  clientSecretEnv,
  clientKeyEnv,
}: Flags): CredentialSource | undefined {
  if (!clientCredentials && !clientKeyEnv) return undefined;
  const variable = clientSecretEnv ?? clientKeyEnv;
  if (!clientCredentials || !clientId || !variable || (clientSecretEnv && clientKeyEnv)) {
    const hint =
      "Give --client-credentials, --client-id, and either --client-secret-env or --client-key-env.";
    throw new ToolwardError("usage", "A client signs in as itself with its id and one credential.", hint);
  }
  if (clientKeyEnv) ownVariable(clientKeyEnv, "--client-key-env");
  return { kind: clientKeyEnv ? "key" : "secret", variable };
}

function port(text: string): number {
  if (positiveInteger(text) > 65_535) throw new InvalidArgumentError("Give a port from 1 to 65535.");
  return Number(text);
}
