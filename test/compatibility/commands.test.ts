import { it } from "vitest";
import { ROOT } from "../support/files.ts";
import { IS_WINDOWS, needsProgram } from "../support/programs.ts";
import { breaches } from "./contract.ts";
import { resultOf, SCENARIOS } from "./scenarios.ts";
import { readFixture } from "./workspace.ts";

needsProgram(!IS_WINDOWS, "the fixtures hold the paths and file modes of Unix");

it.concurrent.for(SCENARIOS)("%s is as released", async (name, { expect }) => {
  const advice = `If the released result was wrong: npm run compatibility:record -- . ${name}`;
  expect(breaches(readFixture(`expected/${name}`), await resultOf(name, ROOT)), advice).toEqual([]);
});
