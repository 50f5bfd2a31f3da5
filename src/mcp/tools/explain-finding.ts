import { z } from "zod";
import { explainRule } from "../../operations/rules.ts";
import { severity, text } from "../schemas.ts";
import { defineTool, type Tool } from "../tool.ts";

export const explainFinding: Tool = defineTool({
  name: "explain_finding",
  title: "Explain a finding",
  description: "Explains the rule behind a finding: why it matters, when it fires and what to do.",
  annotations: { readOnlyHint: true, openWorldHint: false },
  input: z.strictObject({
    rule: z
      .string()
      .max(64)
      .regex(/^[\w-]+$/)
      .describe("The rule of a finding, such as toxic-flow."),
  }),
  output: z.object({ id: text, category: text, severity, title: text, why: text, details: text, fix: text }),
  async run({ rule }) {
    const { id, category, severity, title, why, details, fix } = await explainRule(rule);
    return { id, category, severity, title, why, details, fix };
  },
});
