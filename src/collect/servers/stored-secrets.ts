import type { DeclaredServer } from "../../model/declared.ts";
import { type Endpoint, withSettings } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import { formatSecretUse, type SecretUse } from "../../model/stored-secret.ts";
import { shownCommand } from "../../platform/text/phrases.ts";
import { secretsOfEndpoint } from "../../secrets/known.ts";
import { readSecret } from "../../store/secrets.ts";
import { approvedSecrets } from "./entry-approvals.ts";

export interface Supplied {
  endpoint: Endpoint;
  /** What has to stay out of every output. */
  values: string[];
}

/** The endpoint with its stored secrets as variables or headers. `entry` is the config entry that asks for them. */
export async function withStoredSecrets(
  endpoint: Endpoint,
  uses: readonly SecretUse[],
  entry: DeclaredServer | undefined,
): Promise<Supplied> {
  if (entry) requireApproval(entry, uses);
  const settings: Record<string, string> = {};
  const values: string[] = [];
  // One by one, so that a locked keychain prompts once.
  for (const use of uses) {
    requireTarget(use, endpoint);
    const value = await readSecret(use.name);
    if (endpoint.transport !== "stdio" && /[^ -~]/.test(value)) {
      const hint = "A header is one line of ASCII. Store it again.";
      throw new ToolwardError("input", `The secret ${use.name} cannot be sent as a header.`, hint);
    }
    settings[use.target] = use.scheme ? `${use.scheme} ${value}` : value;
    values.push(value, ...(value.includes("\n") ? value.split(/\r?\n/) : []));
  }
  // A server may repeat a part, such as the password of a URL.
  const parts = secretsOfEndpoint({ transport: "http", url: "", headers: settings });
  return { endpoint: withSettings(endpoint, settings), values: [...values, ...parts] };
}

/** A shell cannot export any other name, and the sandbox would have to put it on a command line. */
export function requireTarget({ target }: SecretUse, { transport }: Pick<Endpoint, "transport">): void {
  if (transport !== "stdio" || /^[A-Za-z_]\w*$/.test(target)) return;
  const hint = "A local server gets a variable, of letters, digits and _. Headers are for a URL.";
  throw new ToolwardError("usage", `${target} is no name for a variable.`, hint);
}

function requireApproval(entry: DeclaredServer, uses: readonly SecretUse[]): void {
  const approved = approvedSecrets(entry, uses);
  const pending = uses.filter((use) => !approved.includes(use));
  if (!pending[0]) return;
  const file = entry.origin?.location.file ?? "";
  const flags = pending.flatMap((use) => ["--secret", formatSecretUse(use)]);
  throw new ToolwardError(
    "unavailable",
    `A project's config asks for your secret ${pending[0].name}, which is not approved for ${entry.name} as that entry now stands.`,
    `Read the entry. If you trust it: ${shownCommand(["toolward", "wrap", "--install", "--server", entry.name, ...flags, file])}`,
  );
}
