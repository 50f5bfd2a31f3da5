export type ActKind =
  | "remote-shell"
  | "exfiltration"
  | "decode-and-run"
  | "locked-archive"
  | "backdoor-key"
  | "download-and-run"
  // Only in a hook
  | "sends-input"
  // In a hook or a package
  | "persistent-write"
  // Only in a package
  | "install-download"
  | "hidden-recipient";

/** What sets a download apart from a vendor's install line. */
export type Concern =
  | "encoded-address"
  | "bare-address"
  | "drop-site"
  | "plain-http"
  | "staged"
  | "evaluated"
  | "planted"
  | "hidden-window";

/** A stretch of a file, in UTF-16 offsets; `end` is exclusive. */
export interface Place {
  /** The file's path in its skill or package. */
  path: string;
  start: number;
  end: number;
}

/** Something that code does, and that malware needs. */
export interface Act {
  kind: ActKind;
  concern?: Concern;
  /** From the source to the sink. */
  trace: Place[];
}

/** Why some of a file's code could not be followed. */
export type UnreadCause = "language" | "syntax" | "complexity";

/** What the code in some files does. */
export interface CodeFacts {
  acts: Act[];
  unread: { path: string; cause: UnreadCause }[];
}
