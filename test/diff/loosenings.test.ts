import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { looseningsOf } from "../../src/analysis/changes/loosenings.ts";
import { wideningsOf } from "../../src/analysis/changes/widening.ts";

const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const changesOf = (before, after) => wideningsOf(before, after).map(({ change }) => change);
const text = { type: "string" };

describe("a parameter", () => {
  it.for([
    [{ enum: ["a"] }, { enum: ["a", "b"] }, 'also accepts "b"'],
    [{ ...text, const: "a" }, text, "is no longer limited to a list of values"],
    [{ maximum: 10 }, { maximum: 99 }, "changed its maximum from 10 to 99"],
    [{ minLength: 3 }, { minLength: 1 }, "changed its minLength from 3 to 1"],
    [{ ...text, pattern: "^a$" }, text, 'lost its pattern of "^a$"'],
    [{ type: "integer" }, { type: "number" }, "also accepts number"],
    [text, { type: ["string", "array"] }, "also accepts array"],
    [text, { anyOf: [text, { type: "null" }] }, "also accepts null"],
    [
      { anyOf: [{ const: 1 }, { const: 2 }] },
      { anyOf: [{ const: 1 }, { const: 2 }, { const: 3 }] },
      "also accepts 3",
    ],
    [text, true, "accepts any type"],
    [{ items: { maxLength: 5 } }, { items: {} }, "lost its maxLength of 5"],
    [object({}, { additionalProperties: false }), object({}), "accepts unknown keys"],
    [object({}), object({ note: text }), "is a new parameter"],
    [object({ a: text }, { required: ["a"] }), object({ a: text }), "is no longer required"],
  ])("%j is widened to %j, and not the other way round", ([before, after, change]) => {
    expect(changesOf(object({ p: before }), object({ p: after }))).toEqual([change]);
    expect(changesOf(object({ p: after }), object({ p: before }))).toEqual([]);
  });

  it("is followed through references, also circular ones", () => {
    const tree = (maxLength) =>
      object(
        { root: { $ref: "#/$defs/node" } },
        { $defs: { node: object({ name: { maxLength }, next: { $ref: "#/$defs/node" } }) } },
      );
    expect(wideningsOf(tree(5), tree(6))).toMatchObject([
      { field: "inputSchema.properties.root.properties.name" },
    ]);
  });

  it("is never wider than itself, whatever its schema holds", () => {
    const keyword = fc.constantFrom(
      "type",
      "enum",
      "anyOf",
      "properties",
      "items",
      "required",
      "$ref",
      "maximum",
      "const",
      "additionalProperties",
    );
    const schema = fc.object({
      key: keyword,
      values: [fc.constantFrom("string", "number", "integer", "#", 1, false, null)],
      maxDepth: 4,
    });
    fc.assert(
      fc.property(schema, (each) => void expect(wideningsOf(each, structuredClone(each))).toEqual([])),
    );
  });
});

it.for([
  [{ readOnlyHint: true }, undefined, ["readOnlyHint"]],
  [
    { destructiveHint: false, openWorldHint: false },
    { destructiveHint: true },
    ["destructiveHint", "openWorldHint"],
  ],
  [{ destructiveHint: true }, { destructiveHint: false }, ["destructiveHint"]],
  [{ idempotentHint: true }, { readOnlyHint: true }, []],
  [{}, { readOnlyHint: true }, []],
  [{ destructiveHint: true, readOnlyHint: true }, { destructiveHint: true, readOnlyHint: true }, []],
])("annotations %j to %j weaken %j", ([before, after, hints]) => {
  const { annotationsWeakened } = looseningsOf(
    [{ name: "t", annotations: before }],
    [{ name: "t", annotations: after }],
  );
  expect(annotationsWeakened.map(({ field }) => field)).toEqual(hints.map((hint) => `annotations.${hint}`));
});
