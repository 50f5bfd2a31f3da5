import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "tsdown";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

interface Package {
  folder: string;
  name: string;
  version: string;
  license?: string;
}

/**
 * Names every bundled package: with its licence, as those licences require, and in a CycloneDX list, since
 * `npm audit` cannot see into a bundle. `dataPackages` are those whose files are copied and not imported.
 */
export function bundledLibraries(dataPackages: readonly string[]): Rolldown.Plugin {
  return {
    name: "bundled-libraries",
    generateBundle() {
      const imported = [...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []);
      const folders = new Set([...imported, ...dataPackages.map((name) => join("node_modules", name))]);
      const byPurl = new Map([...folders].map(packageIn).map((each) => [purlOf(each), each]));
      const libraries = [...byPurl.keys()].sort().map((purl) => byPurl.get(purl) as Package);
      const notices = libraries.map(noticeOf).join("\n\n");
      const bom = `${JSON.stringify(bomOf(packageIn("."), libraries), null, 2)}\n`;
      this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENSES.txt", source: notices });
      this.emitFile({ type: "asset", fileName: "toolward.cdx.json", source: bom });
    },
  };
}

function packageIn(folder: string): Package {
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
}

function purlOf({ name, version }: Package): string {
  return `pkg:npm/${name.replace("@", "%40")}@${encodeURIComponent(version)}`;
}

function noticeOf({ folder, name, version, license }: Package): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`==== ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Without a time or serial number, so that one commit always builds the same file. */
function bomOf(product: Package, libraries: Package[]): object {
  const component = (type: string, each: Package): object => ({
    type,
    "bom-ref": purlOf(each),
    name: each.name,
    version: each.version,
    purl: purlOf(each),
    licenses: each.license && [{ expression: each.license }],
  });
  return {
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    version: 1,
    metadata: { component: component("application", product) },
    components: libraries.map((each) => component("library", each)),
    dependencies: [{ ref: purlOf(product), dependsOn: libraries.map(purlOf) }],
  };
}
