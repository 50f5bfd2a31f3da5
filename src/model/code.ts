import type { Span } from "./finding.ts";

export type ActKind =
  "remote-shell" | "exfiltration" | "decode-and-run" | "locked-archive" | "backdoor-key" | "download-and-run";

/** What sets a download apart from a vendor's install line. */
export type Concern =
  "encoded-address" | "bare-address" | "drop-site" | "plain-http" | "staged" | "evaluated" | "planted";

/** Something that a file's code does, and that malware needs. */
export interface Act {
  kind: ActKind;
  concern?: Concern;
  /** The places in the file, from the source to the sink. */
  trace: Span[];
}

/** What the code in one file does. */
export interface CodeFacts {
  acts: Act[];
  /** Why some of its code could not be followed. */
  unread?: "language" | "syntax" | "complexity";
}
