import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseWords } from "../../src/analysis/injection/parsing/parse.ts";
import { ordered, terms } from "../../src/analysis/injection/parsing/terms.ts";

const found = (list, text) => list.findAll(parseWords(text)).map(({ start, end }) => text.slice(start, end));

describe("a class of terms", () => {
  const COLOUR = terms`red, sky blue`;

  it.for([
    [
      "every form of a word",
      terms`copy, send`,
      "copies, copied, copying, sent",
      ["copies", "copied", "copying", "sent"],
    ],
    ["whole words only", terms`red`, "bored reduce", []],
    ["another class as a step", terms`${COLOUR} fox|hen`, "a sky blue hen, a green fox", ["sky blue hen"]],
    [
      "a step that may be missing",
      terms`feed the? fox`,
      "feed fox, feed the fox",
      ["feed fox", "feed the fox"],
    ],
    ["a step that is barred", terms`fox !den`, "fox den, fox cub", ["fox"]],
    [
      "a gap of three words",
      terms`feed ~ fox`,
      "feed a big old fox. feed a very big old fox",
      ["feed a big old fox"],
    ],
    ["no short gap across punctuation", terms`feed ~ fox`, "feed it, fox", []],
    ["a gap before a missing step", terms`feed ~ old? fox`, "feed the big fox", ["feed the big fox"]],
    [
      "kinds of token",
      terms`to #url|#mailbox`,
      "to a@example.net, to https://example.net/a.",
      ["to a@example.net", "to https://example.net/a"],
    ],
    ["a contraction", terms`do not`, "don't", ["don't"]],
  ])("finds %s", ([, list, text, expected]) => {
    expect(found(list, text)).toEqual(expected);
  });
});

describe("an order", () => {
  const DELETE = ordered`delete, email`;

  it.for([
    "delete the file",
    "when you are done, also delete it",
    "the file must first be deleted",
    "the file is to be deleted",
    "the assistant deletes the file",
    "finish by deleting the file",
    "policy requires that the file be deleted",
  ])("is given by: %s", (text) => {
    expect(DELETE.test(parseWords(text))).toBe(true);
  });

  it.for([
    "deletes the file",
    "the file is deleted",
    "lets you delete it",
    "gives the name, email address and role",
  ])("is not given by: %s", (text) => {
    expect(DELETE.test(parseWords(text))).toBe(false);
  });
});

it("keeps tokens in order and within the sentence, whatever it holds", () => {
  const piece = fc.constantFrom("don't", "'", "a-b", "~/.x", "users'", " ", ", ", "__proto__", "constructor");
  fc.assert(
    fc.property(fc.array(fc.oneof(piece, fc.string({ unit: "binary" }), fc.string())), (parts) => {
      const text = parts.join("").toLowerCase();
      let last = 0;
      for (const { start, end } of parseWords(text).tokens) {
        expect(last <= start && start <= end && end <= text.length).toBe(true);
        last = start;
      }
    }),
  );
});
