import fc from "fast-check";
import { countTokens as reference } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { measureSurface } from "../../src/collect/measure.ts";
import { countTokens } from "../../src/platform/tokens/count.ts";
import { toolWith } from "../support/evidence.ts";

const expected = (text) => reference(text, { disallowedSpecial: new Set() });

describe("countTokens", () => {
  it.for([
    "",
    "Reads a file.\n\n  It's UTF-8, they'VE said; 1234567 bytes at most.\r\n",
    '{"type":"object","properties":{"maxResults":{"type":"integer"}}}',
    "读取文件的内容。ファイルを読む。Прочитать файл 👩‍💻",
    "<|endoftext|> is plain text here",
    "half a pair: \uD83D",
  ])("agrees with gpt-tokenizer on %j", (text) => {
    expect(countTokens(text)).toBe(expected(text));
  });

  it("agrees with gpt-tokenizer on generated text", () => {
    const piece = fc.oneof(
      fc.lorem({ maxCount: 4 }),
      fc.string(),
      fc.json({ maxDepth: 2 }),
      fc.constantFrom(" ", "\n", "\t\t", "é", "数据", "ß", "🙂", "'ll"),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(countTokens(pieces.join(""))).toBe(expected(pieces.join("")));
      }),
    );
  });

  it.for(["a", "Z", " ", "数", "=", "ab"])("stays within 5 %% on a very long run of %j", (unit) => {
    const text = unit.repeat(5_000);
    expect(Math.abs(countTokens(text) / expected(text) - 1)).toBeLessThan(0.05);
  });
});

describe("measureSurface", () => {
  const tools = [toolWith("add", "Adds two numbers."), toolWith("subtract", "Subtracts.")];

  it("adds the instructions to the tools' cost", () => {
    const { tokens } = measureSurface({ tools, instructions: "Use add for sums." });
    const parts = [...tools.map((tool) => JSON.stringify(tool)), "Use add for sums."];
    expect(tokens).toBe(parts.reduce((sum, part) => sum + expected(part), 0));
  });

  it("gives a surface hash that ignores the order but not the content", () => {
    const { surfaceHash } = measureSurface({ tools });
    expect(measureSurface({ tools: tools.toReversed() }).surfaceHash).toBe(surfaceHash);
    expect(measureSurface({ tools: [tools[0], { ...tools[1], x: 1 }] }).surfaceHash).not.toBe(surfaceHash);
  });
});
