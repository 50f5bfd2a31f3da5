import { isObject } from "../../model/json.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "unsolicited-sampling",
  category: "protocol",
  severity: "high",
  title: "The server asks to run your model, unprompted",
  why: "Sampling lets a server put its own prompt to your model, at your cost and possibly with your conversation. No tool was called, so it had no reason to ask.",
  fix: "Remove the server, or refuse its sampling requests in your client.",
  details:
    "Fires when a server sends `sampling/createMessage` while it is only being listed. Toolward declines it.",
  cwe: [441],
  owasp: ["MCP06"],

  *server({ declared, session }) {
    const request = session?.serverRequests.find(({ method }) => method === "sampling/createMessage");
    if (!request) return;
    yield {
      message: `${declared.name} asked for sampling although no tool was called. The request was declined.`,
      evidence: shortened(promptOf(request.params), 400),
    };
  },
};

function promptOf(params: unknown): string {
  if (!isObject(params) || !Array.isArray(params.messages)) return "";
  const contents = params.messages.filter(isObject).flatMap(({ content }) => content);
  const texts = [params.systemPrompt, ...contents.filter(isObject).map(({ text }) => text)];
  return texts.filter((text) => typeof text === "string").join("\n");
}
