import { canonicalName } from "../../../analysis/launch/specs.ts";
import { asText, type JsonObject, objectOf } from "../../../model/json.ts";
import type { Requirement } from "../../../model/registry.ts";
import { redactUrl } from "../../../secrets/display.ts";
import { wordOf } from "./fields.ts";

const ALIAS = /^npm:(@?[^@]+)(?:@(.*))?$/;
/** `name[extras] (range) ; markers`, or `name @ address`. */
const PEP_508 = /^\s*([a-z\d][\w.-]*)\s*(?:\[([^\]]*)\])?\s*(?:@\s*(\S+)|\(?([^;()#\\]*)\)?)(.*)/i;

/** What npm installs beside a package: also its peers, unless they are optional. */
export function npmRequirements(manifest: JsonObject): Requirement[] {
  const optional = objectOf(manifest.optionalDependencies);
  const peers = Object.entries(objectOf(manifest.peerDependencies)).filter(
    ([name]) => !objectOf(objectOf(manifest.peerDependenciesMeta)[name]).optional,
  );
  const all = { ...Object.fromEntries(peers), ...objectOf(manifest.dependencies), ...optional };
  return Object.entries(all).flatMap(([key, written]) => {
    const [, name = key, range = "*"] = ALIAS.exec(asText(written)) ?? ["", key, asText(written) || "*"];
    const isOptional = Object.hasOwn(optional, key) || undefined;
    return wordOf(name)
      ? { name, range: withoutLogin(range), alias: key === name ? undefined : wordOf(key), isOptional }
      : [];
  });
}

/** One line of `Requires-Dist`. A marker other than `extra` is taken to hold, since it does on some machine. */
export function pythonRequirement(line: string): Requirement[] {
  const [, name, extras, address, range = "", markers = ""] = PEP_508.exec(line) ?? [];
  if (!name) return [];
  const forExtra = /\bextra\s*==\s*["']([\w.-]+)/.exec(markers)?.[1];
  return [
    {
      name: canonicalName("pypi", name),
      range: address ? withoutLogin(address) : range.replace(/ --.*|\s/g, ""),
      extras: extras?.split(",").map((each) => canonicalName("pypi", each.trim())),
      forExtra: forExtra && canonicalName("pypi", forExtra),
    },
  ];
}

function withoutLogin(range: string): string {
  return range.includes("://") ? redactUrl(range) : range;
}

/** The values of one header in a Python package's metadata. */
export function fieldsOf(metadata: string, name: string): string[] {
  const [headers = ""] = metadata.split(/\r?\n\r?\n/, 1);
  return Array.from(headers.matchAll(new RegExp(`^${name}: *(.*)`, "gim")), ([, value = ""]) => value.trim());
}
