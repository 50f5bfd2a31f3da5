import type { DeclaredServer } from "../../model/declared.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { LookupOptions } from "../registries/http/client.ts";
import { targetOfServer } from "../registries/server-target.ts";
import { gapOn, type ServerCollection } from "../servers/collect.ts";
import { addReading, gapOfError } from "./evidence.ts";
import { locate } from "./installed/locate.ts";
import { openLocation } from "./open.ts";
import { type OpenPackage, type Reading, readPackage } from "./read.ts";

export interface CodeOptions extends LookupOptions {
  /** Fetch a package that is not on the disk. */
  mayFetch?: boolean;
}

/** Reads the code of each local server into its evidence. Servers that run the same code share one reading. */
export async function addCode(collection: ServerCollection, options: CodeOptions): Promise<void> {
  const readings = new Map<string, Promise<Reading>>();
  for (const server of collection.servers) {
    const { declared } = server;
    if (declared.disabled || !declared.launch || declared.launch.bridge) continue;
    try {
      const [key, open] = codeOf(declared, options);
      const reading = readings.get(key) ?? open().then(readPackage);
      readings.set(key, reading);
      addReading(server, await reading, collection.redactor);
      collection.gaps.push(...(await reading).gaps.map((gap) => gapOn(declared, gap)));
    } catch (error) {
      collection.gaps.push(gapOn(declared, gapOfError(error)));
    }
  }
}

/** What tells this code from another server's, and how to open it. */
function codeOf(
  server: DeclaredServer,
  options: CodeOptions,
): [key: string, open: () => Promise<OpenPackage>] {
  const location = locate(server);
  const plan = targetOfServer(server);
  const target =
    "target" in plan && plan.target.ecosystem !== "github" && !plan.caveat ? plan.target : undefined;
  const isRun = location && (location.copy?.isRun !== false || location.copy.version === target?.version);
  if (location && (isRun || !target || !options.mayFetch))
    return [location.path, () => openLocation(location)];
  if (target && options.mayFetch)
    return [JSON.stringify(target), async () => (await import("./fetch.ts")).fetchPackage(target, options)];
  throw new ToolwardError(
    "unavailable",
    "Its code was not found on this machine, and so was not read.",
    target
      ? "Add --health to fetch the package."
      : 'Name its folder or package to "toolward inspect --source".',
  );
}
