import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { NO_POSTGRES, postgresFolder } from "../../packages/service/test/support/postgres.ts";
import { ROOT } from "../support/files.ts";
import { needsProgram } from "../support/programs.ts";
import { breaches } from "./contract.ts";
import { serviceResult } from "./service.ts";
import { fixturePath, readFixture } from "./workspace.ts";

needsProgram(postgresFolder, NO_POSTGRES);

it("the service opens the released database, and answers on the released routes", async () => {
  const sql = readFileSync(fixturePath("stored/service.sql"), "utf8");
  expect(breaches(readFixture("expected/service"), await serviceResult(ROOT, sql))).toEqual([]);
});
