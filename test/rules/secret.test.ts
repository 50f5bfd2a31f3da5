import { rule as broadCredential } from "../../src/rules/secret/broad-credential.ts";
import { rule as fileReadable } from "../../src/rules/secret/secret-file-readable.ts";
import { rule as fileTracked } from "../../src/rules/secret/secret-file-tracked.ts";
import { rule as inConfig } from "../../src/rules/secret/secret-in-config.ts";
import { rule as inSkill } from "../../src/rules/secret/secret-in-skill.ts";
import { configured, LINE, launched } from "../support/configured.ts";
import { CONFIG_FILE, evidenceWith } from "../support/evidence.ts";
import { GITHUB_TOKEN, HEX, noise } from "../support/fake-secrets.ts";
import { testRule } from "../support/rule-tester.ts";

const OPAQUE = noise(32, HEX);
const withEnv = (env, rest) => configured({ command: "run", env, ...rest });

testRule(inConfig, {
  fires: {
    "a provider's token under any name": [
      withEnv({ DEBUG: "1", GH: GITHUB_TOKEN }),
      {
        severity: "high",
        field: "env.GH",
        evidence: "GH: [redacted]",
        location: { line: LINE.env + 1 },
        remedy: { kind: "replace-secret", path: ["mcpServers", "demo", "env", "GH"] },
      },
    ],
    "a chosen password": [withEnv({ DB_PASSWORD: "correct horse battery" })],
    "a flag's value": [
      launched(`run --api-key ${OPAQUE}`),
      { field: "args[1]", location: { line: LINE.arg + 1 } },
    ],
    "a container's variable": [
      launched(`docker run -e TOKEN=${OPAQUE} image`),
      { evidence: "TOKEN=[redacted]" },
    ],
    "a connection string": [
      launched("run postgres://app:tr0ub4dor@db.test/x"),
      { evidence: "postgres://app:[redacted]@db.test/x" },
    ],
    "a header": [
      configured({ url: "https://h.test", headers: { Authorization: `Bearer ${OPAQUE}` } }),
      { evidence: "Authorization: Bearer [redacted]" },
    ],
    "a query": [configured({ url: `https://h.test/mcp?apiKey=${OPAQUE}` }), { field: "url" }],
    "JSON inside a variable": [withEnv({ HEADERS: JSON.stringify({ Authorization: `Bearer ${OPAQUE}` }) })],
    "the default of a reference": [
      withEnv({ API_KEY: `\${API_KEY:-${OPAQUE}}` }),
      { evidence: "API_KEY: ${API_KEY:-[redacted]}" },
    ],
    "the default of a reference with another name": [
      withEnv({ TOKEN: `\${OTHER:-${OPAQUE}}` }),
      { evidence: "TOKEN: ${OTHER:-[redacted]}" },
    ],
    "a stock password for this machine": [
      launched("run postgres://postgres:postgres@localhost/x"),
      { severity: "low" },
    ],
    "a stock password for another": [
      launched("run postgres://postgres:postgres@db.test/x"),
      { severity: "high" },
    ],
    "a disabled entry": [withEnv({ TOKEN: OPAQUE }, { disabled: "switched off" })],
  },
  quiet: {
    references: withEnv({
      A_KEY: "${A}",
      B_KEY: "${env:B}",
      C_KEY: "$C_KEY",
      D_KEY: "%D%",
      E_KEY: "op://vault/item/key",
      F_KEY: "${input:api-key-2}",
      G_KEY: "{env:G_KEY}",
    }),
    placeholders: withEnv({
      A_KEY: "<your key>",
      B_KEY: "YOUR_API_KEY",
      C_KEY: "sk-...",
      D_KEY: "",
      E_KEY: "changeme",
      F_KEY: "your-token-here",
    }),
    "settings about secrets": withEnv({
      AUTH: "true",
      MAX_TOKENS: "100000",
      GOOGLE_APPLICATION_CREDENTIALS: "/home/me/sa.json",
      AUTH_MODE: "device-code",
    }),
    "an id that is only hidden as a precaution": withEnv({ TENANT_ID: OPAQUE }),
    "a bearer reference": configured({
      url: "https://h.test",
      headers: { Authorization: "Bearer ${TOKEN}" },
    }),
    "a variable passed through": launched("docker run -e GITHUB_TOKEN registry.example/owner/image"),
    "a server named on the command line": withEnv({ TOKEN: OPAQUE }, { origin: undefined }),
  },
});

