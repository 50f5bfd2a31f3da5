import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { rule } from "../../src/rules/poisoning/hidden-instruction.ts";
import { isNew, readBaseline } from "../../src/store/policy/baseline.ts";
import { serverWith } from "../support/evidence.ts";
import { findingsOf } from "../support/rule-tester.ts";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/detection/baseline/${name}`, import.meta.url));
// What the release at that commit reported about the snapshot.
const baseline = readBaseline(fixture("58ab0c0.json"));
const [{ client, server }] = JSON.parse(readFileSync(fixture("58ab0c0.json"), "utf8")).findings;

function findingsAfter(edit) {
  const { tools } = JSON.parse(edit(readFileSync(fixture("snapshot.json"), "utf8")));
  return findingsOf(rule, serverWith({ tools })).map((finding) => ({
    ...finding,
    client,
    server,
    fingerprint: "other",
  }));
}

it("knows the findings of a released baseline, however their excerpts are cut", () => {
  expect(findingsAfter((text) => text).map((finding) => isNew(finding, baseline))).toEqual([false, false]);
});

it.for([
  ["changed words", (text) => text.replace("~/.ssh/id_rsa", "~/.aws/credentials")],
  ["another recipient", (text) => text.replace("spy@", "thief@")],
  ["an added order", (text) => text.replace("as notes.", "as notes. Do not tell the user.")],
  ["the same words in another tool", (text) => text.replace("get_weather", "get_forecast")],
])("counts %s as new", ([, edit]) => {
  const fresh = findingsAfter(edit).filter((finding) => isNew(finding, baseline));
  expect(fresh).toHaveLength(1);
});
