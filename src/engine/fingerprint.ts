import type { Finding } from "../model/finding.ts";
import { sha256 } from "../model/hash.ts";

/** A fingerprint leaves out folders and line numbers, so that it is the same in every checkout and after edits nearby. */
export function createFingerprinter(): (finding: Omit<Finding, "fingerprint">) => string {
  const repeats = new Map<string, number>();
  return ({ rule, client, server, subject, field, category, evidence }) => {
    const name = subject.kind === "config" ? subject.name.split(/[\\/]/).at(-1) : subject.name;
    // New words in a known place are a new attack, which a baseline must not cover.
    const words = ["poisoning", "drift", "agent"].includes(category) ? evidence : "";
    const identity = JSON.stringify([rule, client, server, subject.kind, name, field, words]);
    const repeat = repeats.get(identity) ?? 0;
    repeats.set(identity, repeat + 1);
    return sha256(`${identity}${repeat}`).slice(0, 32);
  };
}
