import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { sha256 } from "../model/hash.ts";
import type { JsonObject } from "../model/json.ts";
import type { ProofRequest } from "../model/selftest.ts";
import { statePath } from "../platform/paths.ts";
import { OWNER_ONLY_FILE, readStored, type StoredFormat, withFileLock, writeStored } from "./files.ts";

export const PROOF_MINUTES = 30;
export const PROOF_PREFIX = "toolward-proof=";

const FORMAT: StoredFormat<ProofRequest> = {
  name: "proof",
  version: 1,
  isValid: (document): document is JsonObject & ProofRequest =>
    typeof document.proof === "string" &&
    new RegExp(`^${PROOF_PREFIX}[\\da-f]{32}$`).test(document.proof) &&
    !Number.isNaN(Date.parse(String(document.expiresAt))),
};

/** A URL may hold a secret, so only its hash names the file. */
export function proofFile(url: string): string {
  return statePath("proofs", `${sha256(url)}.json`);
}

/** The proof that waits for this exact URL; a new one where none does. */
export function proofFor(url: string): Promise<{ request: ProofRequest; isNew: boolean }> {
  const file = proofFile(url);
  return withFileLock(file, async () => {
    const waiting = readStored(file, FORMAT);
    if (waiting) return { request: waiting, isNew: false };
    const request: ProofRequest = {
      schemaVersion: 1,
      proof: PROOF_PREFIX + randomBytes(16).toString("hex"),
      expiresAt: new Date(Date.now() + PROOF_MINUTES * 60_000).toISOString(),
    };
    await writeStored(file, request, OWNER_ONLY_FILE);
    return { request, isNew: true };
  });
}

/** Uses a proof up. False when another run has done so. */
export function spendProof(url: string, proof: string): Promise<boolean> {
  const file = proofFile(url);
  return withFileLock(file, async () => {
    if (readStored(file, FORMAT)?.proof !== proof) return false;
    rmSync(file);
    return true;
  });
}
