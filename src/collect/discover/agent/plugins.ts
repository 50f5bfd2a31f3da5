import type { Plugin } from "../../../model/agent.ts";
import type { ConfigValue } from "../formats/value.ts";
import { commandsIn, hooks } from "./hooks.ts";
import { instructs, names } from "./settings.ts";
import { type Content, type Found, foundIn, type Keys, type Meaning, type Places } from "./table.ts";

export const HOOKS_FILE: Content = { keys: { "": (root) => hooks(root.get("hooks") ?? root) } };

/** Language servers and monitors, by name. */
export const programs: Meaning = (value) =>
  value
    .children()
    .flatMap((each) => commandsIn(each, { name: each.get("name")?.text ?? each.key, trigger: "open" }));
export const PROGRAMS_FILE: Content = { keys: { "": programs } };

/** A manifest has these in place, or gives the paths of their files. */
function inPlaceOr(content: Content, meaning: Meaning): Meaning {
  const read: Meaning = (value) => {
    if (value.isString) return names(content)(value);
    return value.isList && value.children().some(({ isString }) => isString)
      ? value.children().flatMap(read)
      : meaning(value);
  };
  return read;
}

export function pluginOf(entry: ConfigValue, name: string, role: Plugin["role"]): Found & { kind: "plugin" } {
  const from = entry.get("source");
  const address = from?.isMap ? from.first("url", "repo", "package") : from;
  const revision = from?.first("sha", "ref", "version")?.text;
  const isRemote = address?.text !== undefined && (from?.isMap || /^[\w+]+:\/\/|^git@/.test(address.text));
  const source = isRemote ? `${address.text}${revision ? `#${revision}` : ""}` : undefined;
  const { location } = entry.place;
  return { kind: "plugin", role, name, location, source, values: source ? [{ text: source, location }] : [] };
}

/** A plugin's folder, its manifest and a marketplace's list, for a client whose plugins hold `places`. */
export function pluginContents(
  places: Places,
  { command, subagent }: Record<"command" | "subagent", Content>,
): Record<"folder" | "manifest" | "marketplace", Content> {
  const parts: Keys = {
    hooks: inPlaceOr(HOOKS_FILE, (value) => hooks(value.get("hooks") ?? value)),
    lspServers: inPlaceOr(PROGRAMS_FILE, programs),
    monitors: inPlaceOr(PROGRAMS_FILE, programs),
    commands: names(command),
    "commands.*.source": names(command),
    "commands.*.content": instructs,
    agents: names(subagent),
    rules: names(),
    outputStyles: names(),
    contextFileName: names(),
  };
  const folder: Content = { plugin: places };
  const self =
    (role: Plugin["role"]): Meaning =>
    (root) => [pluginOf(root, root.get("name")?.text ?? role, role)];
  const entry: Meaning = (value) => {
    const plugin = pluginOf(value, value.get("name")?.text ?? value.key, "plugin");
    const path = (value.get("source", "path") ?? value.get("source"))?.text;
    const found = foundIn(value, parts);
    if (plugin.source || !path) return [plugin, ...found.filter(({ kind }) => kind !== "reference")];
    return [
      { kind: "reference", pattern: path, content: folder },
      ...found.map((each) =>
        each.kind === "reference" ? { ...each, pattern: `${path}/${each.pattern}` } : each,
      ),
    ];
  };
  const ownFolder: Meaning = (root) => [
    ...self("plugin")(root),
    { kind: "reference", pattern: ".", content: folder },
  ];
  return {
    folder,
    manifest: { root: "..", keys: { ...parts, "": ownFolder } },
    marketplace: { root: "..", keys: { "": self("marketplace"), "plugins.*": entry } },
  };
}
