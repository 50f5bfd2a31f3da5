import { randomUUID } from "node:crypto";
import { ToolwardError } from "../model/errors.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import type { SecretList, SecretPlace } from "../model/stored-secret.ts";
import { statePath } from "../platform/paths.ts";
import { formatNumber } from "../platform/text/phrases.ts";
import { isOnePasswordReference } from "../secrets/references.ts";
import { OWNER_ONLY_FILE, readStored, type StoredFormat, withFileLock, writeStored } from "./files.ts";
import type { Keychain, KeychainItem } from "./keychain/keychain.ts";
import { macosKeychain } from "./keychain/macos.ts";
import { readFromOnePassword } from "./keychain/one-password.ts";
import { secretService } from "./keychain/secret-service.ts";
import { windowsDataProtection } from "./keychain/windows.ts";

/** It has an `item` in the keychain, or else its `value` right here. */
interface StoredSecret {
  name: string;
  storedAt: string;
  item?: KeychainItem;
  value?: string;
}

interface SecretFile {
  schemaVersion: 1;
  secrets: StoredSecret[];
}

const FORMAT: StoredFormat<SecretFile> = {
  name: "list of secrets",
  version: 1,
  isValid: (document): document is JsonObject & SecretFile =>
    Array.isArray(document.secrets) &&
    document.secrets.every(
      (each) =>
        isObject(each) &&
        typeof each.name === "string" &&
        typeof (isObject(each.item) ? each.item.id : each.value) === "string",
    ),
};
const KEYCHAINS: Partial<Record<NodeJS.Platform, Keychain>> = {
  darwin: macosKeychain,
  win32: windowsDataProtection,
};
const keychain = KEYCHAINS[process.platform] ?? secretService;

export function secretFile(): string {
  return statePath("secrets.json");
}

/** Asks no keychain, so it works while that is locked. */
export function listSecrets(): SecretList["secrets"] {
  return readAll().map(({ name, item, storedAt }) => ({ name, place: item ? "keychain" : "file", storedAt }));
}

/** The value of a stored secret or of a 1Password reference. Every failure names it. */
export function readSecret(name: string): Promise<string> {
  return naming(`Cannot read the secret ${name}`, async () => {
    if (isOnePasswordReference(name)) return readFromOnePassword(name);
    const { item, value } = readAll().find((each) => each.name === name) ?? {};
    const found = item ? await keychain.read(item) : value;
    if (found !== undefined) return found;
    const clause = item ? "the keychain no longer has it" : "it is not stored";
    throw new ToolwardError("unavailable", clause, `Store it with: toolward secret set ${name}`);
  });
}

/** An earlier value is dropped only once the new one has been read back. */
export function storeSecret(name: string, value: string, place: SecretPlace): Promise<void> {
  return naming(`Cannot store the secret ${name}`, async () => {
    if (value === "" || value.includes("\0"))
      throw new ToolwardError("input", "its value is empty, or no text", "Give the value as UTF-8 text.");
    const kept = place === "file" ? { value } : { item: await writeToKeychain(name, value) };
    const earlier = await replace(name, { name, storedAt: new Date().toISOString(), ...kept }).catch(
      async (error: unknown) => {
        await discard(kept.item);
        throw error;
      },
    );
    await discard(earlier?.item);
  });
}

export function removeSecret(name: string): Promise<void> {
  return naming(`Cannot remove the secret ${name}`, async () => {
    const stored = readAll().find((each) => each.name === name);
    if (!stored)
      throw new ToolwardError("input", "it is not stored", 'Run "toolward secret list" for the names.');
    if (stored.item) await keychain.remove(stored.item);
    await replace(name, undefined);
  });
}

/** Throws where there is no keychain. It stores nothing. */
export function requireKeychain(): Promise<unknown> {
  return naming("Cannot use the keychain", () => keychain.read({ id: randomUUID() }));
}

async function writeToKeychain(name: string, value: string): Promise<KeychainItem> {
  if (Buffer.byteLength(value) > keychain.maxBytes) {
    const clause = `this keychain takes at most ${formatNumber(keychain.maxBytes)} bytes`;
    throw new ToolwardError("input", clause, "Keep it in 1Password, and give its op:// reference.");
  }
  const item = await keychain.write(randomUUID(), `Toolward: ${name}`, value);
  if ((await keychain.read(item)) === value) return item;
  await discard(item);
  throw new ToolwardError("unavailable", "the keychain did not give it back", "Check that it is unlocked.");
}

/** An item that nothing names any more does no harm, should it stay. */
async function discard(item: KeychainItem | undefined): Promise<void> {
  if (item) await keychain.remove(item).catch(() => {});
}

/** Gives the entry that the name had before. */
function replace(name: string, next: StoredSecret | undefined): Promise<StoredSecret | undefined> {
  return withFileLock(secretFile(), async () => {
    const all = readAll();
    const secrets = all.filter((each) => each.name !== name).concat(next ?? []);
    const document: SecretFile = { schemaVersion: 1, secrets };
    await writeStored(secretFile(), document, OWNER_ONLY_FILE);
    return all.find((each) => each.name === name);
  });
}

function readAll(): StoredSecret[] {
  return readStored(secretFile(), FORMAT)?.secrets ?? [];
}

async function naming<T>(lead: string, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof ToolwardError) error.message = `${lead}: ${error.message.replace(/\.$/, "")}.`;
    throw error;
  }
}
