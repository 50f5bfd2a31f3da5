import type { Rule } from "../rule.ts";
import { requiredBy } from "../support/required.ts";

export const rule: Rule = {
  id: "sandbox-required",
  category: "config",
  severity: "high",
  title: "A server runs without the confinement that your policy requires",
  why: "It can read every file and reach every host that its user can.",
  fix: 'Run "toolward wrap --install --sandbox".',
  details:
    "Fires under `require.sandbox` for each enabled local server that is not started through `wrap --sandbox`. " +
    "A container is left to `privileged-container` and `sensitive-mount`.",
  cwe: [693],

  *server({ declared }, evidence) {
    const file = requiredBy("sandbox", declared, evidence);
    const isProcess = declared.transport === "stdio" && declared.launch?.runs.kind !== "image";
    if (file && isProcess && !declared.wrapped?.sandbox)
      yield { message: `${declared.name} runs unconfined, and ${file} requires the sandbox.` };
  },
};
