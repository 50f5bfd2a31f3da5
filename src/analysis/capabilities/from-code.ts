import type { FlawClass, ServerCode, SinkKind } from "../../model/server-code.ts";
import type { Capability } from "../../model/surface.ts";

/** A flaw gives the caller as much as an offer does. A path is told apart by its sink. */
const OF_FLAW: Partial<Record<FlawClass, Capability>> = {
  "command-injection": "run-commands",
  "code-injection": "run-commands",
  "query-injection": "run-sql",
  ssrf: "fetch",
};
const OF_OFFER: Partial<Record<SinkKind, Capability>> = {
  shell: "run-commands",
  program: "run-commands",
  eval: "run-code",
  query: "run-sql",
};
const OF_CHANGE: Partial<Record<SinkKind, Capability>> = {
  "file-delete": "delete",
  mail: "send",
  shell: "run-commands",
};

/** What its code lets the caller of a tool do, whatever its definition says. */
export function capabilitiesInCode(code: ServerCode | undefined, name: string): Capability[] {
  const tool = code?.tools.find(({ definition }) => definition.name === name);
  if (!code || !tool) return [];
  const { offers, change, reach } = tool;
  const flaws = code.flaws.filter((flaw) => flaw.tool === name);
  const all: (Capability | undefined | false)[] = [
    ...flaws.map((flaw) => (flaw.sink === "file-read" ? "read-files" : OF_FLAW[flaw.class])),
    ...offers.map(({ sink }) => OF_OFFER[sink]),
    change && (OF_CHANGE[change.sink] ?? "write"),
    reach.sinks.includes("mail") && "send",
    // A server reads its own `.env` to start.
    reach.files.some((file) => !/(?:^|\/)\.env/.test(file)) && "read-secrets",
  ];
  return [...new Set(all.flatMap((each) => each || []))];
}
