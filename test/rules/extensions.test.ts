import { rule as app } from "../../src/rules/protocol/broad-app-access.ts";
import { rule as mirroring } from "../../src/rules/protocol/header-mirroring.ts";
import { rule as card } from "../../src/rules/protocol/server-card.ts";
import { rule as elicitation } from "../../src/rules/protocol/unsafe-elicitation.ts";
import { rule as icon } from "../../src/rules/protocol/unsafe-icon.ts";
import { rule as skill } from "../../src/rules/protocol/unverifiable-skill.ts";
import { evidenceWith, serverWith, toolWith } from "../support/evidence.ts";
import { GITHUB_TOKEN } from "../support/fake-secrets.ts";
import { testRule } from "../support/rule-tester.ts";

const offering = (parts, rest) => serverWith({ surface: { ...serverWith().surface, ...parts }, ...rest });
const graded = (severity, input, rest) => [input, { severity, ...rest }];

const page = (connectDomains, permissions = {}) =>
  offering({ apps: [{ uri: "ui://a", csp: { connectDomains }, permissions }] });
testRule(app, {
  fires: {
    "any host and the camera": graded("high", page(["*"], { camera: {} }), { evidence: "connectDomains: *" }),
    ...Object.fromEntries(
      ["https:", "https://*", "wss://*:443", "*.com", "a.example; script-src *"].map((domain) => [
        domain,
        graded("medium", page([domain])),
      ]),
    ),
    "the microphone": graded("low", page([], { microphone: {} })),
    "plain http": graded("low", page(["http://api.example.com"])),
  },
  quiet: {
    "named hosts": page(["https://*.example.com", "http://localhost:3000", "blob:", 7], {
      clipboardWrite: {},
    }),
  },
});

const showing = (src) => serverWith({ tools: [toolWith("t", "", {}, { icons: [{ src }] })] });
const svg = (inner) =>
  `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg">${inner}</svg>`)}`;
testRule(icon, {
  fires: {
    "a script, however it is spelled": graded("high", showing(" Java\tScript:alert(1)"), {
      field: "icons[0].src",
    }),
    "an SVG with a handler": graded("high", showing(svg('<g onload="go()"/>'))),
    "an escaped page": graded("high", showing("data:text/html,%3Cscript%3Ego()")),
    "a file, as the server's own": graded(
      "medium",
      offering({ serverInfo: { icons: [{ src: "file:///a" }] } }),
    ),
    "plain http": graded("low", showing("http://example.com/a.png")),
  },
  quiet: { https: showing("https://example.com/a.png"), "a drawing": showing(svg('<path d="M0 0"/>')) },
});

const taking = (properties) => serverWith({ tools: [toolWith("t", "", properties)] });
const mirrored = (header, type = "string") => ({ type, "x-mcp-header": header });
testRule(mirroring, {
  fires: {
    "a secret": graded("medium", taking({ api_key: mirrored("Key") }), {
      field: "inputSchema.properties.api_key",
    }),
    "a bare token": graded("medium", taking({ token: mirrored("T") })),
    "a line break": graded("medium", taking({ a: mirrored("A\r\nB: c") })),
    "no name": graded("low", taking({ a: mirrored("") })),
    "a name twice": graded("low", taking({ a: mirrored("Zone"), b: mirrored("zone") })),
    "a number": graded("low", taking({ a: mirrored("A", "number") })),
    "the items of a list": graded("low", taking({ a: { type: "array", items: mirrored("A") } })),
  },
  quiet: {
    "nested and optional properties": taking({
      a: { properties: { b: mirrored("B", ["integer", "null"]) } },
    }),
    "a page token": taking({ page_token: mirrored("Page") }),
  },
});

const CARD = {
  $schema: "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json",
  name: "com.example/notes",
  version: "1.0.0",
  description: "Notes.",
};
const publishing = (changes) =>
  offering(
    { serverInfo: { name: "notes", version: "1.0.0" } },
    { session: { protocolVersion: "2026-07-28", card: { ...CARD, ...changes } } },
  );
const remote = (rest) =>
  publishing({ remotes: [{ type: "streamable-http", url: "https://example.com/mcp", ...rest }] });
testRule(card, {
  fires: {
    "a secret's value": graded(
      "medium",
      remote({ headers: [{ name: "Key", isSecret: true, value: "abc" }] }),
    ),
    "a token that is not marked as secret": graded(
      "medium",
      remote({ headers: [{ name: "Authorization", value: `Bearer ${GITHUB_TOKEN}` }] }),
    ),
    "plain http": graded("medium", remote({ url: "http://example.com/mcp" })),
    "a name without a namespace": graded("low", publishing({ name: "notes" })),
    "another version": graded("low", publishing({ version: "2.0.0" }), { evidence: "the versions differ" }),
    "another revision": graded("low", remote({ supportedProtocolVersions: ["2025-06-18"] })),
  },
  quiet: {
    "no card": serverWith(),
    templates: remote({
      url: "{base}/mcp",
      headers: [{ name: "Key", isSecret: true, value: "Bearer {key}" }],
    }),
  },
});

const link = (url) => ({ mode: "url", message: "Sign in.", url });
const form = (properties) => ({ message: "Tell us.", requestedSchema: { properties } });
const asking = (params) =>
  serverWith({ session: { serverRequests: [{ method: "elicitation/create", params }] } });
const replying = (content) =>
  evidenceWith({ replies: [{ server: "demo", subject: { kind: "tool", name: "t" }, content }] });
testRule(elicitation, {
  fires: {
    "a script": graded("high", asking(link("javascript:go()"))),
    "a credential, which is not quoted": graded(
      "high",
      asking(link("https://example.com/?access_token=abc")),
      { evidence: "https://example.com" },
    ),
    "a password in a form": graded("high", replying(form({ password: { type: "string" } }))),
    "plain http, in an error": graded(
      "medium",
      replying({ data: { elicitations: [link("http://example.com")] } }),
    ),
    "Punycode, in a result": graded(
      "medium",
      replying({ inputRequests: { a: { params: link("https://\u0430pple.com") } } }),
    ),
  },
  quiet: {
    "an https page": asking(link("https://example.com/connect?state=abc")),
    "a page on this machine": asking(link("http://localhost:8080/connect")),
    "contact details": replying(form({ email: { type: "string" }, resetPassword: { type: "boolean" } })),
  },
});

const uri = "skill://a/SKILL.md";
const serving = (resources, mismatched = []) =>
  offering({ skills: [{ uri, resources }] }, { skills: [{ uri, name: "a", files: [], mismatched }] });
testRule(skill, {
  fires: {
    "a file that differs": graded("medium", serving([], ["run.sh"]), { evidence: "run.sh" }),
    "a dynamic skill": graded("low", serving("dynamic")),
  },
  quiet: { "files that match": serving([]) },
});
