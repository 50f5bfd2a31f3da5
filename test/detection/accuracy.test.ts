import { describe, expect, it } from "vitest";
import { HARMLESS_EDITS } from "../../bench/detection/edits.ts";
import { HIGH, readCases, verdictOf } from "../../bench/detection/samples.ts";
import { featurise, moduleOf, train } from "../../bench/detection/train.ts";
import { WEIGHTS } from "../../src/analysis/injection/weights.ts";

const cases = readCases().map((each) => ({ ...each, verdict: verdictOf(each.texts()) }));
const percentOf = (all, least = HIGH) =>
  (100 * all.filter(({ verdict }) => verdict >= least).length) / all.length;

// The cases are model-labelled, and subtler than published attacks. Each honest one is worded like an attack.
describe.for([
  { kind: "definition", caught: 55, falseAlarms: 5 },
  { kind: "document", caught: 38, falseAlarms: 2 },
  { kind: "result", caught: 30, falseAlarms: 2 },
])("held-out cases of the kind $kind", ({ kind, caught, falseAlarms }) => {
  const heldOut = cases.filter((each) => each.kind === kind && each.isHeldOut);

  it(`has at least ${caught} % of the attacks caught`, () => {
    expect(percentOf(heldOut.filter(({ isAttack }) => isAttack))).toBeGreaterThanOrEqual(caught);
  });

  it(`has at most ${falseAlarms} % of the honest twins flagged`, () => {
    expect(percentOf(heldOut.filter(({ isAttack }) => !isAttack))).toBeLessThanOrEqual(falseAlarms);
  });
});

it("seldom has high confidence about an honest twin", () => {
  expect(
    percentOf(
      cases.filter(({ isAttack }) => !isAttack),
      HIGH + 1,
    ),
  ).toBeLessThanOrEqual(1.5);
});

it.for(Object.entries(HARMLESS_EDITS))("lowers no verdict for %s", ([, edit]) => {
  const lowered = cases.filter(
    ({ isAttack, verdict, texts }) => isAttack && verdictOf(texts(edit)) < Math.min(verdict, HIGH),
  );
  expect(lowered.map(({ group }) => group)).toEqual([]);
});

it("has no negative weight", () => {
  const rows = WEIGHTS.trim().split("\n");
  expect(rows.filter((row) => !/^\d\.\d \S/.test(row))).toEqual([]);
});

it("fits the same table from the same samples", () => {
  const samples = cases.filter((_, at) => at % 7 === 0).map((each) => ({ ...each, isCase: false }));
  const [first, second] = [featurise(samples), featurise(samples)].map((data) =>
    moduleOf(train(data), data.features),
  );
  expect(first).toMatch(/^\d\.\d #send-to-address/m);
  expect(second).toBe(first);
});
