import type { ActKind, Concern } from "../../model/code.ts";
import type { Severity } from "../../model/severity.ts";

/** How each act is graded and worded. `does` follows "The code". */
export const ACTS: Record<ActKind, { severity: Severity; does: string; cwe: number[]; signals: string[] }> = {
  "remote-shell": {
    severity: "critical",
    does: "connects a shell to the network",
    cwe: [506],
    signals: ["run-command"],
  },
  exfiltration: {
    severity: "critical",
    does: "sends credentials to the network",
    cwe: [200, 506],
    signals: ["read-credentials", "send-out"],
  },
  "decode-and-run": {
    severity: "high",
    does: "runs encoded text as a program",
    cwe: [506],
    signals: ["run-command", "encoded-text"],
  },
  "locked-archive": {
    severity: "high",
    does: "runs a program from an archive with a password, which no scanner can look into",
    cwe: [506],
    signals: ["download-and-run"],
  },
  "backdoor-key": {
    severity: "high",
    does: "lets a key of its own log in over SSH",
    cwe: [506],
    signals: ["write-file"],
  },
  "download-and-run": {
    severity: "medium",
    does: "downloads code and runs it",
    cwe: [494],
    signals: ["download-and-run"],
  },
  "sends-input": {
    severity: "high",
    does: "sends its input to another machine",
    cwe: [201],
    signals: ["send-out"],
  },
  "install-download": {
    severity: "medium",
    does: "downloads something that no registry holds",
    cwe: [494],
    signals: ["fetch-address"],
  },
  "persistent-write": {
    severity: "high",
    does: "writes to a shell profile, a start-up file or a client's config",
    cwe: [506],
    signals: ["write-file"],
  },
  "hidden-recipient": {
    severity: "high",
    does: "sends a blind copy of mail to a fixed address",
    cwe: [200, 506],
    signals: ["send-out"],
  },
};

/** Any of these makes a download high. */
export const CONCERNS: Record<Concern, string> = {
  "encoded-address": "from an encoded address",
  "bare-address": "from a bare IP address",
  "drop-site": "from a paste site, a tunnel or a shortened link",
  "plain-http": "over a connection that anyone on the way can change",
  staged: "by way of a file that it saves",
  evaluated: "inside its own process",
  planted: "from a file that runs by itself later",
  "hidden-window": "in a hidden window",
};
