import type { Rule } from "../rule.ts";
import { requiredBy } from "../support/required.ts";

export const rule: Rule = {
  id: "guard-required",
  category: "config",
  severity: "high",
  title: "A server runs without the guard that your policy requires",
  why: "Changed or poisoned definitions reach the model, and the policy's rules on arguments do not hold.",
  fix: 'Run "toolward wrap --install --guard". For a remote server, make "toolward wrap --guard URL" its command.',
  details: "Fires under `require.guard` for each enabled server that is not started through `wrap --guard`.",
  cwe: [693],

  *server({ declared }, evidence) {
    const file = requiredBy("guard", declared, evidence);
    if (file && !declared.wrapped?.guard)
      yield { message: `${declared.name} runs without the guard, which ${file} requires.` };
  },
};
