import { it } from "vitest";
import { ROOT } from "../support/files.ts";
import { breaches } from "./contract.ts";
import { resultOf, SCENARIOS } from "./scenarios.ts";
import { readFixture } from "./workspace.ts";

it.concurrent.for(SCENARIOS)("%s is as released", async (name, { expect }) => {
  const advice = `If the released result was wrong: npm run compatibility:record -- . ${name}`;
  expect(breaches(readFixture(`expected/${name}`), await resultOf(name, ROOT)), advice).toEqual([]);
});
