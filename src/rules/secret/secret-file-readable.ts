import { secretsInFile } from "../../analysis/written-secrets.ts";
import { counted } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

const GROUP_READS = 0o040;
const OTHERS_READ = 0o004;

export const rule: Rule = {
  id: "secret-file-readable",
  category: "secret",
  severity: "medium",
  title: "A config that holds a secret is readable by other users",
  why: "Every account and service on this machine that can reach the file can copy the secret.",
  fix: "Run `chmod 600` on the file, or move the secret out of it.",
  details:
    "Fires when a file with a `secret-in-config` finding may be read by everyone, or by its group (low). The permissions of the folders above it are not considered, nor are Windows access lists.",
  cwe: [732],
  owasp: ["MCP01"],

  *config(config, evidence) {
    const { mode = 0 } = config;
    const secrets = secretsInFile(config, evidence);
    if (secrets.length === 0 || !(mode & (GROUP_READS | OTHERS_READ))) return;
    const isPublic = (mode & OTHERS_READ) !== 0;
    yield {
      severity: isPublic ? "medium" : "low",
      message: `This file holds ${counted(secrets.length, "secret")}, and ${isPublic ? "every user" : "its group"} may read it.`,
      evidence: `mode ${(mode & 0o777).toString(8)}`,
      location: secrets[0]?.location,
      remedy: { kind: "restrict-permissions" },
    };
  },
};
