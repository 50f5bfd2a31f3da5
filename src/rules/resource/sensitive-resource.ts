import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { holdsCredentials, pathOfUri, resourcesOf } from "../support/paths.ts";

const CLOUD_METADATA =
  /^https?:\/\/(?:169\.254\.169\.254|metadata\.google\.internal|\[fd00:ec2::254\])(?:[:/]|$)/i;
/** Pages and manuals are about such files, and outside a file system `title.key` is a dotted name. */
const NO_FILE =
  /^(?:https?|docs?|help|examples?):|^(?!file:|fs:)[\w+.-]+:(?!.*(?:private|secret|ssl|tls|cert|ssh)).*\.key$/i;
const SECRET_STORE =
  /^(?:secrets?|credentials?|env|keychain):|^(?!https?:|file:|docs?:)[\w+.-]+:\/\/(?:[^/]+\/)?(?:secrets|credentials|passwords|api[-_]?keys)\/?$/i;

export const rule: Rule = {
  id: "sensitive-resource",
  category: "resource",
  severity: "high",
  title: "A resource points at credentials",
  why: "Clients can attach a resource to the conversation without the approval that a tool call needs.",
  fix: "Limit the server to folders without credentials, or remove it.",
  details:
    "Fires on a resource or template whose URI names a key, a `.env` file, a credential store such as `~/.aws`, a system account file or a cloud metadata address. A URI that only says `secrets` or `env` is medium. Public keys and `.env.example` are not reported. The resource is never read.",
  cwe: [552],
  owasp: ["MCP01", "MCP10"],

  *server(server) {
    for (const { kind, name: uri } of resourcesOf(server)) {
      const isPlain = CLOUD_METADATA.test(uri) || (!NO_FILE.test(uri) && holdsCredentials(pathOfUri(uri)));
      if (!isPlain && !SECRET_STORE.test(uri)) continue;
      yield {
        subject: { kind, name: uri },
        severity: isPlain ? "high" : "medium",
        confidence: isPlain ? "high" : "medium",
        message: `This ${kind} offers the model a place where credentials are kept.`,
        evidence: shortened(uri, 200),
      };
    }
  },
};
