import type { Lists, NamedHost } from "../../model/arguments.ts";
import { hostPatternOf, matchesHost } from "../../platform/hosts.ts";
import type { Rule } from "../rule.ts";
import { argumentHit, unparsedHits } from "../support/arguments.ts";

export const rule: Rule = {
  id: "host-not-allowed",
  category: "behaviour",
  severity: "high",
  title: "A call names a host that the policy rules out",
  why: "Whatever a misled model has read can leave in a request to any address that it may choose.",
  fix: "If the call is right, add the host to `guard.hosts` in the policy.",
  details:
    "The guard and the hook apply it when the policy has `guard.hosts`. It goes by the parsed host of a URL or an address, in any argument and in the words of a shell command. It also fires on an address that programs read differently. Names are not looked up, and redirects are not seen.",
  cwe: [918],
  owasp: ["MCP02"],

  *call(call) {
    const { hosts = [], hostLists = [] } = call.named ?? {};
    for (const host of hosts) {
      const refusal = hostLists.map((lists) => refusalOf(host, lists)).find(Boolean);
      if (refusal) return yield argumentHit(call, host, `names the host ${host.name}, which ${refusal}`);
    }
    yield* unparsedHits(call, "hosts");
  },
};

function refusalOf(host: NamedHost, { file, allow, deny = [] }: Lists<string>): string | undefined {
  const fits = (source: string, port = host.port): boolean => {
    const pattern = hostPatternOf(source);
    return pattern !== undefined && matchesHost(pattern, { ...host, port });
  };
  // An address without a port may be meant for the denied one.
  const denied = deny.find((source) => fits(source, host.port ?? hostPatternOf(source)?.port));
  if (denied) return `matches "${denied}" in guard.hosts.deny of ${file}`;
  return allow && !allow.some((source) => fits(source))
    ? `is not in guard.hosts.allow of ${file}`
    : undefined;
}
