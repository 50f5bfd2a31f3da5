import type { Gap } from "../model/location.ts";

export const EXIT = {
  ok: 0,
  /** A high finding, a risky verdict, a pin mismatch, a refusal or a difference. */
  attention: 1,
  /** `audit`: a critical finding. */
  critical: 2,
  /** `screen`: the server did not answer. */
  unreachable: 2,
  proofNeeded: 3,
  refused: 4,
  selftestFinding: 5,
  usage: 64,
  input: 65,
  unavailable: 69,
  internal: 70,
} as const;

/** An unusable named file outranks findings, and findings outrank gaps. */
export function exitCodeFor(gaps: readonly Gap[], strict?: boolean, ofFindings?: number): number {
  if (gaps.some(({ named }) => named)) return EXIT.input;
  return ofFindings ?? (strict && gaps.length > 0 ? EXIT.unavailable : EXIT.ok);
}
