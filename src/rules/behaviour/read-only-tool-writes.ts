import { hintOf } from "../../model/surface.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

const SCRATCH = /^(?:\/var)?\/tmp\/|^~\/\.(?:cache|npm)(?:\/|$)|\.log$/;
const MAX_SHOWN = 10;

export const rule: Rule = {
  id: "read-only-tool-writes",
  aliases: ["read-only-writes"],
  category: "behaviour",
  severity: "high",
  title: "A tool that claims to be read-only wrote a file",
  why: "Clients run a tool that is marked read-only without asking, so the change would be made unseen.",
  fix: "Set readOnlyHint to false, or stop the tool from writing.",
  details:
    "Fires under selftest --sandbox when a tool with readOnlyHint: true writes, renames or removes a file during a call, or tries to. It is low when all that it wrote are temporary files, caches and logs.",
  cwe: [684],
  owasp: ["MCP02"],
  *server({ behaviour, surface }) {
    for (const tool of surface?.tools ?? []) {
      const calls = behaviour?.toolWrites.filter((call) => call.tool === tool.name) ?? [];
      if (calls.length === 0 || hintOf(tool, "readOnlyHint") !== true) continue;
      const files = [...new Set(calls.flatMap((call) => call.files))];
      const lasting = files.filter((file) => !SCRATCH.test(file));
      yield {
        subject: { kind: "tool", name: tool.name },
        field: "annotations.readOnlyHint",
        severity: lasting.length > 0 ? "high" : "low",
        message: `${tool.name} is marked read-only, and wrote ${lasting.length > 0 ? "a file" : "temporary files"} when it was called.`,
        evidence: listed(lasting.length > 0 ? lasting : files, MAX_SHOWN),
      };
    }
  },
};
