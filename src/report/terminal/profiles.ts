import type { Profile, ProposedGrant } from "../../model/confinement.ts";
import { listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { page, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const VERBS: Record<ProposedGrant["kind"], string> = { read: "read", write: "write", hosts: "reach" };
const SOURCES: Record<ProposedGrant["source"], string> = {
  flags: "as you asked",
  arguments: "from its arguments",
  variables: "from its variables",
  code: "from its code",
  use: "from its recorded calls",
};

export function renderProfiles(profiles: readonly Profile[], paint: Paint): string {
  return page(...profiles.map((profile) => profileLines(profile, paint)));
}

function profileLines(
  { server, file, grants, variables, notes, notConfined }: Profile,
  paint: Paint,
): string[] {
  const who = printable(`${server} in ${file}`);
  if (notConfined) return wrap(`${who}: ${notConfined}.`, `${paint.warn("Not confined")} `);
  return [
    ...wrap(paint.heading(`Grants for ${who}`)),
    ...grants.map(
      ({ kind, target, source }) =>
        `  ${VERBS[kind].padEnd(5)} ${printable(target)} ${paint.faint(`(${SOURCES[source]})`)}`,
    ),
    ...(grants.length === 0 ? ["  No folder or host is added."] : []),
    ...(variables.length > 0 ? wrap(printable(`Its variables: ${listed(variables)}`), "  ") : []),
    // Left unbroken, so that flags can be copied.
    ...notes.map((note) => `  ${printable(note)}`),
  ];
}
