import { hazardOf } from "../../analysis/agent/variables.ts";
import type { Rule } from "../rule.ts";
import { at, gradeFor, whoSet } from "../support/agent.ts";

export const rule: Rule = {
  id: "unsafe-variable",
  category: "agent",
  severity: "high",
  title: "A variable loads code into the agent, or disables certificate checks",
  why: "The client hands its variables to itself and to every command that it runs, approved or not.",
  fix: "Remove the variable, unless you added it and know what it loads.",
  details:
    "Fires on the variables of `loader-variable` and `tls-check-off`, and on a `PATH`, `ZDOTDIR` or `SHELL` that leads into the project, in settings and in env files that a client loads. It is high from a project or plugin, medium in your own set-up and low from an administrator. Search paths such as `PYTHONPATH` and tuning are not reported.",
  cwe: [427, 295],
  owasp: ["MCP05"],

  *setting(setting) {
    const [value] = setting.values;
    const hazard = hazardOf(setting);
    if (!hazard || !value) return;
    const effect =
      hazard === "loads-code"
        ? "loads other code into the client or its commands"
        : "switches certificate checks off";
    yield {
      severity: gradeFor(setting, "high"),
      message: `${whoSet(setting)} sets ${value.key}, which ${effect}.`,
      ...at(value),
    };
  },
};
