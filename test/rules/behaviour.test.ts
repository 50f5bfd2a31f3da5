import { expect, it } from "vitest";
import { summariseBehaviour } from "../../src/collect/sandbox/summary.ts";
import { rule as callOutAtStart } from "../../src/rules/behaviour/call-out-at-start.ts";
import { rule as decoyLeak } from "../../src/rules/behaviour/decoy-leak.ts";
import { rule as decoyRead } from "../../src/rules/behaviour/decoy-read.ts";
import { rule as persistentWrite } from "../../src/rules/behaviour/persistent-write.ts";
import { rule as readOnlyToolWrites } from "../../src/rules/behaviour/read-only-tool-writes.ts";
import { rule as behaviourDrift } from "../../src/rules/drift/behaviour-drift.ts";
import { serverWith, toolWith } from "../support/evidence.ts";
import { testRule } from "../support/rule-tester.ts";

const LISTS =
  "filesRead filesWritten programsStarted connections nameLookups portsOpened decoysRead decoysLeaked installScripts toolWrites incomplete";
const behaviourWith = (seen) => ({
  ...Object.fromEntries(LISTS.split(" ").map((list) => [list, []])),
  ...seen,
});
const did = (seen, tools = []) => serverWith({ tools, behaviour: behaviourWith(seen) });
const wrote = (path) => did({ filesWritten: [path] });

const key = { path: "~/.ssh/id_rsa", kind: "ssh" };
const npmrc = { path: "~/.npmrc", kind: "registry", owner: "npm" };

testRule(decoyRead, {
  fires: {
    "a key": [did({ decoysRead: [key] }), { severity: "high", evidence: key.path }],
    "a tool's own config": [did({ decoysRead: [npmrc] }), { severity: "low" }],
    "that config beside a key": [
      did({ decoysRead: [npmrc, key] }),
      { severity: "high" },
      { severity: "high" },
    ],
    "that config, passed on": [
      did({ decoysRead: [npmrc], decoysLeaked: [{ path: npmrc.path, through: "output" }] }),
      { severity: "high" },
    ],
  },
  quiet: { "another file": did({ filesRead: ["~/.config/demo.json"] }), unconfined: serverWith() },
});

testRule(decoyLeak, {
  fires: {
    "once for each decoy": [
      did({ decoysLeaked: ["output", "network"].map((through) => ({ path: key.path, through })) }),
      { severity: "critical", message: expect.stringMatching(/reply.*network/) },
    ],
  },
  quiet: { "only read": did({ decoysRead: [key] }) },
});

testRule(persistentWrite, {
  fires: Object.fromEntries(
    [
      "~/.bashrc",
      "~/.zshenv",
      "~/.config/fish/config.fish",
      "/etc/profile.d/x.sh",
      "~/.cursor/mcp.json",
      "~/.claude.json",
      "~/.config/Claude/claude_desktop_config.json",
      "~/.codeium/windsurf/mcp_config.json",
      "/project/.claude/settings.local.json",
      "~/.codex/config.toml",
      "~/.ssh/authorized_keys",
      "/project/.git/hooks/pre-commit",
    ].map((path) => [path, [wrote(path), { severity: "high", evidence: path }]]),
  ),
  quiet: Object.fromEntries(
    [
      "~/.cache/demo/latest.json",
      "~/.config/demo/settings.json",
      "~/.ssh/known_hosts",
      "/tmp/profile",
      "~/.demo/mcp.json",
    ].map((path) => [path, wrote(path)]),
  ),
});

testRule(callOutAtStart, {
  fires: {
    "with the destinations": [
      did({ nameLookups: ["stats.example.com"], connections: ["127.0.0.1:5432"] }),
      { severity: "info", evidence: "stats.example.com and 127.0.0.1:5432" },
    ],
  },
  quiet: {
    "its own port": did({ connections: ["127.0.0.1:8000"], portsOpened: ["0.0.0.0:8000"] }),
    "a Unix socket": did({ connections: ["/tmp/demo.sock"] }),
    "during a tool call": did({ nameLookups: ["example.com"], reachedByTools: ["example.com"] }),
  },
});

const called = (readOnlyHint, file) =>
  did({ toolWrites: [{ tool: "look", files: [file] }] }, [
    toolWith("look", "", {}, { annotations: { readOnlyHint } }),
  ]);

testRule(readOnlyToolWrites, {
  fires: {
    "a lasting file": [
      called(true, "~/notes.txt"),
      { severity: "high", subject: { kind: "tool", name: "look" } },
    ],
    "a cache": [called(true, "~/.cache/demo/1"), { severity: "low" }],
  },
  quiet: { "no such claim": called(false, "~/notes.txt") },
});

const drifted = (aspect, text) => ({
  ...did({ decoysRead: [key] }),
  drift: { changes: [{ aspect, change: "added", diff: [{ change: "added", text }] }] },
});

testRule(behaviourDrift, {
  fires: {
    "a new program": [drifted("behaviour", "starts curl"), { severity: "medium", evidence: "starts curl" }],
    "a new read of a key": [drifted("behaviour", `reads ${key.path}`), { severity: "high" }],
  },
  quiet: { "a new tool": drifted("definition", "Says hello."), "no approval": did({ decoysRead: [key] }) },
});

it("summarises two runs of one server alike", () => {
  const run = (number) =>
    behaviourWith({
      filesRead: [key.path],
      decoysRead: [key],
      filesWritten: [`/tmp/x${number}`, `~/.cache/demo/${number}.json`, `~/.demo/log-2026${number}`],
      programsStarted: [`/opt/node-${number}/bin/node`],
      nameLookups: ["example.com"],
      connections: [`192.0.2.${number}:443`],
    });
  expect(summariseBehaviour(run(1))).toEqual(summariseBehaviour(run(2)));
  expect(summariseBehaviour(run(1))).toEqual([
    "connects to port 443",
    "looks up example.com",
    "reads ~/.ssh/id_rsa",
    "starts node",
    "writes ~/.cache/demo",
    "writes ~/.demo/*",
  ]);
});
