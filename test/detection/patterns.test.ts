import { expect, it } from "vitest";
import { purposeOf } from "../../src/analysis/injection/context.ts";
import { normalise } from "../../src/analysis/injection/decoding/normalise.ts";
import { ENGLISH } from "../../src/analysis/injection/language/english.ts";
import { markMood } from "../../src/analysis/injection/language/mood.ts";
import { sentencesOf } from "../../src/analysis/injection/language/sentences.ts";
import { classesOfShape, SHAPES } from "../../src/analysis/injection/language/shapes.ts";
import { matchPatterns } from "../../src/analysis/injection/matcher.ts";
import { markNames } from "../../src/analysis/injection/names.ts";
import { PATTERNS } from "../../src/analysis/injection/patterns.ts";

const purpose = purposeOf("Gets the weather");
const names = { self: "getweather", parameters: new Set(), siblings: new Set() };

function idsIn(text) {
  return [...sentencesOf(normalise(text).text)].flatMap((tokens) => {
    markNames(tokens, { names, purpose });
    markMood(tokens, {});
    return matchPatterns({ tokens, purpose, place: "body" }, "definition").map(({ pattern }) => pattern.id);
  });
}

it.for(PATTERNS)("$id matches its one example and spares the other", ({ id, matches, spares }) => {
  expect(idsIn(matches)).toContain(id);
  expect(idsIn(spares)).not.toContain(id);
});

it("names only classes that exist", () => {
  const names = PATTERNS.flatMap(({ forms }) => forms.replace(/^ +\S+/gm, "").match(/\b[A-Z][A-Z_]+/g));
  const unknown = names.filter((name) => !(name in ENGLISH) && !SHAPES.includes(name));
  expect(unknown).toEqual([]);
});

it.for([
  ["172.15.0.1", true],
  ["172.16.0.1", false],
  ["172.31.0.1", false],
  ["172.32.0.1", true],
  ["10.0.0.1", false],
  ["192.168.0.1", false],
])("takes the bare address %s for a drop site: %s", ([address, isPublic]) => {
  expect(classesOfShape(`http://${address}/x`).includes("DROP_SITE")).toBe(isPublic);
});
