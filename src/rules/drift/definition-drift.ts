import type { ToolChanges } from "../../model/screen.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Result, Rule } from "../rule.ts";
import { driftHits } from "../support/drift.ts";
import { asCheck, fail, info, notChecked, pass } from "../support/results.ts";

export const rule: Rule = {
  id: "definition-drift",
  aliases: ["definition-change", "pin", "baseline"],
  category: "drift",
  severity: "critical",
  title: "A definition changed after it was approved",
  why: "A server can behave until it is approved and then rewrite what it tells the model. Clients do not ask again.",
  fix: "Read the change. If you expected it, run again with --accept; otherwise remove the server.",
  details:
    "Compares every tool, prompt, resource template, skill, MCP App and the server's instructions with the pin or the " +
    "lockfile, by a hash of the whole definition. The order of a list and of keys does not matter. Other resources " +
    "are data and are not compared. Under screen it compares hashes with --pin, and with --baseline as info.",
  cwe: [494],
  owasp: ["MCP03"],

  ...driftHits(
    ({ aspect, change }) => aspect === "definition" && change === "changed",
    ({ subject, fields }) => {
      const what =
        subject.kind === "instructions" ? "The server's instructions" : `The ${subject.kind} ${subject.name}`;
      const where = fields.length > 0 ? `, in ${listed(fields, 3)}` : "";
      return `${what} changed after approval${where}.`;
    },
  ),

  *comparison({ surfaceHash, plainHash, pin, hasBaseline, changes }) {
    const unlisted = notChecked("Its tools could not all be listed, so there is nothing to compare.");
    const differing =
      plainHash === pin
        ? info(
            "The pin covers only what a client without capabilities gets. Review the other tools, and pin the new hash.",
          )
        : fail("Mismatch: the surface hash is not the pinned one.");
    const pinned = surfaceHash === pin ? pass("The surface hash matches the pin.") : differing;
    if (pin) yield* asCheck("pin", surfaceHash ? pinned : unlisted);
    if (hasBaseline) yield* asCheck("baseline", changes ? sinceBaseline(changes) : unlisted);
  },
};

/** Nobody approved a baseline, so a change is only worth knowing. */
function sinceBaseline({ added, removed, changed }: ToolChanges): Result[] {
  const told = Object.entries({ Added: added, Removed: removed, Changed: changed })
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `${kind}: ${listed(names, 10)}.`);
  return told.length > 0 ? info(told.join(" ")) : pass("No tool was added, removed or changed.");
}
