import type { ServerCollection } from "../../collect/servers/collect.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import { pinnedLaunch } from "../../store/launch-text.ts";
import { readPin, settlePin } from "../../store/pins.ts";
import type { Run } from "../audit-report/build.ts";
import { currentApproval } from "./current.ts";
import { viewsWithoutCapabilities } from "./without-capabilities.ts";

/** Compares a server with its pin. Pins that cannot be read or written cost only the comparison. */
export async function pin(
  server: ServerEvidence,
  collection: ServerCollection,
  run: Run,
  accept?: boolean,
): Promise<void> {
  const { name, endpoint } = server.declared;
  if (!endpoint) return;
  const skip = (reason: string, hint?: string): void =>
    void run.gaps.push({ code: "changes-not-checked", server: name, reason, hint });
  const current = currentApproval(server, pinnedLaunch(endpoint, run.redactor), run.redactor);
  if (!current.tools) return skip("Changes were not checked, because its list of tools is incomplete.");
  try {
    const views = await viewsWithoutCapabilities(
      [{ server, earlier: readPin(current.launch), current }],
      collection,
    );
    const { approval, changes } = await settlePin(current, name, accept, views.get(server));
    if (views.has(server) && approval === "unchanged")
      run.notes.push(
        `The pin of ${name} did not cover what it offers only to a capable client, so that part is no drift.`,
      );
    run.approvals = new Map([[server, approval]]);
    if (approval === "changed") server.drift = { source: "pins", unlisted: false, changes };
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    skip(`Changes were not checked. ${error.message}`, error.hint);
  }
}
