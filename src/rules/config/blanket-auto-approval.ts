import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "blanket-auto-approval",
  category: "config",
  severity: "medium",
  title: "Every tool of a server runs without asking",
  why: "The approval prompt is the last check on a misled agent, and a blanket approval also covers tools that the server adds later.",
  fix: "Approve by name only the tools that read, and leave the rest to the prompt.",
  details:
    "Fires on settings that approve all of a server's tools, such as `trust: true`, `alwaysAllow: [\"*\"]` or a client's mode without prompts. A list of named tools is not reported here; `toxic-flow` takes it into account.",
  cwe: [862],
  owasp: ["MCP02"],

  *server({ declared }) {
    const blanket = declared.autoApprovals.find(({ tools }) => tools === "all" || tools.includes("*"));
    if (!blanket || declared.disabled) return;
    yield {
      message: `Every tool of ${declared.name} runs without your approval.`,
      evidence: blanket.path.findLast((step) => typeof step === "string"),
      location: blanket.location,
      remedy: { kind: "remove-auto-approval", path: blanket.path },
    };
  },
};
