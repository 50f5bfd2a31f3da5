import type { Grants } from "../../model/confinement.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import { variablesOf } from "./launch.ts";
import { breadthOf, holdsCredentials } from "./paths.ts";

/** These act on the wrapper itself, outside the sandbox. */
const STEERS_WRAPPER = /^(?:NODE_OPTIONS|PATH|(?:DY)?LD_\w+)$/;
const ANY_HOST = /^[*.]+(?:\w+)?(?::\d+)?$|\/\d$/;

/** The grants of a server that runs under `wrap --sandbox`, where its entry cannot have undone that. */
function grantsOf(server: ServerEvidence): Grants | undefined {
  const grants = server.declared.wrapped?.sandbox;
  return grants && !variablesOf(server).some(({ name }) => STEERS_WRAPPER.test(name)) ? grants : undefined;
}

/** Whether it is kept to folders that are neither a home nor a store of credentials. */
export function hasConfinedFiles(server: ServerEvidence, home: string): boolean {
  const grants = grantsOf(server);
  const isWide = (path: string): boolean => breadthOf(path, home) !== undefined || holdsCredentials(path);
  return grants !== undefined && ![...grants.read, ...grants.write].some(isWide);
}

/** Whether it is kept to hosts that the user has named. */
export function hasConfinedNetwork(server: ServerEvidence): boolean {
  return grantsOf(server)?.hosts.every((host) => !ANY_HOST.test(host)) ?? false;
}

/** Whether nothing can leave it but its replies: it has no host, and no folder that another program reads. */
export function isSealed(server: ServerEvidence): boolean {
  const grants = grantsOf(server);
  return grants?.hosts.length === 0 && grants.write.length === 0;
}
