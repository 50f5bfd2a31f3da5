import type { Grants } from "../model/confinement.ts";
import type { WrappingOptions } from "../operations/wrap/install.ts";
import { type Proposal, proposeProfiles } from "../operations/wrap/profiles.ts";
import { renderProfiles } from "../report/terminal/profiles.ts";
import { confirm, isInteractive } from "./interaction.ts";
import { emit, notify } from "./output.ts";

/** Shows each server's grants before any edit, and asks where a person can answer. Undefined for a no. */
export async function agreeOnProfiles(
  options: WrappingOptions,
  given: Grants,
  { json }: { json?: boolean },
): Promise<Proposal | undefined> {
  const proposal = await proposeProfiles(options, given);
  const { shown } = proposal;
  const isShown = !json && shown.profiles.length > 0;
  if (isShown) await emit({}, shown, { terminal: (paint) => `${renderProfiles(shown.profiles, paint)}\n` });
  if (options.dryRun) return proposal;
  if (isShown && isInteractive() && !(await confirm("Confine them with these grants?"))) {
    notify("Nothing was changed.");
    return undefined;
  }
  await proposal.approve();
  return proposal;
}
