import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/engine/evaluate.ts";
import { evidenceWith } from "./evidence.ts";

/**
 * Table tests for one rule. An input is whole evidence, one server's evidence, or a list of servers.
 * `fires` maps a title to `[input, ...expected findings]`, each matched in part; `quiet` to an input.
 */
export function testRule(rule, { fires, quiet }) {
  if ([fires, quiet].some((cases) => Object.keys(cases ?? {}).length === 0)) {
    throw new Error(`${rule.id} needs a case where it fires and one where it stays quiet.`);
  }
  describe(rule.id, () => {
    it.for(Object.entries(fires))("fires: %s", ([, [input, ...expected]]) => {
      expect(findingsOf(rule, input)).toMatchObject(expected.length > 0 ? expected : [{ rule: rule.id }]);
    });
    it.for(Object.entries(quiet))("stays quiet: %s", ([, input]) => {
      expect(findingsOf(rule, input)).toEqual([]);
    });
  });
}

export function findingsOf(rule, input) {
  const evidence = "components" in input ? input : evidenceWith({ servers: [input].flat() });
  const { findings, gaps } = evaluate(deepFreeze(evidence), [rule]);
  expect(gaps).toEqual([]);
  return findings;
}

// A rule that changed its input would damage the next rule's view.
function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const member of Object.values(Object.freeze(value))) deepFreeze(member);
  return value;
}
