import { expect } from "vitest";
import { declareEndpoint } from "../../src/collect/discover/declare.ts";
import { rule as guardRequired } from "../../src/rules/config/guard-required.ts";
import { rule as hookRequired } from "../../src/rules/config/hook-required.ts";
import { rule as sandboxRequired } from "../../src/rules/config/sandbox-required.ts";
import { evidenceWith, serverWith } from "../support/evidence.ts";
import { testRule } from "../support/rule-tester.ts";

function under(requirement, declared = {}, rest = {}) {
  const expectations = { deniedServers: [], requirements: [{ file: "team.json", ...requirement }] };
  return evidenceWith({
    servers: [serverWith({ declared: { transport: "stdio", ...declared } })],
    expectations,
    ...rest,
  });
}

function hooks(...names) {
  const hook = { kind: "hook", client: "claude-code", setBy: "user", scripts: [] };
  const components = names.map((name) => ({ ...hook, name, action: "toolward hook --client claude-code" }));
  return { agent: { components } };
}

testRule(guardRequired, {
  fires: {
    "a bare server": [under({ guard: true }), { message: expect.stringContaining("team.json") }],
    "one that is only recorded": [under({ guard: true }, { wrapped: { guard: false } })],
    "a project's own server": [under({ guard: true, folder: "/project" })],
  },
  quiet: {
    "a guarded server": under({ guard: true }, { wrapped: { guard: true } }),
    "a disabled server": under({ guard: true }, { disabled: "switched off" }),
    "another project's requirement": under({ guard: true, folder: "/proj" }),
    "another requirement": under({ sandbox: true, guard: false }),
  },
});

const container = declareEndpoint("", {
  transport: "stdio",
  command: "docker",
  args: ["run", "img"],
  env: {},
});

testRule(sandboxRequired, {
  fires: { "a guarded server": [under({ sandbox: true }, { wrapped: { guard: true } })] },
  quiet: {
    "a confined server": under({ sandbox: true }, { wrapped: { guard: false, sandbox: {} } }),
    "a remote server": under({ sandbox: true }, { transport: "http" }),
    "a container": under({ sandbox: true }, { launch: container.launch }),
  },
});

testRule(hookRequired, {
  fires: {
    "no hook": [under({ hook: true })],
    "a hook that sees no results": [under({ hook: true }, {}, hooks("PreToolUse"))],
  },
  quiet: {
    "the hook": under({ hook: true }, {}, hooks("PreToolUse", "PostToolUse")),
    "no requirement": under({ guard: true }),
  },
});
