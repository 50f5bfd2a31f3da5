import { expect, it } from "vitest";
import { evaluate } from "../../src/engine/evaluate.ts";
import { evidenceWith, serverWith } from "../support/evidence.ts";

const ruleWith = (checks) => ({
  id: "demo",
  category: "config",
  severity: "high",
  why: "Why.",
  fix: "Fix.",
  ...checks,
});

it("evaluates a kind of component that it has never met", () => {
  const location = { file: "/project/a.json", line: 2, column: 1 };
  const component = { kind: "gadget", data: { size: 3 }, subject: { kind: "config", name: "a" }, location };
  const rule = ruleWith({ gadget: ({ size }) => [{ message: `Size ${size}.` }] });
  const { findings } = evaluate({ ...evidenceWith(), components: [component] }, [rule]);
  expect(findings).toMatchObject([{ rule: "demo", severity: "high", message: "Size 3.", location }]);
});

it("keeps the results that are no finding, and makes a gap of not-checked alone", () => {
  const statuses = ["pass", "not-applicable", "not-checked"];
  const rule = ruleWith({ server: () => statuses.map((status) => ({ status, reason: `It is ${status}.` })) });
  const { findings, outcomes, gaps } = evaluate(evidenceWith({ servers: [serverWith()] }), [rule]);
  expect(findings).toEqual([]);
  expect(outcomes.map(({ status }) => status)).toEqual(statuses);
  expect(gaps).toMatchObject([{ code: "rule-not-checked", server: "demo", reason: "It is not-checked." }]);
});

it("loses only the rest of one component to a rule that throws", () => {
  const rule = ruleWith({
    *server({ declared }) {
      yield { message: "First." };
      if (declared.name === "a") throw new Error("broken");
      yield { message: "Second." };
    },
  });
  const servers = ["a", "b"].map((name) => serverWith({ name }));
  const { findings, gaps } = evaluate(evidenceWith({ servers }), [rule]);
  expect(findings.map(({ server, message }) => `${server} ${message}`)).toEqual([
    "a First.",
    "b First.",
    "b Second.",
  ]);
  expect(gaps).toMatchObject([{ server: "a", reason: expect.stringContaining("broken") }]);
});

it("lets a policy name a rule by an alias", () => {
  const rule = ruleWith({ aliases: ["old-name"], server: () => [{ message: "Seen." }] });
  const under = (policy) =>
    evaluate(evidenceWith({ servers: [serverWith()] }), [rule], [{ file: "p", ...policy }]);
  expect(under({ severities: { "old-name": "low" } }).findings).toMatchObject([{ severity: "low" }]);
  expect(under({ ignore: [{ rule: "old-name", reason: "Known." }] }).findings).toEqual([]);
  expect(under({ ignore: [{ rule: "other", reason: "Known." }] }).findings).toHaveLength(1);
});
