import fc from "fast-check";
import { expect, it } from "vitest";
import { editDistance, matchesWildcard, nameKey, wordsOf } from "../../src/platform/text/names.ts";

it.for(["read_file", "read-file", "read.file", "readFile", "ReadFile", "READ_FILE", "read file"])(
  "finds the words of %s",
  (name) => {
    expect(wordsOf(name)).toEqual(["read", "file"]);
    expect(nameKey(name)).toBe("readfile");
  },
);

it("splits abbreviations, digits and other scripts", () => {
  expect(wordsOf("parseHTTPResponse2")).toEqual(["parse", "http", "response", "2"]);
  expect(wordsOf("listURLs")).toEqual(["list", "urls"]);
  expect(wordsOf("читатьФайл_文件")).toEqual(["читать", "файл", "文件"]);
});

it("matches wildcards as a regular expression would", () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  fc.assert(
    fc.property(text("a", "b", "*"), text("a", "b"), (pattern, name) => {
      expect(matchesWildcard(pattern, name)).toBe(
        new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name),
      );
    }),
  );
});

it.for([
  ["fetch", "fetch", 0],
  ["fetch", "fecth", 1],
  ["fetch", "etch", 1],
  ["fetch", "patch", 2],
  ["", "ab", 2],
])("counts the slips from %s to %s", ([a, b, slips]) => expect(editDistance(a, b)).toBe(slips));
