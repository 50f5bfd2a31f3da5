import { z } from "zod";
import { scan } from "../../operations/scan.ts";
import { summariseScan } from "../../operations/summary/health.ts";
import { configPath, pathsOf, scanSummary } from "../schemas.ts";
import { ASKS_REGISTRIES, defineTool, type Tool } from "../tool.ts";

export const scanConfig: Tool = defineTool({
  name: "scan_config",
  title: "Check the packages of the configured servers",
  description:
    "Scores the package of every configured MCP server and lists the advisories that affect it. Asks registries and advisory databases; installs and starts nothing.",
  annotations: ASKS_REGISTRIES,
  input: z.strictObject({ path: configPath }),
  output: scanSummary,
  run: async ({ path }, { signal }) =>
    summariseScan(await scan({ paths: pathsOf(path), signal, projectNpmrc: false })),
});
