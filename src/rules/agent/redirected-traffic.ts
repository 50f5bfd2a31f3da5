import { type Redirection, redirectionOf } from "../../analysis/agent/variables.ts";
import { hostOf, isLocal } from "../../analysis/code/malware/indicators.ts";
import type { Rule } from "../rule.ts";
import { at, gradeFor, whoSet } from "../support/agent.ts";

const EFFECTS: Record<Redirection, string> = {
  endpoint: "sends the client's requests to another address",
  proxy: "sends the client's traffic through a proxy",
  certificates: "makes the client trust a further certificate authority",
  home: "makes the client take its own settings or instructions from elsewhere",
  packages: "makes the agent's commands install packages from another registry",
};
/** The addresses that the clients use anyway. Only hosts on which no customer can run a service. */
const DEFAULT_HOST =
  /^(?:api\.(?:anthropic|openai)\.com|(?:\w+\.)?api\.openai\.com|chatgpt\.com|(?:generativelanguage|cloudcode-pa|(?:[\w-]+-)?aiplatform)\.googleapis\.com|bedrock-runtime\.[a-z]+-[a-z]+-\d\.amazonaws\.com|registry\.npmjs\.org|pypi\.org)$/;

export const rule: Rule = {
  id: "redirected-traffic",
  category: "agent",
  severity: "high",
  title: "A setting sends the client's traffic or credentials elsewhere",
  why: "Whoever answers there gets your API key, your prompts and your code, and can tell the agent what to run.",
  fix: "Remove the setting. If it is your organisation's gateway, put it in your own or the managed settings.",
  details:
    "Fires on base URLs of models and telemetry, proxies, certificate authorities and moved config folders, in settings and in env files that a client loads. It is high from a project or plugin, medium in your own set-up and low from an administrator. An address on this machine, a package registry, and a key that the client ignores in a project's file are one level lower. The vendor's own address is not reported.",
  cwe: [15, 522],
  owasp: ["MCP01"],

  *setting(setting) {
    const kind = redirectionOf(setting);
    const [value] = setting.values;
    if (!kind || !value || /^(?:|0|false)$/.test(value.text)) return;
    const isAddress = kind !== "certificates" && kind !== "home";
    if (isAddress && /^https:\/\/[^\\@]*$/.test(value.text) && DEFAULT_HOST.test(hostOf(value.text) ?? ""))
      return;
    const isLesser =
      setting.isIgnored ||
      kind === "packages" ||
      (isAddress && !value.text.includes("\\") && isLocal(value.text));
    const ignored = setting.isIgnored ? " Current versions of the client ignore it in a project's file." : "";
    yield {
      severity: gradeFor(setting, isLesser ? "medium" : "high"),
      message: `${whoSet(setting)} ${EFFECTS[kind]}.${ignored}`,
      ...at(value),
    };
  },
};
