import type { PermissionRule, SettingEffect, Written } from "../../../model/agent.ts";
import { findTokens } from "../../../secrets/tokens.ts";
import type { ConfigValue } from "../formats/value.ts";
import { hookOf, nameOf, problem, writtenOf } from "./hooks.ts";
import { type Content, type Found, INSTRUCTIONS, type Meaning } from "./table.ts";

/** Variables whose value a shell, Git or the client runs. */
const COMMAND_VARIABLE =
  /^(?:PROMPT_COMMAND|GIT_(?:SSH_COMMAND|SSH|ASKPASS|EXTERNAL_DIFF|PAGER|EDITOR)|SSH_ASKPASS|BROWSER|EDITOR|VISUAL|PAGER|CLAUDE_CODE_SHELL_PREFIX|GEMINI_SANDBOX_PROXY_COMMAND)$/;

/** A client's names for its built-in tools. */
export type ToolNames = Partial<Record<PermissionRule["tool"], RegExp>>;

function itemsOf(value: ConfigValue): Written[] {
  return (value.isList ? value.children() : [value])
    .filter(({ text }) => text)
    .map((each) => writtenOf(each));
}

function settingOf(value: ConfigValue, effect?: SettingEffect): Found & { kind: "setting" } {
  return {
    kind: "setting",
    name: nameOf(value),
    location: value.place.location,
    effect,
    values: itemsOf(value),
  };
}

/** A setting whose values are addresses, folders or the like. */
export function holds(effect: SettingEffect): Meaning {
  return (value) => [settingOf(value, effect)];
}

/** A switch or a list, with the effect of each value that has one. */
export function switches(effects: Record<string, SettingEffect>): Meaning {
  const byValue = new Map(Object.entries(effects));
  return (value) => [settingOf(value, value.texts().flatMap((text) => byValue.get(text) ?? [])[0])];
}

/** The same meaning, for as long as a skill, command, subagent or profile is in use. */
export function conditional(meaning: Meaning): Meaning {
  return (value) =>
    meaning(value).map((each) => (each.kind === "setting" ? { ...each, isConditional: true } : each));
}

export const variables: Meaning = (map) =>
  map.isMap
    ? map.children().map((each) => variableOf(nameOf(each), writtenOf(each, each.key)))
    : [problem(map)];

export function variableOf(name: string, value: Written): Found {
  if (COMMAND_VARIABLE.test(value.key ?? ""))
    return hookOf({ ...value, key: undefined }, { name, trigger: "session" });
  return { kind: "setting", name, location: value.location, effect: "variable", values: [value] };
}

export function toolNamed(name: string, tools: ToolNames): PermissionRule["tool"] {
  const known = Object.entries(tools).find(([, pattern]) => pattern.test(name))?.[0];
  return name === "*" ? "all" : ((known as PermissionRule["tool"] | undefined) ?? "other");
}

export function rulesOf(name: string, location: Written["location"], rules: PermissionRule[]): Found[] {
  return rules.length > 0 ? [{ kind: "setting", name, location, effect: "rules", values: rules, rules }] : [];
}

/** Rules of the form `Tool` or `Tool(pattern)`. With `isPrefix`, a command's pattern is only its start. */
export function rules(decision: PermissionRule["decision"], tools: ToolNames, isPrefix = false): Meaning {
  const ruleOf = (written: Written): PermissionRule => {
    const [, name = "", inner = ""] = /^([^(]*)(?:\((.*)\))?$/s.exec(written.text.trim()) ?? [];
    const tool = toolNamed(name.trim(), tools);
    const limit = inner.trim().replace(/:\*$/, " *");
    const isOpen = /^(?:domain)?[\s*]*$/.test(limit) && (tool === "shell" || tool === "web" || limit === "");
    const pattern = isPrefix && tool === "shell" && !limit.endsWith("*") ? `${limit} *` : limit;
    const shell = name.trim() === "PowerShell" && { isPowerShell: true };
    return { ...written, decision, tool, ...shell, pattern: isOpen ? undefined : pattern };
  };
  return (value) => {
    // Front matter also has them in one string.
    const split = (item: Written) =>
      (item.text.match(/[^\s,(]+(?:\([^)]*\))?/g) ?? []).map((text) => ({ text, location: item.location }));
    const items = value.isList ? itemsOf(value) : itemsOf(value).flatMap(split);
    return rulesOf(nameOf(value), value.place.location, items.map(ruleOf));
  };
}

/** Text for the model inside a file of settings. */
export const instructs: Meaning = (value) =>
  itemsOf(value).map(({ text, location }) => ({
    kind: "agent-file",
    role: "instructions",
    name: nameOf(value),
    location,
    values: [],
    content: { path: "instructions.md", text, location, isWholeFile: false },
    secretImports: [],
  }));

/** Paths of further files. A folder stands for the Markdown files in it. */
export function names(content: Content = INSTRUCTIONS): Meaning {
  return (value) => value.texts().map((pattern) => ({ kind: "reference", pattern, content }));
}

/** Tokens of known providers under keys that have no meaning here. Those of servers are checked with the servers. */
export function otherTokensIn(root: ConfigValue, found: readonly Found[]): Found[] {
  const taken = new Set(
    found.flatMap((each) => ("values" in each ? each.values.map(({ text }) => text) : [])),
  );
  const visit = (value: ConfigValue): Found[] => {
    if (/mcp|^servers$/i.test(value.key)) return [];
    const { text } = value;
    if (text === undefined) return value.children().flatMap(visit);
    const isNew = findTokens(text).length > 0 && ![...taken].some((each) => each.includes(text));
    return isNew ? [variableOf(nameOf(value), writtenOf(value, value.key))] : [];
  };
  return visit(root);
}
