import type { SandboxOptions } from "../collect/sandbox/confine.ts";
import { sandboxSupport } from "../collect/sandbox/support.ts";
import { type Consent, planContact } from "../collect/servers/contact.ts";
import type { DeclaredServer } from "../model/declared.ts";
import { summariseServer } from "../operations/audit-report/display.ts";
import { counted } from "../platform/text/phrases.ts";
import { printable } from "../platform/text/printable.ts";
import { table } from "../report/terminal/layout.ts";
import { launchOf } from "../report/wording/audit.ts";
import { redactorFor } from "../secrets/known.ts";
import { ask, confirm, isYes } from "./interaction.ts";
import { standardError } from "./standard-streams.ts";

type Answer = Consent & { sandbox?: SandboxOptions };

const WAYS_TO_START = [
  "  y  Yes, in a sandbox: no network, and none of your files",
  "  u  Yes, unconfined, with your rights",
  "  n  No",
].join("\n");

/** Shows exactly what would be started and contacted, and asks for each of the two. */
export async function askConsent(
  servers: readonly DeclaredServer[],
  { forwardEnv, sandbox }: { forwardEnv?: boolean; sandbox?: boolean },
): Promise<Answer> {
  const redactor = redactorFor(servers);
  const reachable = (consent: Consent): DeclaredServer[] =>
    servers.filter(
      (server) => !server.disabled && "endpoint" in planContact(server, { ...consent, forwardEnv }),
    );
  const show = (heading: string, candidates: DeclaredServer[]): void => {
    const summaries = candidates.map((server) => redactor.report(summariseServer(server, "not-started")));
    const rows = summaries.map((summary) => [summary.name, launchOf(summary)].map(printable));
    standardError().write(`${heading}\n${table(rows).join("\n")}\n`);
  };
  const values = forwardEnv ? "with the values from your configs" : "without your credentials";

  const consent: Answer = {};
  const local = reachable({ spawn: true });
  if (local.length > 0) {
    show("To list the tools of a local server, Toolward has to run it:", local);
    const question = `Start ${counted(local.length, "local server")}, ${values}?`;
    Object.assign(consent, await askToStart(question, sandbox));
  }
  const remote = reachable({ network: true });
  if (remote.length > 0) {
    show("To list the tools of a remote server, Toolward has to contact it:", remote);
    consent.network = await confirm(`Contact ${counted(remote.length, "remote server")}?`);
  }
  return consent;
}

/** Offers the sandbox first, where there is one and the flags have not decided already. */
async function askToStart(question: string, isConfined = false): Promise<Answer> {
  if (isConfined) return { spawn: await confirm(question) };
  if (!(await sandboxSupport()).available)
    return { spawn: await confirm(`${question}\nThey run unconfined, with your rights.`) };
  const answer = await ask(`${question}\n${WAYS_TO_START}\nYour choice [y/u/N]:`);
  return isYes(answer) ? { spawn: true, sandbox: {} } : { spawn: answer === "u" };
}
