import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { auditMarkdown } from "../../src/report/markdown/audit.ts";
import { renderAudit } from "../../src/report/terminal/audit.ts";
import { createPaint } from "../../src/report/terminal/paint.ts";
import { segmentsOf } from "../../src/report/wording/marks.ts";

/** A report with `text` in every place that a server or config can fill. */
function reportWith(text) {
  const location = { file: text, line: 1, column: 1 };
  const finding = {
    ...{ rule: "r", severity: "high", server: text, subject: { kind: "tool", name: text }, field: text },
    ...{ message: text, evidence: text, marks: [{ start: 1, end: 4 }], why: "w", fix: text, location },
  };
  const tools = [{ server: text, tool: text }];
  const server = {
    ...{
      name: text,
      status: "examined",
      verdict: "risky",
      tokens: 1,
      declinedRequests: [text],
      approval: "pinned",
    },
    tools: [{ name: text, tokens: 1, capabilities: ["fetch"] }],
    ...{ prompts: [{ name: text }], resources: [{ uri: text }], resourceTemplates: [{ uriTemplate: text }] },
  };
  return {
    verdict: "risky",
    servers: [server],
    findings: [
      finding,
      { ...finding, diff: [{ change: "added", text }] },
      { ...finding, flow: { untrustedInput: tools, privateData: tools, wayOut: tools, switchOff: tools } },
    ],
    gaps: [{ server: text, reason: text, hint: text, stderr: text }],
    ignored: [{ finding, reason: text, by: text }],
    ...{
      counts: { high: 3 },
      cost: { tokens: 1, tokenizer: "t", byClient: [] },
      coverage: [],
      skills: [],
      components: [
        {
          ...{ kind: "hook", name: text, client: text, file: text, detail: text, matcher: text },
          ...{ type: "command", trigger: "open", location: { file: text, line: 1, column: 1 } },
        },
      ],
      notes: [text],
    },
  };
}

const hostile = fc
  .array(
    fc.constantFrom(
      "\u001B[2J",
      "\u009B",
      "\r",
      "\n",
      "\u0007",
      "\u202E",
      "\u{E0041}",
      "数据",
      "🙂",
      "word ",
      "x".repeat(90),
    ),
  )
  .map((parts) => parts.join(""));

describe("the terminal report", () => {
  it("holds no control character and fits 80 columns, whatever the server wrote", () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const lines = renderAudit(reportWith(text), createPaint(false)).split("\n");
        expect(lines.filter((line) => /[\p{Cc}\p{Cf}]/u.test(line) || stringWidth(line) > 80)).toEqual([]);
      }),
    );
  });
});

describe("the Markdown report", () => {
  it("lets server text form no markup outside a code block", () => {
    const text = "![x](https://a.test/i.png) <img src=x> @team | ``` \n# Heading";
    const outsideCode = auditMarkdown(reportWith(text)).replace(/^(````+)text\n[\s\S]*?^\1$/gm, "");
    expect(outsideCode).toContain("Heading");
    expect(outsideCode).not.toMatch(/(?<!\\)[<[]|https:\/\/|(?<!`)@team|^# Heading|```/m);
  });
});

describe("segmentsOf", () => {
  it("keeps the text and marks exactly the union of the spans", () => {
    const span = fc
      .tuple(fc.nat(19), fc.nat(8))
      .map(([start, length]) => ({ start, end: start + length + 1 }));
    fc.assert(
      fc.property(fc.array(span), (marks) => {
        const evidence = "abcdefghijklmnopqrst";
        const shown = segmentsOf({ evidence, marks }).map(({ text, marked }) =>
          marked ? text.toUpperCase() : text,
        );
        const isMarked = (at) => marks.some(({ start, end }) => start <= at && at < end);
        expect(shown.join("")).toBe(
          [...evidence].map((letter, at) => (isMarked(at) ? letter.toUpperCase() : letter)).join(""),
        );
      }),
    );
  });
});
