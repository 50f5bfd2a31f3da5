import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../support/files.ts";

const BASE = ["model", "platform", "secrets"];
const CORE = [...BASE, "analysis", "collect", "store", "rules", "engine"];

/** What each folder of `src` may import. */
const MAY_IMPORT = {
  model: ["model"],
  platform: BASE,
  secrets: BASE,
  analysis: CORE,
  collect: [...CORE, "fix"],
  store: CORE,
  rules: CORE,
  engine: CORE,
  report: [...BASE, "report"],
  fix: [...CORE, "fix", "guard"],
  guard: [...CORE, "fix", "guard"],
  operations: [...CORE, "fix", "guard", "operations"],
  mcp: [...BASE, "operations", "report", "mcp"],
  cli: [...CORE, "fix", "guard", "operations", "report", "mcp", "cli"],
};

const sources = readdirSync(join(ROOT, "src"), { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => file.includes("/") && file.endsWith(".ts"))
  .map((file) => {
    const text = readFileSync(join(ROOT, "src", file), "utf8");
    const imports = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => target);
    return { file, folder: file.split("/")[0], text, imports };
  });

it("imports point one way", () => {
  const wrong = sources.flatMap(({ file, folder, imports }) =>
    imports
      .filter((target) => target.startsWith(".") && target.endsWith(".ts"))
      .map((target) => posix.join(posix.dirname(file), target))
      .filter((target) => !MAY_IMPORT[folder]?.includes(target.split("/")[0]))
      .map((target) => `${file} -> ${target}`),
  );
  expect(sources.length).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});

it("rules and reporters read no file, network, environment or clock", () => {
  const impure =
    /"node:(fs|child_process|https?|dns|os)\b|\bprocess\.|\bfetch\(|Date\.now|new Date\(\)|Math\.random/;
  const pure = sources.filter(({ folder }) => folder === "rules" || folder === "report");
  // The detector's vocabulary names such things without using them.
  const codeOf = (text) => text.replace(/\b(?:terms|ordered|shapes)`[^`]*`/g, "");
  expect(pure.filter(({ text }) => impure.test(codeOf(text))).map(({ file }) => file)).toEqual([]);
});

it("only front ends print or set the exit code", () => {
  const printing = /\bconsole\.|process\.exitCode/;
  const inner = sources.filter(
    ({ file, folder }) => !["cli", "mcp"].includes(folder) && !file.endsWith(".entry.ts"),
  );
  expect(inner.filter(({ text }) => printing.test(text)).map(({ file }) => file)).toEqual([]);
});
