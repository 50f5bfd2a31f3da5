import { ToolwardError } from "../model/errors.ts";
import type { SecretPlace } from "../model/stored-secret.ts";
import { NoKeychainError } from "../store/keychain/keychain.ts";
import { requireKeychain, secretFile } from "../store/secrets.ts";
import { confirm, isInteractive } from "./interaction.ts";
import { notify } from "./output.ts";

/** The keychain, or a file where the user asks for one or, having no keychain, agrees to it. */
export async function chooseSecretPlace({ privateFile }: { privateFile?: boolean }): Promise<SecretPlace> {
  const limits =
    `Only you can read ${secretFile()}, but it is not encrypted. It does not protect against a program ` +
    "that runs as you, such as your agent's shell or an unconfined server, nor against root, a backup or a stolen disk.";
  if (privateFile) {
    if (process.platform === "win32")
      throw new ToolwardError(
        "usage",
        "--private-file is not for Windows.",
        "Leave it out: DPAPI is always there.",
      );
    notify(limits);
    return "file";
  }
  try {
    await requireKeychain();
    return "keychain";
  } catch (error) {
    if (!(error instanceof NoKeychainError) || process.platform === "win32") throw error;
    if (isInteractive() && (await confirm(`${error.message}\n${limits}\nUse that file instead?`)))
      return "file";
    const offer = isInteractive() ? "" : ` Or add --private-file. ${limits}`;
    throw new ToolwardError("unavailable", error.message, `${error.hint}${offer}`);
  }
}
