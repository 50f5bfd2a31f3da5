import type { SecretPlace } from "../model/stored-secret.ts";
import { counted } from "../platform/text/phrases.ts";
import { sealBackups } from "../store/sealed-backups.ts";
import { confirm, isInteractive } from "./interaction.ts";
import { notify } from "./output.ts";

const REASON = "The backups of your configs still hold those secrets in plain text.";

export async function purgeBackups(place: SecretPlace): Promise<void> {
  const count = await sealBackups(place);
  notify(
    count === 0
      ? "There is no plaintext backup."
      : `Purged ${counted(count, "plaintext backup")}. Encrypted copies stay, for "toolward fix --undo".`,
  );
}

export async function offerPurge(place: SecretPlace): Promise<void> {
  if (isInteractive() && (await confirm(`${REASON} Purge them? Undo keeps working.`)))
    return purgeBackups(place);
  notify(`${REASON} To purge them: toolward fix --purge-backups${place === "file" ? " --private-file" : ""}`);
}
