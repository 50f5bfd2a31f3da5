import type { Rule } from "../rule.ts";
import { flawHits } from "../support/flaws.ts";

export const rule: Rule = {
  id: "code-injection",
  category: "code",
  severity: "high",
  title: "A tool evaluates its input as code",
  why: "Whoever can steer the model can run any code as the server's user.",
  fix: "Hand the value to the script as data, such as an argument or JSON, or parse it instead of evaluating it.",
  details:
    "Needs --source. Fires when an argument reaches `eval`, `exec`, `Function`, `vm`, AppleScript or the script of `python -c` or `node -e`. A tool whose parameter or description says that it runs code gives no finding.",
  cwe: [94],
  owasp: ["MCP05"],

  server: (server) =>
    flawHits(server, "code-injection", "puts an argument into code that it runs", () => "high"),
};
