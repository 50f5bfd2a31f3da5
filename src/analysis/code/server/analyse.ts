import type { ServerCode } from "../../../model/server-code.ts";
import { Flow } from "../flow.ts";
import { languageOf } from "../snippets.ts";
import type { Parse } from "../syntax/parser.ts";
import { known } from "../value.ts";

export interface SourceFile {
  /** Relative to the package's root, with forward slashes. */
  path: string;
  text?: string;
}

/** Reads a server's code without running it. Give it all files: it picks those that are the server's. */
export function analyseServerCode(files: readonly SourceFile[], parse: Parse): ServerCode {
  const reach = () => ({ sinks: [], programs: [], hosts: [], addresses: [], variables: [], files: [] });
  const code: ServerCode = {
    tools: [],
    flaws: [],
    reach: reach(),
    listeners: [],
    unread: [],
    unfollowed: [],
  };
  const hosts = new Set<string>();
  for (const { path, text = "" } of files) {
    const language = languageOf(path, text);
    if (!language || language === "other" || language === "bash") continue;
    const flow: Flow = new Flow(parse, {
      text: (value) => value,
      external: (value) => value,
      opaque: () => flow.unknown(),
      command: () => flow.unknown(),
      read: () => flow.unknown(),
      write() {},
      call({ name, args: [first = known("")] }) {
        const host = /^https?:\/\/([\w.-]+)/.exec(first.text)?.[1];
        if (host) hosts.add(host);
        if (!/\.(?:tool|registerTool)$/.test(name) || !first.text) return undefined;
        const line = text.slice(0, flow.place.start).split("\n").length;
        const position = { file: path, line, text: text.split("\n")[line - 1]?.trim() ?? "" };
        code.tools.push({ definition: { name: first.text }, position, reach: reach(), offers: [] });
        code.unfollowed.push({ cause: "call", tool: first.text, position });
        return undefined;
      },
    });
    try {
      if (!flow.program(language, text, { path, start: 0 })) code.unread.push({ path, cause: "syntax" });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      code.unread.push({ path, cause: "complexity" });
    }
  }
  code.reach.hosts = [...hosts].sort();
  return code;
}
