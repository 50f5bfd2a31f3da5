import { expect, test, vi } from "vitest";
import { memoize } from "../../src/platform/memoize.ts";

test("a short text is worked out once, a long one every time", () => {
  const compute = vi.fn((text: string) => text.length);
  const lengthOf = memoize(compute);
  const long = "x".repeat(13);
  expect(["", "", "name", "name", long, long].map(lengthOf)).toEqual([0, 0, 4, 4, 13, 13]);
  expect(compute.mock.calls.flat()).toEqual(["", "name", long, long]);
});

test("what is kept does not grow without end", () => {
  const compute = vi.fn((text: string) => text.length);
  const lengthOf = memoize(compute);
  for (let count = 0; count <= 20_000; count++) lengthOf(String(count));
  compute.mockClear();
  lengthOf("0");
  expect(compute).toHaveBeenCalledOnce();
});
