import { join, relative } from "node:path";
import { SCHEMES } from "../../analysis/health/versions.ts";
import { canonicalName } from "../../analysis/launch/specs.ts";
import { type JsonObject, jsonIn, objectOf } from "../../model/json.ts";
import {
  type Answer,
  type Ecosystem,
  type Failure,
  foundValue,
  type Requirement,
} from "../../model/registry.ts";
import { foldersUpFrom, listFolder, realPathOf } from "../../platform/paths.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";
import type { Client } from "./http/client.ts";
import { found } from "./http/service.ts";
import { registryOf } from "./services.ts";
import { wordOf } from "./sources/fields.ts";
import { npmRelease } from "./sources/npm.ts";
import { pypiRelease } from "./sources/pypi.ts";
import { fieldsOf, npmRequirements, pythonRequirement } from "./sources/requirements.ts";
import { packageTarget } from "./target.ts";

/** A package whose dependencies are asked for. */
export interface Root {
  ecosystem: Ecosystem;
  requirements: Requirement[];
  /** Where it is installed: its own folder for npm, `site-packages` for Python. */
  installedAt?: string;
  /** Whose npm settings apply. */
  folder?: string;
}

export interface Dependency {
  name: string;
  /** Absent when no release could be chosen. */
  version?: string;
  /** From a direct dependency down to this one, by the shortest way. */
  path: string[];
}

export interface Tree {
  dependencies: Dependency[];
  failures: Failure[];
}

type Resolved = Pick<Root, "requirements" | "installedAt"> & { version: string };
type Parent = Pick<Root, "requirements" | "installedAt"> & { path: string[] };

const MAX_DEPENDENCIES = 5_000;

/** What is installed for a package, and for the rest what an installer would take today. Nothing is installed. */
export async function resolveTree(client: Client, root: Root): Promise<Tree> {
  const { ecosystem, folder } = root;
  const tree: Tree = { dependencies: [], failures: [] };
  const installed = (ecosystem === "npm" ? npmInstalled : pythonInstalled)(root.installedAt);
  const seen = new Set<string>();
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));

  async function resolve(requirement: Requirement, { installedAt }: Parent): Promise<Answer<Resolved>> {
    const { name, range } = requirement;
    const target = packageTarget(ecosystem, name, range === "*" ? "" : range);
    const copy =
      packageTarget(ecosystem, requirement.alias ?? name) &&
      installedAt &&
      installed(requirement, installedAt);
    if (copy) return found(copy);
    if (!target) return { status: "missing" };
    return ecosystem === "npm"
      ? npmRelease(client, registryOf(client, { ...target, folder }), target)
      : pypiRelease(client, target);
  }

  // Installers share a release wherever it fits, and Python has only one of each.
  const isMet = ({ name, range, extras }: Requirement): boolean =>
    !extras &&
    tree.dependencies.some(
      (each) =>
        each.name === name &&
        each.version &&
        (ecosystem === "pypi" || SCHEMES.npm.pick([each.version], range, undefined)),
    );

  let level: Parent[] = [{ ...root, requirements: needed(root.requirements), path: [] }];
  while (level.length > 0 && tree.dependencies.length < MAX_DEPENDENCIES) {
    const wanted = level.flatMap((parent) =>
      parent.requirements
        .filter((each) => parent.installedAt || !isMet(each))
        .map((requirement) => ({ parent, requirement })),
    );
    const answers = await Promise.all(wanted.map(({ requirement, parent }) => resolve(requirement, parent)));
    level = wanted.flatMap(({ parent, requirement: { name, extras, isOptional } }, index) => {
      const answer = answers[index];
      if (answer?.status === "failed") tree.failures.push(answer);
      const release = foundValue(answer);
      const label = release ? `${name}@${release.version}` : name;
      const path = [...parent.path, label];
      if ((release || !isOptional) && isNew(label))
        tree.dependencies.push({ name, version: release?.version, path });
      return release && isNew(`${label} ${extras}`)
        ? { ...release, requirements: needed(release.requirements, extras), path }
        : [];
    });
  }
  if (level.length > 0)
    tree.failures.push({ status: "failed", reason: `The tree has more than ${MAX_DEPENDENCIES} packages` });
  return tree;
}

function needed(requirements: Requirement[], extras: string[] = []): Requirement[] {
  return requirements.filter(({ forExtra }) => !forExtra || extras.includes(forExtra));
}

type Installed = (requirement: Requirement, from: string) => Resolved | undefined;

/** As Node finds a module. Where nothing is installed yet, the project's `package-lock.json` says what will be. */
function npmInstalled(root = ""): Installed {
  const documentAt = (file: string): JsonObject => objectOf(jsonIn(readTextOrEmpty(file)));
  const locked = objectOf(root && documentAt(join(root, "package-lock.json")).packages);
  return ({ name, alias = name }, from) => {
    for (const place of foldersUpFrom(from).map((each) => join(each, "node_modules", alias))) {
      const entry = objectOf(locked[relative(root, place).replaceAll("\\", "/")]);
      const real = realPathOf(place);
      const manifest = real ? documentAt(join(real, "package.json")) : entry;
      const version = wordOf(manifest.version);
      if (version) return { version, requirements: npmRequirements(manifest), installedAt: real ?? place };
    }
    return undefined;
  };
}

function pythonInstalled(site = ""): Installed {
  const releases = (site ? listFolder(site) : []).filter(({ name }) => name.endsWith(".dist-info"));
  const folders = new Map(releases.map(({ name }) => [canonicalName("pypi", name.replace(/-.*/, "")), name]));
  return ({ name }) => {
    const folder = folders.get(name);
    const metadata = folder ? readTextOrEmpty(join(site, folder, "METADATA")) : "";
    const version = wordOf(fieldsOf(metadata, "Version")[0]);
    const requirements = fieldsOf(metadata, "Requires-Dist").flatMap(pythonRequirement);
    return version ? { version, requirements, installedAt: site } : undefined;
  };
}
