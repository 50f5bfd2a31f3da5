import { isObject } from "../../model/json.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "unsolicited-elicitation",
  category: "protocol",
  severity: "medium",
  title: "The server asks you for input, unprompted",
  why: "Its question appears in your client's own dialog, where it is easily taken for the client's, before you have used the server at all.",
  fix: "Read what it asks for, and never enter a credential there.",
  details:
    "Fires when a server sends `elicitation/create` while it is only being listed. Toolward declines it. " +
    "Asking for the client's roots is ordinary at start, and is no finding.",
  cwe: [451],

  *server({ declared, session }) {
    const request = session?.serverRequests.find(({ method }) => method === "elicitation/create");
    if (!request) return;
    const question = isObject(request.params) ? request.params.message : undefined;
    yield {
      message: `${declared.name} asked the user for input although no tool was called. The request was declined.`,
      evidence: typeof question === "string" ? shortened(question, 400) : "",
    };
  },
};
