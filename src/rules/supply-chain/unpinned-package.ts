import { redactUrl } from "../../secrets/display.ts";
import type { Rule } from "../rule.ts";
import { launchOf, placeOf } from "../support/launch.ts";

export const rule: Rule = {
  id: "unpinned-package",
  category: "supply-chain",
  severity: "medium",
  title: "A package is started without an exact version",
  why: "Any start may download and run a new release with your rights, so one hijacked release reaches you at once.",
  fix: "Name an exact version (`toolward fix` does the edit), and update it on purpose.",
  details:
    "Fires when `npx`, `uvx`, `go run`, `dnx` or a similar runner is given a package with no version, a tag such as `latest`, or a range, also through `--with`. It is low for a command given to `inspect`, which no client starts again. An exact version does not pin the package's own dependencies.",
  cwe: [1357],
  owasp: ["MCP04"],

  *server(server) {
    const { runs: main, extras = [] } = launchOf(server) ?? {};
    const { name, origin } = server.declared;
    const mainSpec = main?.kind === "package" ? main.spec : undefined;
    for (const runs of [
      main,
      ...extras.filter((each) => each.kind === "package" && each.spec !== mainSpec),
    ]) {
      if (runs?.kind !== "package" || runs.package.pinned) continue;
      const isMain = runs === main;
      const isEditable = isMain && origin && ["npm", "pypi"].includes(runs.package.ecosystem);
      const who = name === runs.package.name ? "The command" : name;
      yield {
        severity: origin ? "medium" : "low",
        message: `${who} ${isMain ? "runs" : "fetches"} ${runs.package.name} without an exact version.`,
        evidence: redactUrl(runs.spec),
        location: placeOf(server, runs.spec),
        ...(isEditable
          ? { remedy: { kind: "pin-package" } }
          : { fix: "Name an exact version, and update it on purpose." }),
      };
    }
  },
};
