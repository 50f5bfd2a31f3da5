import { asText, isObject, type JsonObject, jsonIn, listOf, objectOf } from "../../model/json.ts";
import type { InstallScript } from "../../model/package.ts";
import type { Ecosystem, Requirement } from "../../model/registry.ts";
import { parserFor } from "../discover/formats/parse.ts";
import type { TreeNode } from "../discover/formats/tree.ts";
import { wordOf } from "../registries/sources/fields.ts";
import { INSTALL_HOOKS } from "../registries/sources/npm.ts";
import { fieldsOf, npmRequirements, pythonRequirement } from "../registries/sources/requirements.ts";
import { type PackageFiles, textOrEmpty } from "./files.ts";

/** What a package says about itself, in the same terms for npm, Python and MCP bundles. */
export interface Manifest {
  name?: string;
  version?: string;
  /** The files that it starts with, as written. */
  entryPoints: string[];
  installScripts: InstallScript[];
  requirements: Record<Ecosystem, Requirement[]>;
  /** Those of its manifests that do not parse. */
  invalid: string[];
}

export const MANIFESTS: string[] = [
  "package.json",
  "pyproject.toml",
  "setup.py",
  "PKG-INFO",
  "manifest.json",
];

const RUNS_SCRIPT = /\b(?:npm|pnpm|yarn|bun) run(?:-script)? ([\w:.-]+)/g;

/** `paths` are the files that belong to the package. */
export async function readManifest(files: PackageFiles, paths: readonly string[]): Promise<Manifest> {
  const invalid: string[] = [];
  const document = async (path: string, format: "json" | "toml"): Promise<JsonObject> => {
    try {
      const text = await textOrEmpty(files, path);
      // The lenient parser keeps only the start of a long list, which a package could hide behind.
      return text ? objectOf(jsonIn(text) ?? plain((await parserFor(path, format))(text).root)) : {};
    } catch {
      invalid.push(path);
      return {};
    }
  };
  const npm = await document("package.json", "json");
  const bundle = await document("manifest.json", "json");
  const project = objectOf((await document("pyproject.toml", "toml")).project);
  const metadataFile = paths.find((path) => /^[^/]+\.dist-info\/METADATA$/.test(path)) ?? "PKG-INFO";
  const metadata = await textOrEmpty(files, metadataFile);
  const setup = /install_requires\s*=\s*\[((?:[^[\]]|\[\w*\])*)/.exec(await textOrEmpty(files, "setup.py"));
  const requirements = [
    ...listOf(project.dependencies).map(asText),
    ...fieldsOf(metadata, "Requires-Dist"),
    ...(await textOrEmpty(files, "requirements.txt")).split("\n"),
    ...Array.from(setup?.[1]?.matchAll(/(["'])(.+?)\1/g) ?? [], ([, , line = ""]) => line),
  ];
  const entryPoints = [npm.bin, npm.main, npm.exports, objectOf(bundle.server).entry_point].flatMap(
    stringsIn,
  );
  return {
    name: wordOf(npm.name ?? project.name ?? fieldsOf(metadata, "Name")[0] ?? bundle.name),
    version: wordOf(npm.version ?? project.version ?? fieldsOf(metadata, "Version")[0] ?? bundle.version),
    entryPoints: entryPoints.filter((path) => !/\.d\.[cm]?ts$/.test(path)),
    installScripts: [
      ...npmInstallScripts(objectOf(npm.scripts)),
      // Python runs the `import` lines of a `.pth` file at every start.
      ...paths.filter((path) => /^(?:setup\.py|[^/]+\.pth)$/.test(path)).map((name) => ({ name })),
    ],
    requirements: { npm: npmRequirements(npm), pypi: requirements.flatMap(pythonRequirement) },
    invalid,
  };
}

/** The install hooks, and the scripts that those run. */
function npmInstallScripts(scripts: JsonObject): InstallScript[] {
  const names = new Set(INSTALL_HOOKS);
  for (const name of names)
    for (const [, next = ""] of asText(scripts[name]).matchAll(RUNS_SCRIPT)) names.add(next);
  return [...names]
    .map((name) => ({ name, command: asText(scripts[name]) }))
    .filter(({ command }) => command);
}

function plain(node: TreeNode | undefined): unknown {
  if (node?.kind === "map")
    return Object.fromEntries(Array.from(node.members, ([key, each]) => [key, plain(each)]));
  return node?.kind === "list" ? node.items.map(plain) : node?.value;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(stringsIn) : [];
}
