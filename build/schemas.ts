// `npm run generate` writes the JSON Schema of every document from its type. A test keeps them current.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGenerator } from "ts-json-schema-generator";

/** `schemas/NAME.schema.json` and the type in `src/model` that it describes. */
const DOCUMENTS: Record<string, string> = {
  audit: "AuditReport",
  discover: "DiscoverReport",
  inventory: "InventoryReport",
  diff: "DiffReport",
  fix: "FixReport",
  "fix-undo": "UndoReport",
  config: "Policy",
  ignore: "ExceptionReport",
  lockfile: "Lockfile",
  pin: "Pin",
  selftest: "SelftestReport",
  "selftest-examples": "SelftestExamples",
  "selftest-proof": "ProofRequest",
  check: "HealthReport",
  scan: "ScanReport",
  watch: "WatchTick",
  badge: "BadgeEndpoint",
  screen: "ScreenReport",
  report: "UsageReport",
  "report-session": "SessionReport",
  replay: "ReplayReport",
  "wrap-install": "WrappingReport",
  "hook-install": "HookReport",
  "wrap-accept": "Acceptance",
  "wrap-accept-policy": "PolicyAcceptance",
  "wrap-restore": "Restoration",
  rules: "RulesReport",
  explain: "RuleExplanation",
};

export function generateSchemas(): Map<string, string> {
  const generatorFor = (additionalProperties: boolean): ReturnType<typeof createGenerator> =>
    createGenerator({
      path: "src/model/*.ts",
      tsconfig: "tsconfig.json",
      skipTypeCheck: true,
      topRef: false,
      additionalProperties,
    });
  // What Toolward prints may gain keys; what people type may hold no unknown one.
  const [open, closed] = [generatorFor(true), generatorFor(false)];
  return new Map(
    Object.entries(DOCUMENTS).map(([name, type]) => {
      const schema = (["config", "selftest-examples"].includes(name) ? closed : open).createSchema(type);
      return [`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`];
    }),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [file, text] of generateSchemas()) writeFileSync(file, text);
}
