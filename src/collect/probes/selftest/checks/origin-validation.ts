import { knock } from "../auth.ts";
import { type Check, clean, notApplicable, notTested, vulnerable } from "../check.ts";
import { NOWHERE } from "../inputs/scalars.ts";

const FOREIGN_ORIGIN = `https://${NOWHERE}`;

export const check: Check = {
  id: "origin-validation",
  title: "A request from a foreign Origin is served",
  severity: "high",
  why: "Through DNS rebinding, any web page that the user opens can then call the server's tools.",
  fix: "Answer 403 when the Origin header is present and is not one of your own.",
  cwe: [346],
  stage: "probe",
  async run(context) {
    const { remote } = context.subject;
    if (!remote) return notApplicable("It applies over HTTP only.");
    const { failure, status = 0 } = await knock(context, remote, {
      ...remote.endpoint.headers,
      origin: FOREIGN_ORIGIN,
    });
    if (!failure) return vulnerable(`A session opened with Origin: ${FOREIGN_ORIGIN}.`);
    if (status >= 400 && status < 500 && status !== 429)
      return clean(`A foreign Origin was refused with HTTP ${status}.`);
    if (status === 500)
      return notTested("A foreign Origin got HTTP 500, which may be a refusal or a fault. Answer 403.");
    return notTested(`The request with a foreign Origin got no clear answer: ${failure.summary}.`);
  },
};
