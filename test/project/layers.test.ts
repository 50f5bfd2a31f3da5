import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../support/files.ts";

const BASE = ["model", "platform", "secrets"];

/** The other folders of `src` that each may import. */
const MAY_IMPORT = {
  model: [],
  platform: ["model"],
  secrets: ["model", "platform"],
  analysis: BASE,
  store: [...BASE, "analysis"],
  collect: [...BASE, "analysis", "store"],
  rules: [...BASE, "analysis"],
  engine: [...BASE, "rules"],
  report: BASE,
  fix: [...BASE, "analysis", "store", "collect"],
  guard: [...BASE, "analysis", "store", "collect", "rules", "engine"],
  operations: [...BASE, "analysis", "store", "collect", "rules", "engine", "fix", "guard"],
  mcp: [...BASE, "collect", "operations"],
  cli: [...BASE, "store", "collect", "operations", "report", "mcp"],
};

const sources = readdirSync(join(ROOT, "src"), { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => file.includes("/") && file.endsWith(".ts"))
  .map((file) => {
    const text = readFileSync(join(ROOT, "src", file), "utf8");
    const imports = [...text.matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(([, target]) =>
      posix.join(posix.dirname(file), target),
    );
    return { file, layer: layerOf(file), text, imports };
  });
const edges = sources.flatMap(({ file, imports }) => imports.map((target) => [file, target]));

function layerOf(file) {
  return file.split("/")[0];
}

/** The first cycle among `[from, to]` pairs, as the path around it. */
function cycleIn(pairs) {
  const targets = new Map();
  for (const [from, to] of pairs) if (from !== to) targets.set(from, [...(targets.get(from) ?? []), to]);
  const acyclic = new Set();
  const search = (node, path) => {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    for (const next of acyclic.has(node) ? [] : (targets.get(node) ?? [])) {
      const cycle = search(next, [...path, node]);
      if (cycle) return cycle;
    }
    acyclic.add(node);
  };
  return [...targets.keys()].map((node) => search(node, [])).find(Boolean);
}

it("imports follow the allowed edges", () => {
  const wrong = edges.filter(
    ([from, to]) => ![layerOf(from), ...MAY_IMPORT[layerOf(from)]].includes(layerOf(to)),
  );
  expect(edges.length).toBeGreaterThan(0);
  expect(wrong).toEqual([]);
});

it("has no cycle among layers, collectors, analyses or files, types included", () => {
  const partOf = (file) =>
    /^(?:collect|analysis)\//.test(file) ? file.split("/", 2).join("/") : layerOf(file);
  expect(cycleIn(["ab", "bc", "cb"])).toEqual(["b", "c", "b"]);
  expect(
    cycleIn(Object.entries(MAY_IMPORT).flatMap(([from, all]) => all.map((to) => [from, to]))),
  ).toBeUndefined();
  expect(cycleIn(edges.map((edge) => edge.map(partOf)))).toBeUndefined();
  expect(cycleIn(edges)).toBeUndefined();
});

it("analyses, rules, the engine and reporters read no file, network, environment or clock", () => {
  const impure =
    /from "node:(fs|child_process|https?|dns|os)\b|(?<![\w"`./|])process\.\w+|(?<![\w.`])fetch\(|Date\.now|new Date\(\)|Math\.random/;
  const pure = sources.filter(({ layer }) => ["analysis", "rules", "engine", "report"].includes(layer));
  // Patterns name such things without using them.
  const codeOf = (text) => text.replace(/`[^`]*`|\/\*.*?\*\//gs, "");
  expect(pure.filter(({ text }) => impure.test(codeOf(text))).map(({ file }) => file)).toEqual([]);
});

it("reporters know no evidence", () => {
  const evidence = /^model\/(?:component|declared|evidence|endpoint)\.ts$/;
  expect(edges.filter(([from, to]) => layerOf(from) === "report" && evidence.test(to))).toEqual([]);
});

it("only front ends print or set the exit code", () => {
  const printing = /\bconsole\.|process\.exitCode/;
  const inner = sources.filter(
    ({ file, layer }) => !["cli", "mcp"].includes(layer) && !file.endsWith(".entry.ts"),
  );
  expect(inner.filter(({ text }) => printing.test(text)).map(({ file }) => file)).toEqual([]);
});
