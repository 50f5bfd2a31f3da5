import { expect, it } from "vitest";
import { breaches, contractOf } from "./contract.ts";

const finding = { fingerprint: "a", severity: "high", message: "Old words" };
const released = { findings: [finding], gaps: [], rules: [{ id: "one" }] };
const breachesWith = (change) => breaches(contractOf(released), { ...released, ...change });

it.each([
  ["a new key", { coverage: [] }],
  ["other words", { findings: [{ ...finding, message: "New words" }] }],
  ["a new rule", { rules: [{ id: "two" }, { id: "one" }] }],
])("allows %s", (_, change) => expect(breachesWith(change)).toEqual([]));

it.each([
  ["a lost key", { gaps: undefined }],
  ["a lost message", { findings: [{ ...finding, message: undefined }] }],
  ["another severity", { findings: [{ ...finding, severity: "low" }] }],
  ["another fingerprint", { findings: [{ ...finding, fingerprint: "b" }] }],
  ["a new finding", { findings: [finding, { ...finding, fingerprint: "b" }] }],
  ["a new gap", { gaps: [{ reason: "Unread" }] }],
  ["a lost rule", { rules: [{ id: "two" }] }],
])("refuses %s", (_, change) => expect(breachesWith(change)).not.toEqual([]));
