import { knockAnonymously } from "../auth.ts";
import { type Check, clean, found, notApplicable, notTested } from "../check.ts";

export const check: Check = {
  id: "anonymous-access",
  title: "A session opens without the credential",
  severity: "high",
  why: "A server that takes a credential but does not require it is open to all who can reach it.",
  fix: "Answer 401 to every request without a valid credential, the handshake included.",
  cwe: [306],
  stage: "probe",
  async run(context) {
    const { remote } = context.subject;
    if (!remote) return notApplicable("It applies over HTTP only.");
    if (remote.credentials.length === 0)
      return notApplicable("No credential was given, and the server asked for none.");
    const { failure } = await knockAnonymously(context, remote);
    if (!failure) return found("A session opened without the credential. No tool was called on it.");
    if (failure.kind === "protected")
      return clean(`Without the credential it answered HTTP ${failure.httpStatus}.`);
    return notTested(`The connection without the credential got no clear answer: ${failure.summary}.`);
  },
};
