import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { coverageOf } from "../../src/engine/coverage.ts";
import { auditHtml } from "../../src/report/html/audit/page.ts";
import { folderWith } from "../support/files.ts";

export const MADE_AT = new Date("2026-09-21T14:00:00Z");
const AT = MADE_AT.toISOString();

export const pageOf = (report) => auditHtml(report, [], MADE_AT);

/** Opens a report from a file, as its reader does. `page.requests` lists all that was asked for. */
export async function opened(newPage, source, contextOptions = {}) {
  const page = Object.assign(await newPage(contextOptions), { requests: [] });
  page.on("request", (request) => page.requests.push(request.url()));
  await page.goto(pathToFileURL(join(folderWith({ "report.html": source }), "report.html")).href);
  return page;
}

export function unfoldAll(page) {
  return page.evaluate('document.querySelectorAll("details").forEach((each) => { each.open = true })');
}

export function serverNamed(name, capabilities = [], rest = {}) {
  return {
    ...{ name, client: "cursor", transport: "stdio", status: "examined", verdict: "healthy" },
    ...{ tokens: 100, surfaceHash: name, prompts: [], resources: [], resourceTemplates: [] },
    tools: capabilities.map((capability) => ({ name: capability, tokens: 50, capabilities: [capability] })),
    ...rest,
  };
}

export function findingOf(rule, severity, server, rest = {}) {
  return {
    ...{ rule, severity, server, category: "config", confidence: "high", fingerprint: `${rule} ${server}` },
    ...{ subject: { kind: "server", name: server ?? "cursor" }, message: "Seen.", evidence: "" },
    ...{ why: "It matters.", fix: "Mend it.", ...rest },
  };
}

export function reportOf({ findings = [], ...rest }) {
  const counts = { critical: 0, high: 0, medium: 0, low: 0, info: 0 };
  for (const { severity } of findings) counts[severity]++;
  return {
    ...{ verdict: "risky", servers: [], findings, gaps: [], counts, skills: [], ignored: [], notes: [] },
    components: [],
    ...{
      cost: { tokens: 100, tokenizer: "o200k_base", byClient: [] },
      coverage: coverageOf([], [], true),
      ...rest,
    },
  };
}

/** An audit with every part, and `text` in each place that a server, a config or a registry can fill. */
export function auditFilledWith(text) {
  const list = [text];
  const location = { file: text, line: 1, column: 1 };
  const tools = [{ server: text, tool: text }];
  const finding = (rule, severity, rest) =>
    findingOf(rule, severity, text, {
      ...{ subject: { kind: "tool", name: `${text}${rule}` }, field: text, client: text, location },
      ...{ message: text, evidence: text, marks: [{ start: 1, end: 4 }], why: text, fix: text, ...rest },
    });
  const point = (score, partial) => ({ at: AT, version: text, score, verdict: "caution", partial });
  const health = {
    ...{ target: text, version: text, score: 50, verdict: "caution", partial: true, coverage: 80 },
    ...{ reasons: list, notes: list, checkedAt: AT, warnings: [{ message: text, quote: text }] },
    signals: [{ name: "security", weight: 20, points: null, checkedWeight: 0, detail: text }],
    advisories: [{ id: text, aliases: list, severity: "high", fixedIn: text, summary: text }],
    trend: { points: [point(70, false), point(null, true), point(60, false), point(50, true)] },
  };
  const behaviour = {
    ...{ traced: true, installScripts: list, filesRead: list, filesWritten: list, programsStarted: list },
    ...{ nameLookups: list, connections: list, portsOpened: list },
  };
  const server = serverNamed(text, [], {
    ...{ client: text, command: text, args: list, env: list, headers: list, runs: text, location },
    ...{ protocolVersion: text, disabledReason: text, declinedRequests: list, runtimeReach: ["fs"] },
    ...{ prompts: [{ name: text }], resources: [{ uri: text }], resourceTemplates: [{ uriTemplate: text }] },
    ...{ tools: [{ name: text, tokens: 9, capabilities: ["fetch"] }], health, behaviour },
  });
  return reportOf({
    servers: [server, serverNamed(`${text}2`, [], { status: "unreachable", verdict: "unknown", url: text })],
    findings: [
      finding("quoted", "critical"),
      finding("changed", "high", { diff: ["same", "added", "removed"].map((change) => ({ change, text })) }),
      finding("flow", "low", {
        server: `${text}2`,
        flow: { untrustedInput: tools, privateData: tools, wayOut: tools, switchOff: tools },
      }),
    ],
    gaps: [{ server: text, reason: text, hint: text, stderr: text }],
    ignored: [{ finding: finding("ignored", "medium"), reason: text, by: text }],
    skills: [{ name: text, client: text, folder: text, files: 1 }],
    components: [
      {
        ...{ kind: "hook", name: text, client: text, file: text, detail: text, matcher: text },
        ...{ type: "command", trigger: "open", location: { file: text, line: 1, column: 1 } },
      },
    ],
    baseline: { file: text, newFindings: [`changed ${text}`] },
    live: { sources: [{ name: text, read: false, detail: text }], undeclared: [] },
    narration: { status: "narrated", model: text, label: text, text },
    notes: list,
  });
}

