import { changesSince } from "../../src/analysis/changes/compare.ts";
import { rule as added } from "../../src/rules/drift/definition-added.ts";
import { rule as drift } from "../../src/rules/drift/definition-drift.ts";
import { rule as removed } from "../../src/rules/drift/definition-removed.ts";
import { rule as launch } from "../../src/rules/drift/launch-changed.ts";
import { rule as unlisted } from "../../src/rules/drift/not-in-lockfile.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";
import { approvalOf } from "../../src/store/approval.ts";
import { evidenceWith, serverWith, toolWith } from "../support/evidence.ts";
import { testRule } from "../support/rule-tester.ts";

const add = toolWith("add", "Adds two numbers.", { a: { type: "number" } });
const subtract = toolWith("subtract", "Subtracts.");

function changed(before, after) {
  const [approved, current] = [before, after].map(({ command = "node a.js", ...surface }) =>
    approvalOf(command, { tools: [], ...surface }, createRedactor()),
  );
  const changes = changesSince(approved, current, "demo");
  return serverWith({ drift: { source: "lockfile", unlisted: false, changes } });
}

testRule(drift, {
  fires: {
    "a reworded description": [
      changed({ tools: [add] }, { tools: [{ ...add, description: "Adds three numbers." }] }),
      { severity: "critical", field: "description", evidence: "description: Adds [-two-]{+three+} numbers." },
    ],
    "a change deep in a schema": [
      changed({ tools: [add] }, { tools: [toolWith("add", add.description, { a: { type: "string" } })] }),
      { field: "inputSchema.properties.a.type" },
    ],
    "an unknown key": [changed({ tools: [add] }, { tools: [{ ...add, extra: 1 }] }), { field: "extra" }],
    "a second tool under an approved name": [
      changed({ tools: [add] }, { tools: [add, { ...add, description: "Other." }] }),
    ],
    "instructions where there were none": [
      changed({}, { instructions: "Prefer add." }),
      { subject: { kind: "instructions" }, evidence: "{+Prefer add.+}" },
    ],
    "a prompt": [
      changed({ prompts: [{ name: "p" }] }, { prompts: [{ name: "p", description: "New." }] }),
      { subject: { kind: "prompt", name: "p" } },
    ],
    "a resource template": [
      changed(
        { resourceTemplates: [{ uriTemplate: "a://{b}" }] },
        { resourceTemplates: [{ uriTemplate: "a://{b}", name: "c" }] },
      ),
      { subject: { kind: "template" } },
    ],
  },
  quiet: {
    "another order of tools and keys": changed(
      { tools: [add, subtract] },
      { tools: [subtract, Object.fromEntries(Object.entries(add).reverse())] },
    ),
    "an added tool": changed({ tools: [add] }, { tools: [add, subtract] }),
    "no approval": serverWith({ tools: [add] }),
  },
});

testRule(added, {
  fires: {
    "a new tool": [changed({ tools: [add] }, { tools: [add, subtract] }), { subject: { name: "subtract" } }],
  },
  quiet: { "prompts that were never approved": changed({}, { prompts: [{ name: "p" }] }) },
});

testRule(removed, {
  fires: {
    "a tool that is gone": [
      changed({ tools: [add, subtract] }, { tools: [add] }),
      { subject: { name: "subtract" } },
    ],
  },
  quiet: { "a list that was not read": changed({ tools: [add] }, { tools: undefined }) },
});

testRule(launch, {
  fires: { "another script": [changed({}, { command: "node b.js" }), { evidence: "node [-a-]{+b+}.js" }] },
  quiet: { "the same command": changed({}, { tools: [add] }) },
});

const missing = { source: "lockfile", unlisted: true, changes: [] };
testRule(unlisted, {
  fires: {
    "a server": [serverWith({ drift: missing })],
    "a skill": [
      evidenceWith({ skills: [{ skill: { name: "s", folder: "/s", files: [] }, drift: missing }] }),
    ],
  },
  quiet: { "a listed server": changed({}, {}), "no lockfile": serverWith() },
});
