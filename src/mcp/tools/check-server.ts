import { z } from "zod";
import { check } from "../../operations/check.ts";
import { summariseHealth } from "../../operations/summary/health.ts";
import { findSecrets } from "../../secrets/detect.ts";
import { healthSummary } from "../schemas.ts";
import { ASKS_REGISTRIES, defineTool, type Tool } from "../tool.ts";

export const checkServer: Tool = defineTool({
  name: "check_server",
  title: "Check a server's package",
  description:
    "Scores how alive and well kept an MCP server's package or repository is, and lists the advisories that affect it. Asks registries and advisory databases; installs and starts nothing.",
  annotations: ASKS_REGISTRIES,
  input: z.strictObject({
    target: z
      .string()
      .max(214)
      .regex(/^[\w@][\w@./:+~^=<>-]*$/)
      .refine(
        (target) => findSecrets(target).length === 0,
        "It holds a secret, which is sent to no registry.",
      )
      .describe("An npm name with an optional @version, pypi:NAME, or owner/repo on GitHub."),
  }),
  output: healthSummary,
  run: async ({ target }, { signal }) =>
    summariseHealth(await check(target, { signal, projectNpmrc: false })),
});
