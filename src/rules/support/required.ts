import { sep } from "node:path";
import type { Evidence } from "../../model/component.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Requirements } from "../../model/policy.ts";

/** The policy file that requires this of a configured server. A project's has no say outside its folder. */
export function requiredBy(
  key: keyof Requirements,
  { origin, disabled }: DeclaredServer,
  { expectations }: Evidence,
): string | undefined {
  if (!origin || disabled) return undefined;
  return expectations.requirements?.findLast(
    (each) => each[key] && (!each.folder || origin.location.file.startsWith(each.folder + sep)),
  )?.file;
}
