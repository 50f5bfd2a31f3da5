import type { ScreenCheck } from "../../../model/screen.ts";
import type { Tool } from "../../../model/surface.ts";
import { groupBy } from "../../../platform/text/order.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";
import { check } from "./check.ts";

const NAMES_IN_DETAIL = 5;

export function nameChecks(tools: readonly Tool[]): ScreenCheck[] {
  const byName = groupBy(tools, ({ name }) => name);
  return [duplicates(byName), similar([...byName.keys()])];
}

function duplicates(byName: Map<string, Tool[]>): ScreenCheck {
  const repeated = [...byName].filter(([, same]) => same.length > 1);
  if (repeated.length === 0) return check("duplicate-names", "pass", "No name is used twice.");
  const notes = repeated.map(([tool, same]) => ({ tool, problem: `listed ${same.length} times` }));
  const names = listed(
    notes.map(({ tool }) => tool),
    NAMES_IN_DETAIL,
  );
  return check("duplicate-names", "fail", `Used more than once: ${names}.`, notes);
}

function similar(names: string[]): ScreenCheck {
  const bare = (name: string): string => name.toLowerCase().replace(/[\p{P}\p{S}\s]/gu, "");
  const groups = [...groupBy(names, bare).values()].filter((group) => group.length > 1);
  if (groups.length === 0)
    return check("similar-names", "pass", "No two names differ only by case or punctuation.");
  const notes = groups.flatMap(([first, ...rest]) =>
    rest.map((tool) => ({ tool, problem: `reads like ${first}` })),
  );
  const detail = `${counted(groups.flat().length, "name")} differ only by case or punctuation`;
  return check("similar-names", "fail", `${detail}: ${listed(groups.flat(), NAMES_IN_DETAIL)}.`, notes);
}
