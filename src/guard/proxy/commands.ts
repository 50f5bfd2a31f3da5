import { dirname } from "node:path";
import type { TraceHeader } from "../../model/trace.ts";
import { shownCommand } from "../../platform/text/phrases.ts";

/** The command that examines a recorded server. */
export function inspectCommand({ transport, launch, hook, sandbox }: TraceHeader): string {
  if (hook) return "toolward audit";
  if (transport !== "stdio") return shownCommand(["toolward", "inspect", launch]);
  // Following this advice must not set a confined server free.
  const flags = sandbox
    ? ["--sandbox", ...[...sandbox.read, ...sandbox.write].flatMap((path) => ["--sandbox-read", path])]
    : [];
  return `${shownCommand(["toolward", "inspect", ...flags])} -- ${launch}`;
}

/** How to look at what the guard withheld and, where approval would help, how to give it. */
export function reviewAdvice(header: TraceHeader, canBeAccepted: boolean): string {
  const { id, lock, transport } = header;
  const reach = transport === "stdio" ? "--spawn" : "--network";
  const review = lock
    ? shownCommand([
        "toolward",
        "audit",
        dirname(lock.file),
        ...(lock.isInProject ? [] : ["--user"]),
        reach,
        "--lockfile",
        lock.file,
      ])
    : inspectCommand(header);
  const accepting = `To approve it, the user puts --accept after "${lock ? "audit" : "inspect"}", or runs: toolward wrap --accept ${id}`;
  return [
    `The user can review it with: ${review}`,
    `What the guard saw: toolward report ${id}`,
    ...(canBeAccepted ? [accepting] : []),
  ].join("\n");
}
