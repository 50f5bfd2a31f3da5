import type { AutoApproval, SideCommand, WrittenValue } from "../../../model/declared.ts";
import type { Client } from "../client.ts";
import type { ConfigValue } from "../formats/value.ts";

/** `value` approves `tools`, or every tool when none are given. */
export function approval(value: ConfigValue, tools: string[] = ["*"]): AutoApproval {
  return { ...value.place, tools: tools.includes("*") ? "all" : tools };
}

/** Approves every tool when `value` is one of `settings`. */
export function approvesAllIf(value: ConfigValue | undefined, ...settings: string[]): AutoApproval[] {
  return value && settings.includes(value.text ?? "") ? [approval(value)] : [];
}

/** One approval for each item of a list of rules. `toolOf` gives the tool that a rule covers on this server. */
export function approvalsIn(
  rules: ConfigValue | undefined,
  toolOf: (rule: string) => string | undefined,
): AutoApproval[] {
  return (rules?.children() ?? []).flatMap((rule) => {
    const tool = toolOf(rule.text ?? "");
    return tool === undefined ? [] : [approval(rule, [tool])];
  });
}

/** For rules of the form `SERVER`, or `SERVER`, a separator and a tool. `*` stands for every tool. */
export function toolAfter(server: string, separator: string): (rule: string) => string | undefined {
  return (rule) => {
    if (rule === server || (rule.endsWith("*") && server.startsWith(rule.slice(0, -1)))) return "*";
    return rule.startsWith(server + separator) ? rule.slice(server.length + separator.length) : undefined;
  };
}

/** The tools that an entry switches off, and the only ones that it loads. */
export function toolListsOf(
  entry: ConfigValue,
  { toolsOff, toolsOnly, toolNames }: Client,
): { off: string[]; only?: string[] } {
  const [off = [], only] = [toolsOff, toolsOnly].map((key) => (key ? entry.get(key)?.texts() : undefined));
  if (toolNames !== "exact") return { off, only: only?.length && !only.includes("*") ? only : undefined };
  // Gemini CLI takes `name(…)` for the tool of that name.
  return { off: off.filter(isExact), only: only?.map((name) => name.replace(/\(.*/s, "")) };
}

export function isExact(name: string): boolean {
  return !name.includes("*");
}

export function approvalsOfEntry(entry: ConfigValue): AutoApproval[] {
  const lists = ["autoApprove", "alwaysAllow", "autoApproveTools", "approvedTools"].flatMap(
    (key) => entry.get(key) ?? [],
  );
  const perTool = (entry.get("tools")?.children() ?? []).flatMap((tool) => {
    const mode = tool.get("approval_mode");
    return mode?.text === "approve" ? [approval(mode, [tool.key])] : [];
  });
  return [
    ...lists.flatMap((list) =>
      list.isList && list.texts().length > 0
        ? [approval(list, list.texts())]
        : approvesAllIf(list, "true", "*", "all"),
    ),
    ...approvesAllIf(entry.get("trust"), "true"),
    ...approvesAllIf(entry.get("sandboxEnabled"), "true"),
    ...approvesAllIf(entry.get("default_tools_approval_mode"), "approve"),
    ...perTool,
  ];
}

/** Header helpers, and the editor commands behind `${command:…}` and `${input:…}`. */
export function sideCommandsOf(
  entry: ConfigValue,
  root: ConfigValue,
  written: WrittenValue[],
): SideCommand[] {
  const helper = entry.first("headersHelper", "http_headers_helper");
  const helpers = helper?.text ? [{ ...helper.place, setting: helper.key, command: helper.text }] : [];
  const direct = written.flatMap(({ text, path, location }) =>
    [...text.matchAll(/\$\{command:([^{}]+)\}/g)].map(([, command = ""]) => ({
      path,
      location,
      setting: "${command:…}",
      command,
    })),
  );
  const inputs = inputsBeside(entry, root).flatMap((input) => {
    const [id, command] = [input.get("id")?.text, input.get("command")];
    const isUsed =
      input.get("type")?.text === "command" && written.some(({ text }) => text.includes(`\${input:${id}}`));
    return isUsed && command?.text
      ? [{ ...command.place, setting: `inputs.${id}`, command: command.text }]
      : [];
  });
  return [...helpers, ...direct, ...inputs];
}

function inputsBeside(entry: ConfigValue, root: ConfigValue): ConfigValue[] {
  return (
    root
      .get(...entry.path.slice(0, -2))
      ?.first("inputs", "mcp.inputs")
      ?.children() ?? []
  );
}

/** `$(…)`, for a client that hands its values to a shell. */
export function substitutionsIn(written: WrittenValue[]): SideCommand[] {
  return written.flatMap(({ text, path, location }) => {
    const start = text.indexOf("$(");
    const end = text.lastIndexOf(")");
    return start < 0 || end < start
      ? []
      : [{ path, location, setting: "$(…)", command: text.slice(start + 2, end) }];
  });
}
