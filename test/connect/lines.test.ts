import fc from "fast-check";
import { expect, test } from "vitest";
import { messagesIn } from "../../src/collect/connect/channel.ts";
import { bearerChallenge } from "../../src/collect/connect/http/challenge.ts";
import { splitLines } from "../../src/collect/connect/lines.ts";
import { splitOrSkim } from "../../src/guard/proxy/skim.ts";

function split(text, cuts, maxBytes) {
  const bytes = Buffer.from(text);
  const seen = [];
  const splitter = splitLines(
    { line: (line) => seen.push(line.toString()), tooLong: () => seen.push(null) },
    maxBytes,
  );
  const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  for (const [index, edge] of edges.slice(1).entries()) splitter.push(bytes.subarray(edges[index], edge));
  splitter.end();
  return seen;
}

const line = fc.string({ unit: "grapheme" }).filter((text) => !text.includes("\n"));

test("lines survive any cutting, and only those past the limit are skipped", () => {
  fc.assert(
    fc.property(fc.array(line), fc.array(fc.nat()), fc.nat(40), (lines, cuts, maxBytes) => {
      const expected = lines.map((each) => (Buffer.byteLength(each) > maxBytes ? null : each));
      expect(split(lines.map((each) => `${each}\n`).join(""), cuts, maxBytes)).toEqual(expected);
    }),
  );
});

test("a last line without a newline is delivered", () => {
  expect(split("a\r\nb", [1], 10)).toEqual(["a\r", "b"]);
});

test("any message is found alone, in a batch, and between white space", () => {
  fc.assert(
    fc.property(fc.nat(), fc.jsonValue(), (id, result) => {
      const text = JSON.stringify({ jsonrpc: "2.0", id, result });
      const found = (framed) => messagesIn(framed).map((message) => JSON.stringify(message));
      expect(found(`\uFEFF ${text}\r`)).toEqual([text]);
      expect(found(`[${text},7,${text}]`)).toEqual([text, text]);
    }),
  );
});

test("other text is no message, and never throws", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json()), (text) => messagesIn(text).length === 0),
  );
  expect(messagesIn('{"level":"info","method":"GET","id":1,"error":"none"}')).toEqual([]);
});

test("a Bearer challenge is read among others, whatever its values hold", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (realm, scope) => {
      const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;
      const header = `Basic realm=${quoted(realm)}, bearer Scope=${quoted(scope)}, error=x, DPoP scope="other"`;
      expect(Object.fromEntries(bearerChallenge(header))).toEqual({ scope, error: "x" });
      expect(bearerChallenge(`Basic realm=${quoted(`Bearer ${realm}`)}`)).toBeUndefined();
    }),
  );
});

test("a line past the limit is skimmed even when one chunk holds all of it", () => {
  const seen = [];
  const events = { line: (line) => seen.push(String(line).trim()), skimmed: ({ id }) => seen.push(id) };
  splitOrSkim(events, 50).push(Buffer.from(`a\n{"id":9,"params":"${"x".repeat(200)}"}\nb\n`));
  expect(seen).toEqual(["a", 9, "b"]);
});
