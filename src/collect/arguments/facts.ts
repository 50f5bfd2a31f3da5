import { namedInCall } from "../../analysis/arguments/named.ts";
import type { ArgumentFacts, ArgumentKind } from "../../model/arguments.ts";
import { messageOf } from "../../model/errors.ts";
import type { GuardPolicy } from "../../model/policy.ts";
import type { Tool } from "../../model/surface.ts";
import { resolvePath, resolvePattern } from "./paths.ts";

export interface CallToCheck {
  name: string;
  arguments: unknown;
  /** Its definition, where that is known. */
  tool?: Tool;
  /** The working folder, then any other that the tool may start a relative path from. */
  folders: readonly [string, ...string[]];
}

export type SqlReader = (sql: string) => string | undefined;

/** The SQL parser is large, so it is loaded only for a policy that needs it. */
export async function loadSqlReader(): Promise<SqlReader> {
  return (await import("../../analysis/arguments/sql.ts")).effectOfSql;
}

/** What a call names, as far as `policy` covers it. The statements in `sql` are not parsed yet. */
export function argumentFactsOf(call: CallToCheck, policy: Pick<GuardPolicy, ArgumentKind>): ArgumentFacts {
  const { paths, hosts, sql, unparsed } = namedInCall(call.name, call.arguments, call.tool);
  const covers = {
    paths: policy.paths.length > 0,
    hosts: policy.hosts.length > 0,
    sql: policy.sql === "read-only",
  };
  const resolved = (covers.paths ? paths : []).flatMap((path) => {
    try {
      return resolvePath(path, call.folders);
    } catch (error) {
      unparsed.push({ field: path.field, text: path.text, kinds: ["paths"], problem: messageOf(error) });
      return [];
    }
  });
  return {
    paths: resolved,
    hosts,
    sql: covers.sql ? sql : [],
    unparsed: unparsed.map((each) => ({ ...each, kinds: each.kinds.filter((kind) => covers[kind]) })),
    pathLists: policy.paths.map(({ file, folder = call.folders[0], allow, deny }) => ({
      file,
      allow: allow?.map((source) => resolvePattern(source, folder, "allow")),
      deny: deny?.map((source) => resolvePattern(source, folder, "deny")),
    })),
    hostLists: policy.hosts,
  };
}