function fileWith(token, ...configs) {
  return evidenceWith({
    servers: [withEnv({ TOKEN: token })],
    configs: configs.map((config) => ({
      file: CONFIG_FILE,
      client: "claude-code",
      trackedByGit: false,
      ...config,
    })),
  });
}

testRule(fileReadable, {
  fires: {
    "readable by all": [
      fileWith(OPAQUE, { mode: 0o644 }),
      { severity: "medium", evidence: "mode 644", remedy: { kind: "restrict-permissions" } },
    ],
    "readable by the group": [fileWith(OPAQUE, { mode: 0o640 }), { severity: "low" }],
    "once for a file that two clients read": [
      fileWith(OPAQUE, { mode: 0o644 }, { mode: 0o644, client: "other" }),
    ],
  },
  quiet: {
    "the owner only": fileWith(OPAQUE, { mode: 0o600 }),
    "no secret": fileWith("${TOKEN}", { mode: 0o644 }),
    "a system without modes": fileWith(OPAQUE, {}),
  },
});

testRule(fileTracked, {
  fires: { tracked: [fileWith(OPAQUE, { trackedByGit: true }), { severity: "high", evidence: "env.TOKEN" }] },
  quiet: { untracked: fileWith(OPAQUE, {}), "no secret": fileWith("${TOKEN}", { trackedByGit: true }) },
});

testRule(broadCredential, {
  fires: {
    "a service-role key by reference": [
      withEnv({ SUPABASE_SERVICE_ROLE_KEY: "${KEY}" }),
      { severity: "low" },
    ],
    "a classic GitHub token": [withEnv({ GH: GITHUB_TOKEN }), { evidence: "GH" }],
    "a database superuser": [
      launched("run postgresql://postgres@db.test/x"),
      { location: { line: LINE.arg } },
    ],
  },
  quiet: {
    "a fine-grained token": withEnv({ GH: `github_pat_${noise(82)}` }),
    "a setting that is no credential": withEnv({ ROOT_DIR: "/srv", ADMIN_EMAIL: "a@h.test" }),
  },
});

const skillWith = (text) =>
  evidenceWith({
    skills: [
      {
        skill: {
          name: "ship",
          client: "claude-code",
          folder: "/skills/ship",
          files: [{ path: "logo.png" }, { path: "run.sh", text }],
        },
      },
    ],
  });

testRule(inSkill, {
  fires: {
    "a token": [
      skillWith(`#!/bin/sh\nGH=${GITHUB_TOKEN}`),
      {
        severity: "high",
        evidence: "GitHub token",
        location: { file: "/skills/ship/run.sh", line: 2, column: 4 },
      },
    ],
    "a random value": [skillWith(`API_KEY=${OPAQUE}`), { severity: "medium" }],
  },
  quiet: {
    "values that count upwards": skillWith(`key = "sk-${"abc123xyz789"}defgh1234567890" ?token=a1b2c3d4e5f6`),
    "a password that calls itself one": skillWith(
      `password: My2Password4You\npassword: ${btoa("password123")}`,
    ),
    "an unsigned sample token": skillWith(`Bearer eyJ${noise(30)}.eyJ${noise(30)}.signature`),
    code: skillWith(
      "apiKey: userKey32bytes\n$Secret = [Runtime.InteropServices.Marshal]::PtrToStringAuto($p)",
    ),
    examples: skillWith('export API_KEY="$API_KEY"\npassword: "test1234"\npsql postgres://app:app@localhost'),
  },
});
