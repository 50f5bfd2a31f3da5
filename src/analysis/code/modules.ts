interface Script {
  path: string;
  source: string;
}

const IMPORT =
  /^[ \t]*(?:from ([\w.]+) import|import ([\w.]+)|(?:source|\.) +(\S.*))|(?:require\(|from )["'](\.[^"'\n]+)/gm;

/** The last part of a path or of an import: `util` for `./lib/util.js` and for `lib.util`. */
export function moduleName(path: string): string {
  const name = path.replace(/\.(?:py|sh|[cm]?[jt]s)["']?$/, "");
  return name.slice(Math.max(name.lastIndexOf("/"), name.lastIndexOf(".")) + 1);
}

/** Groups the scripts that import each other. In a group, a script comes after those that it imports. */
export function programsOf<T extends Script>(scripts: readonly T[]): T[][] {
  const byName = new Map(scripts.map((script) => [moduleName(script.path), script]));
  const groups = new Map<T, T[]>();
  function visit(script: T): void {
    if (groups.has(script)) return;
    groups.set(script, []);
    const imported = [...script.source.matchAll(IMPORT)].flatMap(
      ([, ...names]) => byName.get(moduleName(names.join("").trim())) ?? [],
    );
    imported.forEach(visit);
    const group = [...new Set([...imported.flatMap((each) => groups.get(each) ?? []), script])];
    for (const member of group) groups.set(member, group);
  }
  scripts.forEach(visit);
  return [...new Set(groups.values())];
}
