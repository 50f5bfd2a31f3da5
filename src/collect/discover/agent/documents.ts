import { dirname, resolve } from "node:path";
import { secretFileIn } from "../../../analysis/code/malware/indicators.ts";
import type { AgentFile, PermissionRule, Written } from "../../../model/agent.ts";
import { displayPath, statOf } from "../../../platform/paths.ts";
import { variablesInEnvFile } from "../formats/env.ts";
import type { SourceText } from "../formats/value.ts";
import type { AgentSource } from "./find.ts";
import { hookOf } from "./hooks.ts";
import { rulesOf, variableOf } from "./settings.ts";
import { type Found, INSTRUCTIONS } from "./table.ts";

// What is found in files that have no tree of settings.

const CODE = /^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]+`/gm;
const IMPORT = /(?<!\S)@\{?((?:[\w.~/-]|\\ )*[\w/])/g;
const PREFIX_RULE = /^[ \t]*prefix_rule\s*\(((?:"[^"\n]*"|'[^'\n]*'|[^)"']){0,2000})\)/gm;
const PATTERN = /\bpattern\s*=\s*\[((?:[^[\]]|\[[^[\]]*\])*)\]/;

/** A text that the model obeys, and the files that it pulls in with `@path`. */
export function documentIn(
  text: string,
  role: AgentFile["role"],
  { file, base }: AgentSource,
  source: SourceText,
  home: string,
): Found[] {
  const prose = text.includes("@") ? text.replace(CODE, (code) => " ".repeat(code.length)) : "";
  const imports = [...prose.matchAll(IMPORT)].map(
    ({ 1: path = "", index }): Written => ({
      text: path.replaceAll("\\ ", " "),
      location: source.locate(index),
    }),
  );
  const isSecret = ({ text }: Written) => secretFileIn(text) !== undefined;
  const location = source.locate(0);
  // A command's `@path` is a file of whichever project it is used in.
  const followed = (role === "instructions" ? imports : [])
    .filter((each) => !isSecret(each))
    .map(({ text }) =>
      resolve(
        dirname(file),
        text.replace(/^~(?=\/)/, () => home),
      ),
    )
    .filter((path) => statOf(path)?.isFile());
  return [
    {
      kind: "agent-file",
      role,
      name: displayPath(file, base),
      location,
      values: [],
      // A rule file without an extension, or an import of any name, is prose to the model.
      content: { path: "text.md", text, location, isWholeFile: true },
      secretImports: imports.filter(isSecret),
    },
    ...followed.map((pattern): Found => ({ kind: "reference", pattern, content: INSTRUCTIONS })),
  ];
}

export function shellLinesIn(text: string, pattern: RegExp, name: string, source: SourceText): Found[] {
  return [...text.matchAll(pattern)].map((match) => {
    const line = { text: match.findLast(Boolean)?.trim() ?? "", location: source.locate(match.index) };
    return hookOf(line, { name, trigger: "use" });
  });
}

export function variablesIn(text: string, wanted: RegExp, source: SourceText): Found[] {
  const offsets = new Map(
    [...text.matchAll(/^[ \t]*(?:export +)?([\w.-]+)/gm)].map(({ 1: key, index }) => [key, index]),
  );
  return variablesInEnvFile(text)
    .filter(([key]) => wanted.test(key))
    .map(([key, value]) =>
      variableOf(key, { key, text: value, location: source.locate(offsets.get(key) ?? 0) }),
    );
}

/** Codex's rules are a Starlark program. Only calls with a literal pattern are understood. */
export function prefixRulesIn(text: string, source: SourceText): Found[] {
  const problems: Found[] = [];
  const rules = [...text.matchAll(PREFIX_RULE)].flatMap(({ 1: call = "", index }): PermissionRule[] => {
    const location = source.locate(index);
    const list = PATTERN.exec(call)?.[1];
    if (list === undefined) problems.push({ kind: "problem", name: "prefix_rule", location });
    const [first = [], ...rest] = (list?.match(/\[[^\]]*\]|"[^"]*"|'[^']*'/g) ?? []).map((item) =>
      [...item.matchAll(/"([^"]*)"|'([^']*)'/g)].map((word) => word[1] ?? word[2] ?? ""),
    );
    const said = /\bdecision\s*=\s*["'](\w+)/.exec(call)?.[1] ?? "allow";
    const decision = said === "allow" ? said : said === "prompt" ? "ask" : "deny";
    return first.map((program) => {
      const prefix = [program, ...rest.map((words) => words.join("|"))].join(" ");
      return { text: prefix, location, decision, tool: "shell", pattern: `${prefix} *` };
    });
  });
  return [...rulesOf("prefix_rule", source.locate(0), rules), ...problems];
}
