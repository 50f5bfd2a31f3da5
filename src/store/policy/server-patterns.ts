import type { PackageRange, Policy } from "../../model/policy.ts";

const PACKAGE_PREFIX = /^(?:npm|pypi|jsr|go|nuget):/;
const NAMES_VERSIONS = /^(?!.*:\/\/)(?:\w+:)?@?[^@:]+(?:@\s*v?\d|@?\s*[<>=^~]|@?!=)/;
/** Forms that no package, image, address or host has. */
const UNMATCHABLE: [form: RegExp, advice: string][] = [
  [/^\s|\s$/, "remove the blanks around it"],
  [/^(?!npm:|pypi:)(?:[Nn][Pp][MmXx]|[Pp]y[Pp][Ii]|PYPI|pipx?|uvx?):/, "a package starts with npm: or pypi:"],
  [/^(?:docker|oci|image):(?!\d+\/).*[/:]/, "write an image without a prefix"],
  [/^\w+:\/\/(?:[^/]*[A-Z@]|.*[?#])/, "write a URL with a lower-case host, and without a login or query"],
  [/^(?:https:\/\/[^/]*:443|http:\/\/[^/]*:80)(?:\/|$)/, "leave out the default port"],
  [/^[!^]|^[^/]*[?\\{]|[$@]$/, "* is the only wildcard, and a version follows an @"],
];

/** The patterns of the lists of servers that name versions, compiled; or why one of them can match nothing. */
export async function rangesIn({ servers = {} }: Policy): Promise<Map<string, PackageRange> | string> {
  const ranges = new Map<string, PackageRange>();
  for (const pattern of Object.values(servers).flat()) {
    const problem = (advice: string): string => `the pattern "${pattern}" can match no server: ${advice}`;
    const advice = UNMATCHABLE.find(([form]) => form.test(pattern))?.[1];
    if (advice) return problem(advice);
    if (NAMES_VERSIONS.test(pattern)) {
      // The parsers of versions are slow to load, and most policies need none.
      const range = (await import("../../analysis/package-range.ts")).packageRangeOf(pattern);
      if (range) ranges.set(pattern, range);
      else if (!/@[\w.+-]*\*[\w.*+-]*$/.test(pattern))
        return problem("give a range that holds a version, as in npm:NAME@>=1.2 <2 or pypi:NAME>=1.2,<2");
    } else if (PACKAGE_PREFIX.test(pattern) && !/^\w+:@?[\w*][\w.*/-]*(?:@[\w.*-]+)?$/.test(pattern))
      return problem("a package's name must follow the prefix");
  }
  return ranges;
}
