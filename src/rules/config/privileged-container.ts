import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { commandWordsOf, containerOf, placeOf } from "../support/launch.ts";

const ESCAPING_CAPABILITY = /^(?:CAP_)?(?:ALL|SYS_(?:ADMIN|MODULE|PTRACE|RAWIO)|DAC_READ_SEARCH)$/i;
const UNCONFINED = /(?:seccomp|apparmor)[=:]unconfined$/;

export const rule: Rule = {
  id: "privileged-container",
  category: "config",
  severity: "high",
  title: "A container is given the means to leave its confinement",
  why: "With these options the server can act on the host, so the container protects little or nothing.",
  fix: "Remove the options, and grant only the single device, port or capability that the server needs.",
  details:
    "Fires on `--privileged`, the host's process namespace, and capabilities such as `SYS_ADMIN`. Other host namespaces and an unconfined security profile are medium; the host's network alone is low.",
  cwe: [250],
  owasp: ["MCP02"],

  *server(server) {
    const container = containerOf(server);
    if (!container) return;
    const { privileged, hostNamespaces, addedCapabilities } = container;
    const escapes = [
      ...(privileged ? ["--privileged"] : []),
      ...(hostNamespaces.includes("pid") ? ["--pid=host"] : []),
      ...addedCapabilities
        .filter((each) => ESCAPING_CAPABILITY.test(each))
        .map((each) => `--cap-add=${each}`),
    ];
    const lesser = [
      ...hostNamespaces.filter((each) => each !== "pid").map((each) => `--${each}=host`),
      ...commandWordsOf(server).flatMap((word) => UNCONFINED.exec(word) ?? []),
    ];
    const options = [...escapes, ...lesser];
    if (options.length === 0) return;
    const withoutEscape = options.join() === "--network=host" ? "low" : "medium";
    yield {
      severity: escapes.length > 0 ? "high" : withoutEscape,
      message: `The container of ${server.declared.name} runs with ${listed(options)}.`,
      evidence: options.join(" "),
      location: placeOf(server, options[0]?.split("=")[0] ?? ""),
    };
  },
};
