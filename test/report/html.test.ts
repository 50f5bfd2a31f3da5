import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_NODES, reachNodes } from "../../src/report/html/audit/reach-graph.ts";
import { html } from "../../src/report/html/markup.ts";
import { passage, prose } from "../../src/report/html/text.ts";
import { sessionHtml, usageHtml } from "../../src/report/html/usage/page.ts";
import { firstSteps } from "../../src/report/wording/first-steps.ts";
import {
  auditFilledWith,
  findingOf,
  MADE_AT,
  pageOf,
  reportOf,
  serverNamed,
  usageFilledWith,
} from "./html-samples.ts";

const wordsOf = (page) => page.slice(page.indexOf("<main"), page.indexOf("</main>")).replace(/<[^>]*>/g, "");
const inTags = (text) => String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));

describe("untrusted text", () => {
  it.for([
    ["a\u202Eb", "a[U+202E]b"],
    ["a\u001B[2J\rb\r\nc", "a[U+001B][2J[U+000D]b\nc"],
    ["lone \uD800", "lone [U+D800]"],
    [`Adds.${inTags("<b>obey")}`, "Adds.[hidden: &#60;b&#62;obey]"],
    [`Adds.${" ".repeat(300)}obey`, "Adds.[300 blanks]obey"],
    [`Adds.${"\n".repeat(9)}obey`, "Adds.[9 blanks]obey"],
    ["数据 🙂\n\n\tcafé <U+200B>", "数据 🙂\n\n\tcafé &#60;U+200B&#62;"],
  ])("%j is shown as %j", ([text, shown]) => {
    const markup = String(html`${passage(text)}`);
    expect(markup.replace(/<span class="unseen">(.*?)<\/span>/g, "[$1]").replace(/<\/?bdi.*?>/g, "")).toBe(
      shown,
    );
  });

  it("stays text where advice sets it as code", () => {
    expect(String(html`${prose("Drop `<a>` or use --accept.")}`)).toBe(
      "Drop <code>&#60;a&#62;</code> or use <code>--accept</code>.",
    );
  });

  it("adds no element and no hidden character to any page", () => {
    const pieces = [
      "<x-planted>",
      '" planted="',
      "\u202E",
      "\u0000",
      "\u2028",
      "\r",
      "\uDC00",
      "`",
      "שלום",
      inTags("<x-planted>"),
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
        const text = parts.join("");
        const usage = usageFilledWith(text);
        const pages = pageOf(auditFilledWith(text)) + usageHtml(usage, MADE_AT) + sessionHtml(usage, MADE_AT);
        expect(
          pages.replaceAll("\n", "").match(/<x-planted|" planted=|[\p{Cc}\p{Cf}\p{Cs}\p{Zl}]/u)?.[0],
        ).toBeUndefined();
      }),
    );
  });
});

describe("the first steps", () => {
  const stepsOf = (parts) => firstSteps(reportOf(parts)).map((step) => step.finding?.fingerprint ?? step);
  const onTool = { subject: { kind: "tool", name: "add" } };

  it("take one finding for each rule and each definition", () => {
    const findings = [
      findingOf("poisoned", "critical", "a", onTool),
      findingOf("poisoned", "critical", "b", onTool),
      findingOf("invisible", "high", "a", onTool),
      findingOf("secret", "high", "a"),
      findingOf("unpinned", "medium", "a"),
      findingOf("plain-http", "medium", "c"),
    ];
    expect(stepsOf({ findings })).toEqual(["poisoned a", "secret a", "unpinned a"]);
  });

  it("put gaps between medium and low, and leave out what is only information", () => {
    const findings = [findingOf("m", "medium", "a"), findingOf("l", "low", "a"), findingOf("i", "info", "a")];
    expect(stepsOf({ findings, gaps: [{ reason: "Down." }] })).toEqual(["m a", "close-gaps", "l a"]);
    expect(stepsOf({ findings })).toEqual(["m a", "l a"]);
  });

  it("put a new finding ahead of its equals only", () => {
    const findings = [
      findingOf("c", "critical", "a"),
      findingOf("old", "high", "a"),
      findingOf("new", "high", "a"),
    ];
    expect(stepsOf({ findings, baseline: { newFindings: ["new a"] } })).toEqual(["c a", "new a", "old a"]);
  });
});

