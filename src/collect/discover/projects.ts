import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Discovery } from "../../model/declared.ts";
import { isInside } from "../../platform/paths.ts";

/** The audited project folders, then the current one. */
export function projectsOf(paths: readonly string[], { servers }: Discovery): string[] {
  const projects = paths.flatMap((path) => {
    const named = resolve(path);
    if (existsSync(named) && statSync(named).isDirectory()) return named;
    const origin = servers.find((server) => server.origin?.location.file === named)?.origin;
    return (origin?.scope === "project" && origin.project) || [];
  });
  return [...new Set([...projects, process.cwd()])];
}

/** The folders whose policies bear on a run: those that hold all of it, and those that hold a part, nearest first. */
export function policyFoldersOf(
  projects: readonly string[],
  { configs, skills, agent }: Discovery,
): [whole: string[], nested: string[]] {
  const cwd = process.cwd();
  const named = projects.filter((project) => project !== cwd);
  const whole = named.length > 1 ? [cwd] : [...projects];
  const nested = new Set(named);
  const ofProjects = [...configs, ...skills].filter(({ scope }) => scope === "project" || scope === "local");
  const files = new Set(agent?.components.flatMap(({ project, location }) => (project ? location.file : [])));
  for (const each of [...ofProjects, ...[...files].map((file) => ({ file }))]) {
    let folder = "file" in each ? dirname(each.file) : dirname(each.folder);
    while (projects.some((project) => project !== folder && isInside(project, folder))) {
      nested.add(folder);
      folder = dirname(folder);
    }
  }
  return [whole, [...nested].sort((a, b) => b.length - a.length)];
}