/** The same for `report`. It also serves as the report of one session. */
export function usageFilledWith(text) {
  const at = MADE_AT.getTime();
  const figures = {
    calls: 2,
    errors: 1,
    cancelled: 0,
    blocked: 1,
    averageMs: 5,
    p95Ms: 9,
    slowestMs: 9,
    tokens: 7,
  };
  const decision = {
    subject: { kind: "tool", name: text },
    type: "guard",
    at,
    action: "withheld",
    message: text,
    evidence: text,
    diff: [{ change: "added", text }],
  };
  const request = { type: "request", at, ms: 9, method: text, name: text, outcome: "error", tokens: [1, 1] };
  const server = {
    ...{
      ...figures,
      name: text,
      failing: true,
      checkCommand: text,
      lastError: { tool: text, message: text },
    },
    ...{ serverRequests: [{ method: text, count: 1 }] },
    guard: {
      ...{ decisions: 1, latest: [decision], poisoned: { session: text, names: [text] } },
      flagged: { count: 1, session: text, subject: { kind: "tool", name: text } },
    },
    ...{ tools: [{ ...figures, name: text }], sessions: [{ ...figures, id: text }] },
    context: { neverCalled: [{ name: text }], neverCalledTokens: 3 },
    recentCalls: ["ok", "error", "blocked"].map((outcome) => ({
      session: text,
      at: AT,
      ms: 9,
      tool: text,
      outcome,
      tokens: 1,
    })),
  };
  return {
    ...{ servers: [server, server], price: 3, estimatedCalls: 1, omittedEvents: 1, gaps: [{ reason: text }] },
    tasks: [{ startedAt: AT, ms: 9, servers: [text], calls: 2, tokens: 7, cost: 0.1 }],
    session: { id: text, server: text, at, launch: text },
    events: [
      {
        ...request,
        error: { message: text },
        asks: [text],
        payload: { params: { value: { arguments: text } } },
      },
      decision,
      { type: "protocol", at, version: text },
      { type: "end", at, exitCode: 1, failure: text },
    ],
  };
}

const CAPABILITIES = ["read-files", "write", "run-commands", "run-sql", "fetch", "send", "delete", "pay"];

/** Servers of 50 tools each, with a finding on every fifth tool. */
export function crowdOf(size) {
  const servers = Array.from({ length: size }, (_, index) =>
    serverNamed(`server-${index}`, [], {
      client: ["cursor", "claude-code", "vscode"][index % 3],
      verdict: index % 20 === 0 ? "risky" : index % 7 === 0 ? "caution" : "healthy",
      tools: Array.from({ length: 50 }, (_, tool) => ({
        name: `tool_${index}_${tool}`,
        tokens: 2,
        capabilities: [CAPABILITIES[(index + (tool % 3) * 3) % 8]],
      })),
    }),
  );
  const findings = servers.flatMap(({ name, tools }) =>
    tools
      .filter((_, index) => index % 5 === 0)
      .map((tool) => findingOf("broad", "low", name, { subject: { kind: "tool", name: tool.name } })),
  );
  return reportOf({ servers, findings, cost: { tokens: 100 * size, tokenizer: "o200k_base", byClient: [] } });
}
