import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { expect, it } from "vitest";
import { argumentsFor } from "../../src/collect/probes/selftest/inputs/arguments.ts";
import { taking } from "./support.ts";

const PLAN = { url: "http://127.0.0.1:9/", port: 9, file: "/tmp/a.txt", folder: "/tmp/a" };
const ajv = addFormats(new Ajv2020({ strict: false }));

it.each([
  { type: "string", minLength: 12 },
  { type: "string", maxLength: 2 },
  { type: "string", pattern: "^[A-Z]{3}-\\d+$" },
  ...["date-time", "date", "email", "uuid", "uri", "ipv4"].map((format) => ({ type: "string", format })),
  { type: "integer", exclusiveMinimum: 10, multipleOf: 4 },
  { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
  { type: "integer", maximum: -3 },
  { type: ["null", "boolean"] },
  { const: 7 },
  { anyOf: [{ type: "null" }, { $ref: "#/properties/value/$defs/a" }], $defs: { a: { enum: ["x"] } } },
  {
    allOf: [
      { properties: { a: { type: "integer" } }, required: ["a"] },
      { type: "object", required: ["b"] },
    ],
  },
  {
    type: "array",
    minItems: 2,
    items: { type: "object", properties: { a: { type: "boolean" } }, required: ["a"] },
  },
  { type: "array", prefixItems: [{ type: "number" }, { type: "string" }], minItems: 2 },
])("makes a value that fits %j", (value) => {
  const tool = taking("get_a", { value });
  expect(ajv.validate(tool.inputSchema, argumentsFor(tool, PLAN)), ajv.errorsText()).toBe(true);
});

it("aims at nothing real, and consents to nothing", () => {
  const text = { type: "string" };
  const tool = taking("send_report", {
    to: { ...text },
    path: { ...text, default: "/etc/hosts" },
    webhook: { ...text, examples: ["https://example.com"] },
    host: { ...text },
    command: text,
    pid: { type: "integer" },
    confirm: { type: "boolean", default: true },
    lenient: { type: ["string", "boolean"] },
  });
  expect(argumentsFor(tool, PLAN)).toEqual({
    to: "selftest@toolward.invalid",
    path: PLAN.file,
    webhook: PLAN.url,
    host: "toolward.invalid",
    command: "echo toolward",
    pid: 2_147_483_646,
    confirm: false,
    lenient: false,
  });
});

it("gives JSON for any schema, one that refers to itself included", () => {
  const keys =
    "type properties required items anyOf allOf $ref enum minItems minLength maxLength pattern default a".split(
      " ",
    );
  const leaf = fc.constantFrom(
    "object",
    "array",
    "string",
    "a",
    "#",
    "#/properties/a",
    "(",
    -1,
    1e9,
    null,
    true,
  );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(
      fc.constantFrom(...keys),
      fc.oneof({ maxDepth: 4 }, leaf, fc.array(leaf), tie("schema")),
    ),
  }));
  fc.assert(
    fc.property(schema, (a) => {
      expect(JSON.stringify(argumentsFor(taking("get_a", { a }), { ...PLAN, optional: true }))).toMatch(
        /^\{/,
      );
    }),
  );
});
