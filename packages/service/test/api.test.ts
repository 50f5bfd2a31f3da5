import { describe } from "vitest";
import { accountTests } from "./suites/accounts.ts";
import { formTests } from "./suites/forms.ts";
import { hostedCommandTests } from "./suites/hosted-command.ts";
import { operationTests } from "./suites/operations.ts";
import { outboundLimitTests } from "./suites/outbound-limits.ts";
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
  describe("forms", () => formTests(service));
});
