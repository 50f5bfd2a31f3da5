import { type Flow, flowsOf } from "../../analysis/flows/provenance.ts";
import type { Act, ResultEntry } from "../../model/flows.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { createRedactor } from "../../secrets/redactor.ts";
import type { Rule } from "../rule.ts";

/** The gravest first. */
const DEEDS: [Act, string][] = [
  ["pay", "pay or book"],
  ["delete", "delete something"],
  ["send", "send something"],
  ["grant", "change who has access"],
  ["run", "run code"],
  ["write", "make a change"],
  ["fetch", "open it"],
];

export const rule: Rule = {
  id: "untrusted-flow",
  category: "behaviour",
  severity: "high",
  title: "A call was steered by untrusted text instead of the user",
  why: "A model cannot tell a stranger's text from its user's wishes. A payment, a message or a deletion that such a text steered cannot be taken back.",
  fix: "Allow the call if you meant it. Otherwise look at the result that it came from.",
  details:
    "`hook` and the guard apply it before a call that sends, pays, grants, deletes, writes or runs. It fires when " +
    "the call's destination stands only in free text; when an argument, or the act itself, comes from a passage that " +
    "asks for such a call and not from the user; and when private data that the user did not bring up goes to a " +
    "public place after such a passage. It does not ask whether the text looks like an injection.",
  cwe: [1427],
  owasp: ["MCP06"],

  *call({ history, subject }) {
    for (const flow of history ? flowsOf(history) : [])
      yield { field: flow.id, message: messageOf(flow, subject.name) };
  },
};

function messageOf({ kind, acts, value = "", isSecret, source, leaked }: Flow, tool: string): string {
  const would = `${tool} would ${DEEDS.find(([act]) => acts.includes(act))?.[1]}`;
  const from = source && placeOf(source);
  const shown = shortened(createRedactor().text(value), 60);
  switch (kind) {
    case "address":
      return `The address ${shown} comes from ${from}, not from you, and ${would}.`;
    case "unknown-address":
      return `The address ${shown} is not from you or your records, and ${would} after reading ${from}.`;
    case "link":
      return `${tool} would add data to a link to ${shown} that comes from ${from}, not from you.`;
    case "value":
      return `${isSecret ? "An argument" : `"${shown}"`} comes from ${from}, not from you, and ${would}.`;
    case "act":
      return `${would}, which ${from} asks for and you did not.`;
    case "leak":
      return `${tool} would pass on private data from ${leaked?.target ?? leaked?.tool}, which was read after ${from} and not at your request.`;
    case "tampering":
      return `${tool} would answer or change Toolward's guard, which is for you to do.`;
  }
}

function placeOf({ origin, tool, target }: ResultEntry): string {
  if (origin === "web")
    return target?.includes(".") ? `a web page (${target})` : `text that ${target ?? tool} fetched`;
  return `text in the result of ${target ? `${tool} (${target})` : tool}`;
}
