import type { RuleInfo } from "../../model/rule-info.ts";

export const OWASP_URL = "https://owasp.org/www-project-mcp-top-10/";

/** The entries of the OWASP MCP Top 10, 2025 edition. */
export const OWASP_MCP: Readonly<Record<string, string>> = {
  MCP01: "Token Mismanagement & Secret Exposure",
  MCP02: "Privilege Escalation via Scope Creep",
  MCP03: "Tool Poisoning",
  MCP04: "Software Supply Chain Attacks & Dependency Tampering",
  MCP05: "Command Injection & Execution",
  MCP06: "Intent Flow Subversion",
  MCP07: "Insufficient Authentication & Authorization",
  MCP08: "Lack of Audit and Telemetry",
  MCP09: "Shadow MCP Servers",
  MCP10: "Context Injection & Over-Sharing",
};

/** The entries of outside catalogues that a rule maps to. */
export function referencesOf(rule: Pick<RuleInfo, "cwe" | "owasp">): { label: string; url: string }[] {
  const { cwe = [], owasp = [] } = rule;
  return [
    ...cwe.map((id) => ({ label: `CWE-${id}`, url: `https://cwe.mitre.org/data/definitions/${id}.html` })),
    ...owasp.map((id) => ({
      label: `OWASP ${id} ${OWASP_MCP[id]}`,
      url: OWASP_URL,
    })),
  ];
}
