import { describe } from "vitest";
import { accountTests } from "./suites/accounts.ts";
import { hostedCommandTests } from "./suites/hosted-command.ts";
import { operationTests } from "./suites/operations.ts";
import { outboundLimitTests } from "./suites/outbound-limits.ts";
import { pageTests } from "./suites/pages.ts";
import { planTests } from "./suites/plans.ts";
import { screenTests } from "./suites/screens.ts";
import { watchTests } from "./suites/watches.ts";
import { useDeployment } from "./support/deployment.ts";

describe.for(["PGlite", "PostgreSQL"])("on %s", (database) => {
  const service = useDeployment(database);
  describe("accounts", () => accountTests(service));
  describe("screens", () => screenTests(service));
  describe("toolward screen --hosted", () => hostedCommandTests(service));
  describe("plans", () => planTests(service));
  describe("daily screens", () => watchTests(service));
  describe("outbound limits", () => outboundLimitTests(service));
  describe("operations", () => operationTests(service));
  // The pages hold no SQL of their own, so one database is enough for them.
  if (database === "PGlite") describe("pages", () => pageTests(service));
});
