import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { SecretPlace } from "../model/stored-secret.ts";
import { listFolder, statePath } from "../platform/paths.ts";
import { readRegularFile } from "../platform/read-file.ts";
import { copyPath } from "./backups.ts";
import { withFileLock, writeAtomically } from "./files.ts";
import { listSecrets, readSecret, storeSecret } from "./secrets.ts";

// Purged backups are kept encrypted, under a key among the stored secrets, so that a fix can still be undone.

export const BACKUP_KEY = "toolward/backups";
const CIPHER = "aes-256-gcm";
/** The format's version is in the name. A file holds the nonce, the tag and the content. */
const SUFFIX = ".sealed-1";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** Replaces every plaintext backup by an encrypted one, and says how many there were. */
export function sealBackups(place: SecretPlace): Promise<number> {
  const top = statePath("backups");
  return withFileLock(top, async () => {
    const copies = listFolder(top)
      .flatMap(({ name }) => listFolder(join(top, name)).map((file) => join(top, name, file.name)))
      .filter((path) => path.endsWith(".bak"));
    if (copies.length === 0) return 0;
    if (!listSecrets().some(({ name }) => name === BACKUP_KEY))
      await storeSecret(BACKUP_KEY, randomBytes(32).toString("hex"), place);
    const key = await readKey();
    for (const path of copies) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonce);
      const content = [cipher.update(readRegularFile(path)), cipher.final()];
      await writeAtomically(path + SUFFIX, Buffer.concat([nonce, cipher.getAuthTag(), ...content]));
      rmSync(path);
    }
    return copies.length;
  });
}

/** The purged copy of `file` that has this hash. Undefined when it is gone or damaged. */
export async function readSealedCopy(file: string, hash: string): Promise<Buffer | undefined> {
  const path = copyPath(file, hash) + SUFFIX;
  if (!existsSync(path)) return undefined;
  const [key, bytes] = [await readKey(), readRegularFile(path)];
  const start = NONCE_BYTES + TAG_BYTES;
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, start));
    return Buffer.concat([decipher.update(bytes.subarray(start)), decipher.final()]);
  } catch {
    return undefined;
  }
}

async function readKey(): Promise<Buffer> {
  return Buffer.from(await readSecret(BACKUP_KEY), "hex");
}
