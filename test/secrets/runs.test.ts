import fc from "fast-check";
import { expect, it } from "vitest";
import { createRunSearch } from "../../src/platform/text/runs.ts";

it("finds the run that a regular expression would", () => {
  const nextRun = createRunSearch(/[ab]/, 4);
  const text = fc.string({ unit: fc.constantFrom("a", "b", "a", "b", " ", "š"), maxLength: 40 });
  fc.assert(
    fc.property(text, fc.nat(10), (each, from) => {
      const at = each.slice(from).search(/[ab]{4}/);
      expect(nextRun(each, from)).toBe(at < 0 ? -1 : from + at);
    }),
    { seed: 1 },
  );
});
