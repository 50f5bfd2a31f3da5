import fc from "fast-check";
import { expect, it } from "vitest";
import { revert } from "../../src/fix/edit/revert.ts";

async function reverted(before, after, current, file = "config.json") {
  const bytesOf = (data) => Buffer.from(typeof data === "string" ? data : JSON.stringify(data));
  const { bytes, kept } = await revert(file, {
    before: bytesOf(before),
    after: bytesOf(after),
    current: bytesOf(current),
  });
  return [file.endsWith(".json") ? JSON.parse(bytes) : bytes.toString(), kept];
}
const plain = { command: "npx", args: ["notes"] };
const guarded = (...flags) => ({ command: "node", args: ["cli", "wrap", ...flags, "--", "npx", "notes"] });

it.for([
  ["a key beside ours", { a: 1 }, { a: 2 }, { b: 3, a: 2 }, { a: 1, b: 3 }, []],
  ["our value, changed again", { a: 1, b: 1 }, { a: 2, b: 2 }, { a: 3, b: 2 }, { a: 3, b: 1 }, ["a"]],
  ["our entry, removed", { s: { a: 1 } }, { s: { a: 2 } }, {}, {}, []],
  [
    "a key that we removed",
    { s: { trust: true } },
    { s: {} },
    { s: { b: 1 } },
    { s: { b: 1, trust: true } },
    [],
  ],
  [
    "a list that we made",
    "",
    { p: { deny: ["x"] } },
    { p: { deny: ["y", "x"] } },
    { p: { deny: ["y"] } },
    [],
  ],
  [
    "a sorted list",
    { l: ["b", "c"] },
    { l: ["b", "c", "a"] },
    { l: ["a", "b", "c", "d"] },
    { l: ["b", "c", "d"] },
    [],
  ],
  ["an item that we removed", { l: ["*", "a"] }, { l: ["a"] }, { l: ["a", "b"] }, { l: ["*", "a", "b"] }, []],
  [
    "a new argument",
    { l: ["-y", "n"] },
    { l: ["-y", "n@1"] },
    { l: ["-q", "-y", "n@1", "x"] },
    { l: ["-q", "-y", "n", "x"] },
    [],
  ],
  ["a newer pin", { l: ["n"] }, { l: ["n@1"] }, { l: ["n@2"] }, { l: ["n@2"] }, ["l[0]"]],
  [
    "a list of servers",
    { l: [{ name: "a", k: 1 }] },
    { l: [{ name: "a", k: 2 }] },
    {
      l: [
        { name: "b", k: 2 },
        { name: "a", k: 2, x: 1 },
      ],
    },
    {
      l: [
        { name: "b", k: 2 },
        { name: "a", k: 1, x: 1 },
      ],
    },
    [],
  ],
  ["a wrapper", { s: plain }, { s: guarded() }, { s: { ...guarded(), x: 1 } }, { s: { ...plain, x: 1 } }, []],
  [
    "a wrapper with a new flag",
    { s: plain },
    { s: guarded() },
    { s: guarded("-x") },
    { s: guarded("-x") },
    ["s"],
  ],
  ["an edit that was never made", { l: ["a"] }, { l: ["a", "a"] }, { l: ["a", "b"] }, { l: ["a", "b"] }, []],
])("keeps what was written since: %s", async ([, before, after, current, expected, kept]) => {
  expect(await reverted(before, after, current)).toEqual([expected, kept]);
});

it.for([
  ["c.toml", '[s]\nenv = {T = "x"}\n', '[s]\nenv = {}\nenv_vars = ["T"]\n', "\n# mine\n[t]\na = 1\n"],
  ["c.yaml", "s:\n  args:\n    - 'n'\n", "s:\n  args:\n    - 'n@1'\n", "# mine\nt: 1\n"],
])("keeps comments in %s", async ([file, before, after, added]) => {
  expect(await reverted(before, after, after + added, file)).toEqual([before + added, []]);
});

it("gives back any earlier state, beside what was added since", async () => {
  const word = fc.constantFrom("a", "b", "c", "d");
  const value = fc.oneof(word, fc.array(word, { maxLength: 5 }), fc.dictionary(word, word));
  const data = fc.dictionary(word, value);
  const property = fc.asyncProperty(data, data, async (before, after) => {
    expect(await reverted(before, after, { ...after, theirs: 1 })).toEqual([{ ...before, theirs: 1 }, []]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