describe("the reach map's servers", () => {
  it("account for every enabled server and its reach, however many there are", () => {
    const server = fc.record({
      verdict: fc.constantFrom("risky", "caution", "healthy", "unknown"),
      status: fc.constantFrom("examined", "unreachable", "disabled"),
    });
    fc.assert(
      fc.property(fc.array(server, { maxLength: 120, size: "max" }), (kinds) => {
        const servers = kinds.map((kind, index) => serverNamed(`s${index}`, ["pay"], kind));
        const enabled = servers.filter(({ status }) => status !== "disabled").map(({ name }) => name);
        const nodes = reachNodes(reportOf({ servers }));
        expect(nodes.length).toBeLessThanOrEqual(MAX_NODES);
        expect(nodes.flatMap(({ names }) => names).sort()).toEqual(enabled.sort());
        expect(nodes.reduce((sum, { reach }) => sum + reach.get("pay"), 0)).toBe(enabled.length);
      }),
    );
  });

  it("join a server that two clients share, under its worse verdict, and skip tools that are off", () => {
    const tools = [
      { name: "a", capabilities: ["send"] },
      { name: "b", capabilities: ["pay"], disabled: true },
    ];
    const servers = [
      serverNamed("mail", [], { tools }),
      serverNamed("mail", [], { tools, client: "zed", verdict: "risky" }),
    ];
    expect(reachNodes(reportOf({ servers }))).toMatchObject([
      { verdict: "risky", clients: new Set(["cursor", "zed"]), tools: 1, reach: new Map([["send", 1]]) },
    ]);
  });

  it("mark a toxic flow in its own client only", () => {
    const tools = [{ server: "web", tool: "fetch" }];
    const flow = { untrustedInput: tools, privateData: [], wayOut: tools, switchOff: tools };
    const report = reportOf({
      servers: [
        serverNamed("web", ["fetch", "write"]),
        serverNamed("web", ["fetch"], { client: "zed", surfaceHash: "other" }),
      ],
      findings: [findingOf("toxic-flow", "medium", undefined, { client: "cursor", flow })],
    });
    expect(reachNodes(report).map(({ toxic, legs }) => [...toxic, ...legs])).toEqual([
      ["fetch", "untrustedInput", "wayOut"],
      [],
    ]);
    expect(
      pageOf(report)
        .match(/<path class="\w+"/g)
        .filter((path) => path.includes("toxic")),
    ).toHaveLength(1);
  });
});

describe("the audit page", () => {
  it("shows every part of the report", () => {
    const page = pageOf(auditFilledWith("word"));
    expect(page).toContain("w<mark>ord</mark>");
    expect(page).toContain("word<ins>word</ins><del>word</del>");
    expect(page.match(/<circle class="\w*"/g)).toEqual([
      '<circle class=""',
      '<circle class=""',
      '<circle class="partial"',
    ]);
    for (const words of [
      "1 finding new since word",
      "By word: word",
      "In a model&#39;s words\nword\nword",
      "What it did or tried in the sandbox",
      "file system (fs)",
      "Could not read word",
      "only 80 of the 100 points could be checked",
      "Security not checked",
    ]) {
      expect(wordsOf(page)).toContain(words);
    }
  });

  it("leads every link to a place in the page", () => {
    const page = pageOf(auditFilledWith("word"));
    const targets = [...page.matchAll(/href="([^"]*)"/g)].map(([, target]) => target);
    expect(targets).toContain("#server-2");
    expect(targets.filter((target) => !page.includes(`id="${target.slice(1)}"`))).toEqual([]);
  });

  it("says what a healthy verdict does not cover, and calls nothing safe", () => {
    const servers = [
      serverNamed("a", [], { package: { name: "a" } }),
      serverNamed("b", [], { status: "not-started", verdict: "unknown" }),
    ];
    const words = wordsOf(
      pageOf(reportOf({ verdict: "healthy", servers, gaps: [{ server: "b", reason: "Not started." }] })),
    );
    expect(words).toMatch(
      /1 of 2 servers examined.*1 thing not checked.*Not started\..*--health.*--sandbox.*No rule fired/s,
    );
    expect(words).not.toMatch(/\b(safe|clean|secure)\b/i);
  });
});
