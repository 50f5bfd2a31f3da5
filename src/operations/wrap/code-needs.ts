import { minimalEnvironment } from "../../collect/connect/environment.ts";
import { addCode } from "../../collect/packages/servers.ts";
import { formatHost, plainHostOf } from "../../guard/confine/hosts.ts";
import type { ProposedGrant } from "../../model/confinement.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import { scopeOfHost } from "../../platform/addresses.ts";
import type { Redactor } from "../../secrets/redactor.ts";

export interface CodeNeeds {
  grants: ProposedGrant[];
  /** Those that it reads and would inherit, and so would lose. */
  variables: string[];
}

/** What a server's code names. Undefined where that is not on this machine: nothing is fetched. */
export async function needsOfCode(
  declared: DeclaredServer,
  redactor: Redactor,
): Promise<CodeNeeds | undefined> {
  const server: ServerEvidence = { declared, status: "not-started" };
  await addCode({ servers: [server], gaps: [], redactor }, {});
  if (!server.code) return undefined;
  const { hosts, variables } = server.code.reach;
  const given = minimalEnvironment();
  return {
    // Without a port, a local address would open every service there.
    grants: hosts
      .flatMap((text) => plainHostOf(text) ?? [])
      .filter(({ name, port }) => port !== undefined || scopeOfHost(name) === "public")
      .map((host) => ({ kind: "hosts", target: formatHost(host), source: "code" })),
    variables: variables.filter((name) => process.env[name] && !(name in given)),
  };
}
