import type { Grants } from "../../model/confinement.ts";
import { listed } from "../../platform/text/phrases.ts";

/** "reads /docs; no network" */
export function grantWords({ read, write, hosts }: Grants): string {
  return [
    ...(read.length > 0 ? [`reads ${listed(read, 3)}`] : []),
    ...(write.length > 0 ? [`writes ${listed(write, 3)}`] : []),
    ...(read.length + write.length === 0 ? ["no folders"] : []),
    hosts.length > 0 ? `reaches ${listed(hosts, 3)}` : "no network",
  ].join("; ");
}
